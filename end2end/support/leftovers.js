// Playing The Leftovers through the page, as a person would.
import { act, decide } from './table.js';
import { button, expect, press } from './test.js';

const WORDS = 'creeps past a damp door very quietly holding one sock above some sleeping newts while humming sadly'.split(' ');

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
    })
    .toBe(true);
  return active;
}

// Careful play follows the large button and heeds the warnings, so it always gets out. Reckless
// play rolls until it busts and leaves the Allies silent, so The Monster is soon fed.
// Resolves false once the game is over.
export async function takeTurn(pages, { reckless = false } = {}) {
  const page = await activePage(pages);
  if (await page.locator('[data-outcome]').count()) return false;
  await act(pages, page, async () => {
    if (!(await wordsBox(page).count())) {
      const canRoll = reckless && (await button(page, 'Roll 3').count());
      return canRoll ? press(page, 'Roll 3') : page.locator('.quill-dock [data-next]').click();
    }
    if (reckless && /Continue|End/.test(await page.locator('.status b').textContent())) return press(page, 'Pass');
    const free = await page.locator('.chips .chip').first().textContent();
    await wordsBox(page).fill([free, ...WORDS.slice(0, await wordsLeft(page))].join(' '));
    if (!reckless && (await page.locator('.verdict').textContent())) await wordsBox(page).fill(free);
    return press(page, 'Write');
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
