// Getting browsers into a room, as people do.
import { expect, press } from './test.js';

export async function createRoom(page, kind, origin = '') {
  await page.goto(`${origin}/${kind}`);
  await press(page, 'Create a room');
  return page.getByLabel('Room link', { exact: true }).inputValue();
}

export async function join(page, name) {
  await page.getByLabel('Your name').fill(name);
  await press(page, 'Join');
  await expect(page.getByLabel('Your name')).toBeHidden();
}

// A started game with a browser for each name. The first is the host's.
export async function startRoom(visitor, kind, names = ['Ann', 'Bo', 'Cy'], origin = '') {
  const pages = await Promise.all(names.map(() => visitor()));
  const link = await createRoom(pages[0], kind, origin);
  for (const [seat, page] of pages.entries()) {
    if (seat > 0) await page.goto(link);
    await join(page, names[seat]);
  }
  await expect(pages[0].locator('.seats .note').filter({ hasText: /here|you/i })).toHaveCount(names.length);
  for (let seats = names.length; seats < 3; seats++) await press(pages[0], 'Add a seat on this device').then(() => expect(pages[0].locator('.seats li')).toHaveCount(seats + 1));
  await press(pages[0], 'Start game');
  for (const page of pages) await expect(page.locator('.table')).toBeVisible();
  return { pages, link };
}

// Gives the browser the seat of a player who joined through the API, and opens the room.
export async function sitAs(page, { room, token }) {
  await page.goto('/');
  await page.evaluate(([key, visit]) => localStorage.setItem(key, JSON.stringify(visit)), [`stragglers.room.${room}`, { token, seen: 0 }]);
  await page.goto(`/r/${room}`);
  await expect(page.locator('.table')).toBeVisible();
}
