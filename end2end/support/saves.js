// Saved games, read and written as the app does. Scripted situations come in this way.
import { expect } from '@playwright/test';

const key = (id) => `stragglers.game.${id}`;

// The file for a game: { table, journal, played }.
export function seal(game) {
  const json = JSON.stringify(game);
  let check = 0x811c9dc5;
  for (const byte of Buffer.from(json)) check = Math.imul(check ^ byte, 0x01000193) >>> 0;
  return `{"stragglers":1,"check":${check},"game":${json}}`;
}

export const gameId = (page) => /\/play\/([\w-]+)/.exec(page.url())[1];

export const storedText = (page, id = gameId(page)) => page.evaluate((name) => localStorage.getItem(name), key(id));

export const storedGame = async (page, id) => JSON.parse(await storedText(page, id)).game;

export const store = (page, id, text) => page.evaluate(([name, value]) => localStorage.setItem(name, value), [key(id), text]);

export async function startOnDevice(page, kind, way = 'Play on this device') {
  await page.goto(`/${kind}`);
  await page.getByRole('button', { name: way, exact: true }).click();
  await expect(page.locator('.table')).toBeVisible();
}

// Changes the open game while the app is away from it, then opens it afresh.
export async function rewrite(page, change) {
  const [id, url] = [gameId(page), page.url()];
  await page.goto(new URL('/', url).href);
  const game = await storedGame(page, id);
  change(game);
  await store(page, id, seal(game));
  await page.goto(url);
  await expect(page.locator('.table')).toBeVisible();
}

// Fixes the dice to come.
export const seeded = (number) => (game) => {
  game.table.chance = { seed: [number, 0, 0, 0, 0, 0, 0, 0], drawn: 0 };
};
