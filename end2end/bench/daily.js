// How long a day's game takes to open, with the CPU slowed four times and the app already kept offline.
import { chromium } from '@playwright/test';
import config from '../playwright.config.js';
import { Server } from '../support/server.js';
import { afterwards, quantile, round } from './measure.js';

// A week has every twist, and every kind of landscape.
const DAYS = [20, 21, 22, 23, 24, 25, 26].map((day) => `2026-11-${day}`);
const BOARDS = { leftovers: '.table .stone', castaway: '.table [role=gridcell]' };

export async function daily() {
  const server = await new Server().start();
  afterwards(() => server.remove());
  const chrome = await chromium.launch(config.use.launchOptions);
  afterwards(() => chrome.close());
  const figures = {};
  for (const kind of Object.keys(BOARDS)) {
    for (const [way, open] of Object.entries({ address: byAddress, tap: byTap })) {
      const context = await chrome.newContext({ baseURL: server.url, viewport: config.use.viewport, hasTouch: true, isMobile: true });
      const page = await slowedPage(context, kind);
      const times = [];
      for (const day of DAYS) times.push(await open(page, kind, day));
      await context.close();
      figures[`daily_${kind}_${way}_p50_ms`] = round(quantile(times, 0.5));
      figures[`daily_${kind}_${way}_max_ms`] = round(Math.max(...times));
    }
  }
  return figures;
}

// Its `shown` is the time of the first frame after the board is in the page.
async function slowedPage(context, kind) {
  const page = await context.newPage();
  await page.goto('/');
  await page.locator('html[data-offline=ready]').waitFor({ timeout: 120_000 });
  await page.addInitScript((board) => {
    addEventListener('click', (click) => (window.tapped = click.timeStamp), true);
    window.shown = new Promise((resolve) => {
      const watcher = new MutationObserver(() => {
        if (!document.querySelector(board)) return;
        watcher.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      });
      watcher.observe(document, { childList: true, subtree: true });
    });
  }, BOARDS[kind]);
  await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return page;
}

// From the start of the navigation, so it includes starting the whole app.
async function byAddress(page, kind, day) {
  await page.goto(`/daily/${kind}/${day}`);
  return page.evaluate(() => window.shown);
}

// From a tap in the calendar of a page that has just loaded, and has drawn no game yet.
async function byTap(page, kind, day) {
  await page.goto('/records');
  const date = new Date(day).toLocaleDateString('en', { dateStyle: 'long', timeZone: 'UTC' });
  const square = page.getByRole('button', { name: date });
  await page.locator('.calendar').waitFor();
  while (!(await square.count())) await page.getByRole('button', { name: 'Earlier month' }).click();
  await square.click();
  await page.locator(`dialog a[href$="${kind}/${day}"]`).click();
  return page.evaluate(async () => (await window.shown) - window.tapped);
}
