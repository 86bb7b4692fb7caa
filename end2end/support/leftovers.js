// Playing The Leftovers through the page, as a person would.
import { deflateSync } from 'node:zlib';
import { join } from './rooms.js';
import { act, decide } from './table.js';
import { button, expect, press } from './test.js';

const WORDS = 'creeps past a damp door very quietly holding one sock above some sleeping newts while humming sadly'.split(' ');

// Opens a map in the workshop, as a shared link does.
export const linkToMap = (text) => `/workshop#map=${deflateSync(text).toString('base64url')}`;

// As short as a map can be, for games whose dice cannot be fixed.
export const SHORT_MAP = linkToMap('name: The Cupboard\n6 *mop 6 dust 6');

// Ends on the set-up page, with the short map chosen.
export async function chooseShortMap(page) {
  await page.goto(SHORT_MAP);
  await press(page, 'Play it');
  await expect(page.getByRole('radio', { name: /The Cupboard/ })).toBeChecked();
}

// A started game on the short map, with a browser for each of three names.
export async function startShortRoom(visitor, names = ['Ann', 'Bo', 'Cy']) {
  const pages = await Promise.all(names.map(() => visitor()));
  const [host, ...guests] = pages;
  await chooseShortMap(host);
  await press(host, 'Create a room');
  const link = await host.getByLabel('Room link', { exact: true }).inputValue();
  await Promise.all(guests.map((guest) => guest.goto(link)));
  for (const [seat, page] of pages.entries()) {
    await join(page, names[seat]);
    await expect(host.locator('.seats li')).toHaveCount(seat + 1);
  }
  await press(host, 'Start game');
  for (const page of pages) await expect(page.locator('.table')).toBeVisible();
  return pages;
}

export const wordsBox = (page) => page.getByLabel('Your words');

export async function wordsLeft(page) {
  return Number.parseInt(await page.locator('.meter b').textContent(), 10);
}

export async function write(page, text) {
  await wordsBox(page).fill(text);
  await decide(page, () => press(page, 'Write'));
}

async function activePage(pages) {
  let active;
  await expect
    .poll(async () => {
      const counts = await Promise.all(pages.map((page) => page.locator('.quill-dock [data-next], [data-outcome]').count()));
      return (active = pages[counts.findIndex(Boolean)]) !== undefined;
    }, { intervals: [20] })
    .toBe(true);
  return active;
}

// A click waits some frames for its target to be still, which adds up over a whole game.
const enter = (control) => control.press('Enter');

// Careful play follows the large button and heeds the warnings, so it always gets out. Reckless
// play rolls until it busts and leaves the Allies silent, so The Monster is soon fed.
// Resolves false once the game is over.
export async function takeTurn(pages, { reckless = false } = {}) {
  const page = await activePage(pages);
  if (await page.locator('[data-outcome]').count()) return false;
  await act(pages, page, async () => {
    if (!(await wordsBox(page).count())) {
      const canRoll = reckless && (await button(page, 'Roll 3').count());
      return enter(canRoll ? button(page, 'Roll 3') : page.locator('.quill-dock [data-next]'));
    }
    if (reckless && /Continue|End/.test(await page.locator('.status b').textContent())) return enter(button(page, 'Pass'));
    const free = await page.locator('.chips .chip').first().textContent();
    await wordsBox(page).fill([free, ...WORDS.slice(0, await wordsLeft(page))].join(' '));
    if (!reckless && (await page.locator('.verdict').textContent())) await wordsBox(page).fill(free);
    return enter(wordsBox(page));
  });
  return true;
}

export async function playToTheEnd(pages, style) {
  for (let turns = 0; await takeTurn(pages, style); turns++) expect(turns).toBeLessThan(600);
}

// For `rewrite`: puts the game at the Storyteller's part, on a typed map.
export const writingOn = (track, dice, change = () => {}) => (game) => {
  const { setting, position } = game.table.stage.playing.leftovers;
  setting.map = `name: The Larder\n${track}`;
  Object.assign(position, { phase: 'writing', dice });
  change(position);
};
