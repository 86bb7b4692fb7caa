// How long "Play alone" takes in Castaway: counted over many games, and timed in a few.
import { execFileSync } from 'node:child_process';
import { chromium } from '@playwright/test';
import config from '../playwright.config.js';
import { atOnce, playToTheEnd } from '../support/castaway.js';
import { startOnDevice, storedGame } from '../support/saves.js';
import { BINARY, Server } from '../support/server.js';
import { afterwards, round, sum } from './measure.js';

const TIMED_GAMES = 3;
const LENGTHS = { short: ['--short'], full: [] };

export const playingAlone = async () => ({ ...counted(), ...(await timed()) });

function counted() {
  const figures = {};
  for (const [length, flags] of Object.entries(LENGTHS)) {
    const report = JSON.parse(execFileSync(BINARY, ['simulate', 'castaway', '--alone', '--json', ...flags]));
    for (const name of ['rounds', 'taps', 'waiting_seconds', 'minutes']) figures[`alone_${length}_${name}`] = report[name].median;
  }
  return figures;
}

// For `addInitScript`. Adds up the time for which the game waits on someone else.
function countWaits() {
  let since;
  window.waited = 0;
  new MutationObserver(() => {
    const now = performance.now();
    window.waited += now - (since ?? now);
    since = document.querySelector('.expedition') && !document.querySelector('.status.yours') ? now : undefined;
  }).observe(document, { childList: true, subtree: true, attributeFilter: ['class'] });
}

// By the round, because a few games differ too much in length to be compared whole.
export async function timed(count = TIMED_GAMES) {
  const server = await new Server().start();
  afterwards(() => server.remove());
  const chrome = await chromium.launch(config.use.launchOptions);
  afterwards(() => chrome.close());
  const page = await chrome.newPage({ baseURL: server.url, viewport: config.use.viewport });
  await page.addInitScript(countWaits);
  const [waits, rounds] = [[], []];
  while (waits.length < count) {
    await startOnDevice(page, 'castaway', 'Play alone');
    await playToTheEnd(page, atOnce);
    waits.push(await page.evaluate(() => window.waited));
    rounds.push((await storedGame(page)).table.stage.playing.castaway.view.position.scene.round);
  }
  return { alone_timed_rounds: sum(rounds), alone_timed_wait_per_round_ms: round(sum(waits) / sum(rounds)) };
}
