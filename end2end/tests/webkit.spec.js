// Both games and a room in the system's WebKit, the engine of every iPhone browser.
import { NEARLY_WON, stage } from '../support/castaway.js';
import { expect, fromMenu, test as base } from '../support/test.js';
import { ENTER, WebKit } from '../support/webkit.js';

const test = base.extend({
  webkit: async ({ server }, use) => {
    const webkit = new WebKit();
    try {
      await use(await webkit.start(server.folder));
    } finally {
      await webkit.stop();
    }
  },
});

test.skip(process.platform !== 'linux', 'WebKitGTK and its driver are for Linux');

const isOver = (webkit) => webkit.evaluate(() => document.querySelector('[data-outcome]') !== null);
const text = (webkit, selector) => webkit.evaluate((wanted) => document.querySelector(wanted)?.textContent, selector);

test('The Leftovers is played to its end in a room, with a reload', async ({ webkit, server }) => {
  await webkit.goto(`${server.url}/leftovers`);
  await webkit.press('Create a room');
  await webkit.type('//form[contains(@class, "join")]//input', `Kit${ENTER}`);
  for (const seats of [2, 3]) {
    await webkit.press('Add a seat on this device');
    await webkit.find(`//ol[@class="seats"]/li[${seats}]`);
  }
  await webkit.press('Start game');
  const next = '//*[@data-next and not(@aria-disabled)]';
  let opening;
  for (let moves = 0; (await webkit.find(next)) && !(await isOver(webkit)); moves++) {
    let part = '';
    if (await text(webkit, '.desk')) {
      part = (await text(webkit, '.chips .chip')) + ' a'.repeat(Number.parseInt(await text(webkit, '.meter b'), 10));
      opening ??= part;
    }
    await webkit.decide(() => webkit.type(next, part + ENTER));
    if (moves === 5) await webkit.reload();
  }
  expect((await text(webkit, '.story .passage')).trim()).toBe(opening);
});

test('Castaway is played to its end on the device, with a reload', async ({ webkit, server, page: chromium }, { outputDir }) => {
  // The game is brought near its end in Chromium, and carried over as a file.
  const players = [{ at: 'R16' }, ...NEARLY_WON.players.slice(1)];
  await stage(chromium, { ...NEARLY_WON, players, tokens: ['P16'], deck: ['letter_p'] });
  const [download] = await Promise.all([chromium.waitForEvent('download'), fromMenu(chromium, 'Export to a file')]);
  await download.saveAs(`${outputDir}/game.json`);

  await webkit.goto(server.url);
  await webkit.evaluate(() => localStorage.setItem('stragglers.prefer.end-turns', 'false'));
  await webkit.type('//fieldset[not(@disabled)]//label[contains(., "Import a game")]/input', `${outputDir}/game.json`);
  await webkit.decide(() => webkit.press('Roll'));
  const rolled = await text(webkit, '.status');
  await webkit.reload();
  await expect.poll(() => text(webkit, '.status')).toBe(rolled);
  while (!(await text(webkit, '.status')).includes('Rescued')) {
    await webkit.press('Hint');
    await webkit.decide(() => webkit.press('Do it'));
  }
  await expect.poll(() => text(webkit, '[data-outcome=won]')).toContain('1 card drawn');
});
