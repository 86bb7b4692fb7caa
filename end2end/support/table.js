// Waiting for a game to move on.
import { expect } from './test.js';

export const stepOf = (page) => page.locator('.table').getAttribute('data-step');

// Does something on one page, and waits until it and every watcher have seen the game move on.
export async function act(watchers, page, action) {
  const before = await stepOf(page);
  await action();
  await expect(page.locator('.table')).not.toHaveAttribute('data-step', before);
  const after = await stepOf(page);
  for (const other of watchers) await expect(other.locator('.table')).toHaveAttribute('data-step', after);
}

export const decide = (page, action) => act([], page, action);
