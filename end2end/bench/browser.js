// What a phone feels: the first visit, taps and keystrokes, and the time that a bot takes to think.
import { chromium } from '@playwright/test';
import config from '../playwright.config.js';
import { Proxy } from '../support/proxy.js';
import { Server } from '../support/server.js';
import { afterwards, medians, quantile, round } from './measure.js';

const SLOW_CPU = { rate: 4 };
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

export async function browser() {
  const server = await new Server().start();
  afterwards(() => server.remove());
  const chrome = await chromium.launch(config.use.launchOptions);
  afterwards(() => chrome.close());
  const visit = async (measure) => {
    const context = await chrome.newContext({ baseURL: server.url, viewport: config.use.viewport, hasTouch: true, isMobile: true });
    const page = await context.newPage();
    return measure(page, await context.newCDPSession(page)).finally(() => context.close());
  };
  return {
    ...(await visit((page) => firstVisit(page, server))),
    ...(await medians(3, () => visit(slowLoad))),
    ...(await visit(islandTaps)),
    ...(await visit(mapKeys)),
    ...(await visit((page) => botMoves(page, 'leftovers'))),
    ...(await visit((page) => botMoves(page, 'castaway'))),
  };
}

const button = (page, name) => page.getByRole('button', { name, exact: true });

// Every byte from the server, headers and the service worker's fetches included.
async function firstVisit(page, server) {
  const proxy = await new Proxy().start(server);
  afterwards(() => proxy.stop());
  await page.goto(proxy.url);
  await page.getByText('Ready to play offline').waitFor();
  const wasm = await page.evaluate(() => performance.getEntriesByType('resource').find(({ name }) => name.endsWith('.wasm')).encodedBodySize);
  return { first_visit_kb: round(proxy.bytesToBrowser / 1000), wasm_kb: round(wasm / 1000) };
}

async function slowLoad(page, devtools) {
  await devtools.send('Emulation.setCPUThrottlingRate', SLOW_CPU);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await page.addInitScript(() => {
    window.shift = 0;
    new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (window.shift += value))).observe({ type: 'layout-shift', buffered: true });
    new MutationObserver(() => (window.playable ??= performance.now())).observe(document, { subtree: true, attributeFilter: ['disabled'] });
  });
  await page.goto('/');
  await page.getByText('Ready to play offline').waitFor({ timeout: 60_000 });
  const [readable, playable, shift] = await page.evaluate(() => [performance.getEntriesByName('first-contentful-paint')[0].startTime, window.playable, window.shift]);
  return { home_readable_ms: round(readable), home_playable_ms: round(playable), layout_shift: round(shift, 4) };
}

// The browser's own measure of each interaction, from the input to the next paint. It reports
// none under 16 ms, so those count as 16.
async function paintTimes(page, devtools, name, interact) {
  await page.locator('html[data-offline=ready] .table').waitFor();
  await devtools.send('Emulation.setCPUThrottlingRate', SLOW_CPU);
  await page.evaluate(() => {
    window.slowest = {};
    const note = ({ interactionId: id, duration }) => id && (window.slowest[id] = Math.max(window.slowest[id] ?? 0, duration));
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type: 'event', durationThreshold: 16 });
  });
  let count = 0;
  const timed = async (input) => {
    await page.waitForTimeout(250);
    await input();
    count++;
  };
  await interact({
    type: (key) => timed(() => page.keyboard.press(key)),
    // By position, because Playwright's own tap runs its checks inside the event that is being timed.
    async tap(target) {
      const { x, y, width, height } = await target.boundingBox();
      await timed(() => page.touchscreen.tap(x + width / 2, y + height / 2));
      await page.waitForTimeout(250);
    },
  });
  await page.waitForTimeout(250);
  const times = Object.values(await page.evaluate(() => window.slowest));
  times.push(...Array(Math.max(0, count - times.length)).fill(16));
  return { [`${name}_p50_ms`]: quantile(times, 0.5), [`${name}_p95_ms`]: quantile(times, 0.95), [`${name}_max_ms`]: Math.max(...times) };
}

// Ordinary turns: roll, a square, go, end. They avoid tokens, so that no card interrupts.
async function islandTaps(page, devtools) {
  await page.goto('/castaway');
  await page.evaluate(() => localStorage.setItem('stragglers.prefer.end-turns', 'false'));
  await button(page, 'Play on this device').tap();
  return paintTimes(page, devtools, 'island_tap', async ({ tap }) => {
    for (let turn = 0; turn < 12; turn++) {
      await tap(button(page, 'Roll'));
      await tap(page.locator('[role=gridcell][aria-label*="in reach"]:not([aria-label*="oken"])').last());
      const go = page.locator('.controls .primary');
      if (!/draw/i.test(await go.textContent())) await tap(go);
      else await tap(button(page, 'Never mind'));
      await tap(button(page, 'End turn'));
    }
  });
}

async function mapKeys(page, devtools) {
  await page.goto('/leftovers');
  await page.getByLabel('The Room of Spiky Things').check();
  await button(page, 'Play on this device').tap();
  return paintTimes(page, devtools, 'map_input', async ({ tap, type }) => {
    for (let sentence = 0; sentence < 3; sentence++) {
      for (const name of ['Roll 3', 'Stop']) await tap(button(page, name));
      for (let part = 0; part < 3; part++) {
        const free = await page.locator('.chips .chip').first().textContent();
        const words = Number.parseInt(await page.locator('.meter b').textContent(), 10);
        for (const key of [...free, ...' eek'.repeat(Math.min(words, 2)), 'Enter']) await type(key);
      }
    }
  });
}

// A whole game of bots, at full CPU speed. Each time runs from the end of the bot's pause to its
// move being saved, so it is more than the deciding alone.
async function botMoves(page, kind) {
  await page.addInitScript(() => {
    const [wait, save] = [window.setTimeout, Storage.prototype.setItem];
    let woke;
    window.thinking = [];
    window.setTimeout = (wake, ms) => wait(() => wake((woke = performance.now())), Math.min(ms, 20));
    Storage.prototype.setItem = function setItem(key, value) {
      if (key.includes('.game.') && window.botsOnly) window.thinking.push(performance.now() - woke);
      save.call(this, key, value);
    };
  });
  await page.goto(`/${kind}`);
  await button(page, 'Play alone').tap();
  for (const name of ['Menu', 'Seats and bots', 'Let a bot play Step']) await button(page, name).click();
  await page.evaluate(() => (window.botsOnly = true));
  await page.locator('[data-outcome]').waitFor({ state: 'attached', timeout: 240_000 });
  const times = await page.evaluate(() => window.thinking);
  return { [`bot_${kind}_p50_ms`]: round(quantile(times, 0.5), 1), [`bot_${kind}_max_ms`]: round(Math.max(...times), 1) };
}
