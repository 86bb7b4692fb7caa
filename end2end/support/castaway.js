// Playing Castaway through the page, and setting up situations to play from.
import { rewrite, seeded, startOnDevice } from './saves.js';
import { button, expect } from './test.js';

// "C7" as the number that a save holds.
export const square = (name) => (Number(name.slice(1)) - 1) * 20 + name.charCodeAt(0) - 65;

export const cell = (page, name) => page.locator(`[role=gridcell][aria-label^="${name},"]`);

export const sheet = (page, name) => page.getByRole('dialog', { name });

export const notes = (page) => page.getByRole('group', { name: 'Notes' });

export const mate = (page, seat) => page.locator('.mate').nth(seat);

// One tap to see the way, and one to go.
export async function tapTwice(page, name) {
  await expect(cell(page, name)).toHaveAttribute('aria-label', /in reach/);
  await cell(page, name).click();
  await cell(page, name).click();
}

export const prefer = (page, name, on) => page.evaluate(([key, value]) => localStorage.setItem(key, value), [`stragglers.prefer.${name}`, String(on)]);

// Tokens that no scripted walk meets, along the north shore of the first island.
const FAR = ['E1', 'F1', 'G1', 'H1', 'I1', 'J1', 'K1', 'D2', 'E2', 'F2', 'G2', 'H2', 'I2', 'J2'];
const HOMES = ['F14', 'K15', 'P16', 'C16', 'H16', 'R16'];
const PRINTED = { cooked_food: 'raw_food', boiled_water: 'raw_water' };

// For `rewrite`: a situation on the first island. `deck` is the cards to come, `steps` what is
// left of a roll, and any other field goes into the scene as it is.
export const situation = ({ players = [], tokens = [], deck = [], steps, seed = 1, ...rest }) => (game) => {
  const state = game.table.stage.playing.castaway;
  const { scene } = state.view.position;
  scene.players = scene.players.map((_, seat) => ({ ...players[seat], at: square(players[seat]?.at ?? HOMES[seat]) }));
  scene.tokens = [...tokens, ...FAR].slice(0, 14).map(square);
  Object.assign(scene, steps === undefined ? {} : { stage: { moving: steps }, dice: [6, 6] }, rest);
  const held = scene.players.flatMap(({ items = [], ailments = [] }) => [...items, ...ailments]);
  const laid = [...(scene.letters ?? []), scene.signal?.wood, scene.fire && 'brush_fire', scene.dog && 'dog'];
  for (const card of [...held, ...laid.filter(Boolean), ...deck]) {
    const at = state.pile.indexOf(PRINTED[card] ?? card);
    expect(at, `the deck has another ${card}`).toBeGreaterThanOrEqual(0);
    state.pile.splice(at, 1);
  }
  state.pile.push(...deck.toReversed());
  game.journal.findLast(({ events }) => events[0]?.castaway?.opened).events[0].castaway.opened = scene;
  seeded(seed)(game);
};

// Three short turns from a win, one for each seat. Any roll is enough and no token is in reach, so
// it holds for any dice and deck, and therefore in a room.
export const NEARLY_WON = {
  letters: ['letter_h', 'letter_e'],
  signal: { wood: 'branches', patch: { corner: square('J14') } },
  players: [{ at: 'R16', items: ['letter_p'] }, { at: 'H20', items: ['letter_l'] }, { at: 'G15', items: ['fire'] }],
};

// Takes the open game, which must have three seats on the first island, to a few moves from its end.
export const skipToTheEnd = (page) => rewrite(page, situation(NEARLY_WON));

// Opens a situation on this device. Turns wait to be ended unless `endTurns` says otherwise.
export async function stage(page, { endTurns = false, way, ...what }) {
  await startOnDevice(page, 'castaway', way);
  await prefer(page, 'end-turns', endTurns);
  await rewrite(page, situation(what));
  await expect(cell(page, 'T20')).toBeAttached();
}

// Fixes the tokens, the deck and the dice of the next game that the page starts. On the first
// island, Easy and short, hints win it in nine rounds.
export const seedTheBrowser = (page) => page.addInitScript(() => (crypto.getRandomValues = (bytes) => bytes.fill(0).fill(151, 4, 5)));

// Presses a button without the wait for two still frames that a real click makes.
export const atOnce = (target) => target.dispatchEvent('click');

// Changes with every move, even one made out of turn, and with a question about one.
const moment = () => [document.querySelector('.table').dataset.step, document.querySelector('.team')?.textContent, document.querySelector('.announcer').textContent, !document.querySelector('dialog[open] .button.danger')].join();

// Makes the move that the hint gives, or agrees to it if asked. `use(button)` works a button.
export async function takeHint(page, use, names = ['Hint', 'Do it']) {
  const [before, goAhead] = [await page.evaluate(moment), page.locator('dialog .button.danger')];
  const buttons = (await goAhead.count()) ? [goAhead] : names.map((name) => button(page.locator('.dock'), name));
  for (const target of buttons) await use(target);
  await expect.poll(() => page.evaluate(moment), { intervals: [20] }).not.toBe(before);
}

// Plays an open game to its end by taking every hint, on one page or on each page of a room.
// Resolves with "won" or "lost".
export async function playToTheEnd(pageOrPages, use = (target) => target.click()) {
  const pages = [pageOrPages].flat();
  // A turn that ended by itself could take a button away between the look and the click.
  await Promise.all(pages.map((page) => prefer(page, 'end-turns', false)));
  const prompt = (page) => page.evaluate(() => document.querySelector('[data-outcome]')?.dataset.outcome ?? (document.querySelector('.status.yours') && 'turn'));
  for (let moves = 0; moves < 500; moves++) {
    let asked;
    await expect.poll(async () => (asked = await Promise.all(pages.map(prompt))).some(Boolean), { intervals: [50], timeout: 30_000 }).toBe(true);
    if (asked.find(Boolean) !== 'turn') return asked.find(Boolean);
    await takeHint(pages[asked.indexOf('turn')], use);
  }
  throw new Error('the game did not end');
}
