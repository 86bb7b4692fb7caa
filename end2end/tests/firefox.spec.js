// A whole game of each in the system's Firefox, driven over WebDriver BiDi. Playwright can drive
// only its own build of Firefox, so this uses Puppeteer.
import puppeteer from 'puppeteer-core';
import { NEARLY_WON, stage } from '../support/castaway.js';
import { SHORT_MAP } from '../support/leftovers.js';
import { expect, fromMenu, test as base } from '../support/test.js';

const test = base.extend({
  firefox: async ({ server }, use) => {
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: process.env.FIREFOX ?? '/usr/bin/firefox-esr',
      defaultViewport: { width: 1280, height: 800 },
      timeout: 90_000,
      // Everything but loopback goes to a proxy that is not there, so Firefox calls nobody.
      extraPrefsFirefox: { 'network.proxy.type': 1, 'network.proxy.socks': '127.0.0.1', 'network.proxy.socks_port': 1, 'network.proxy.socks5_remote_dns': true, 'network.proxy.allow_bypass': false },
    });
    const page = await browser.newPage();
    const errors = [];
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('pageerror', (error) => errors.push(String(error)));
    await page.goto(server.url);
    // Leaving while the wasm is on its way is an error to Firefox.
    await page.waitForSelector('[data-awake] main > .page-body');
    await use(page);
    await browser.close();
    expect(errors).toEqual([]);
  },
});

const named = (name) => `button:enabled[aria-label="${name}"]`;
const has = async (page, selector) => (await page.$(selector)) !== null;
const settle = (page) => page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

async function press(page, selector) {
  await (await page.waitForSelector(selector)).focus();
  await page.keyboard.press('Enter');
  await settle(page);
}

test('The Leftovers is played to its end in a room', async ({ firefox: page, server }) => {
  await page.goto(server.url + SHORT_MAP);
  await press(page, named('Play it'));
  await page.waitForSelector('.tile:has(:checked) ::-p-text(The Cupboard)');
  await press(page, named('Create a room'));
  await page.locator('.join input').fill('Fox');
  await page.keyboard.press('Enter');
  for (const seats of [2, 3]) {
    await press(page, named('Add a seat on this device'));
    await page.waitForSelector(`.seats li:nth-child(${seats})`);
  }
  await press(page, '.start .primary');
  // A room's dice cannot be fixed, so the opening may be Fox's or The Monster's.
  let opening;
  while ((await page.waitForSelector('[data-next]:focus')) && !(await has(page, '[data-outcome]'))) {
    const step = await page.$eval('.table', (table) => table.dataset.step);
    if (await has(page, '.desk')) {
      const free = await page.$eval('.chips .chip', (chip) => chip.textContent);
      const part = free + ' a'.repeat(await page.$eval('.meter b', (left) => Number.parseInt(left.textContent, 10)));
      opening ??= part;
      await page.keyboard.type(part);
    }
    await page.keyboard.press('Enter');
    await page.waitForSelector(`.table:not([data-step="${step}"])`);
  }
  expect(await page.$eval('.story .passage', (passage) => passage.textContent.trim())).toBe(opening);
});

test('Castaway is played to its end by hints, with two bots', async ({ firefox: page, page: chromium }, { outputDir }) => {
  // The game is brought near its end in Chromium, and carried over as a file.
  const players = [{ at: 'R16' }, ...NEARLY_WON.players.slice(1)];
  await stage(chromium, { ...NEARLY_WON, players, tokens: ['P16'], deck: ['letter_p'], way: 'Play alone' });
  const [download] = await Promise.all([chromium.waitForEvent('download'), fromMenu(chromium, 'Export to a file')]);
  await download.saveAs(`${outputDir}/game.json`);

  await page.evaluate(() => {
    localStorage.setItem('stragglers.prefer.quick-bots', 'true');
    localStorage.setItem('stragglers.prefer.end-turns', 'false');
  });
  await (await page.waitForSelector('label::-p-text(Import a game) input:enabled')).uploadFile(`${outputDir}/game.json`);
  while ((await page.waitForSelector('.status.yours, [data-outcome]')) && !(await has(page, '[data-outcome]'))) {
    const step = await page.$eval('.table', (table) => table.dataset.step);
    await press(page, named('Hint'));
    await press(page, '.controls .primary::-p-text(Do it)');
    await page.waitForSelector(`.table:not([data-step="${step}"])`);
  }
  expect(await page.$eval('[data-outcome=won]', (ending) => ending.textContent)).toContain('1 card drawn');
});
