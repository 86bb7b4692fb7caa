// Opening a day's game on a chosen date, and hurrying it to its end.
import { prefer } from './castaway.js';
import { playToTheEnd, writingOn } from './leftovers.js';
import { rewrite } from './saves.js';
import { decide } from './table.js';
import { press } from './test.js';

// The date whose games the rules' own tests pin.
export const DAY = '2026-12-26';

// Only the date stands still: timers run.
export const setClock = (page, time) => page.context().clock.setFixedTime(new Date(time));

export const attempt = (page, kind, day = DAY) => page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `stragglers.record.day.${kind}.${day}`);

export async function openDay(page, path) {
  await page.goto(path);
  await page.locator('.table').waitFor();
}

export const rollFirst = (page) => decide(page, () => press(page, 'Roll 3'));

// Wins the open game of The Leftovers, in two sentences, by writing the first and rolling for the second.
export async function escape(page, id) {
  await prefer(page, 'quick-bots', true);
  await page.goto(`/play/${id}`);
  const text = 'Step creeps past one very damp door and then past another one';
  const parts = [{ seat: 0, text, paid: text.split(' ').map(() => 'die') }, ...[2, 1].map((seat) => ({ seat, text: '', paid: [] }))];
  await rewrite(page, writingOn('20', { blank: 12, and: 0, but: 0 }, (position) => Object.assign(position, { story: [{ bust: false, parts }], filled: 12 })));
  await playToTheEnd([page]);
}
