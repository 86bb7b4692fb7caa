// The slowest texts that are known for the readers of maps, islands and decks, at the size limit:
// how long `check` takes, how that grows, and how soon the workshop answers a link.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import config from '../playwright.config.js';
import { BINARY, Server } from '../support/server.js';
import { afterwards, quantile, round } from './measure.js';

const LIMIT = 64_000;
const fill = (unit, bytes) => unit.repeat(Math.floor(bytes / Buffer.byteLength(unit)));

// Each gives a kind, and a text of about so many bytes.
const SHAPES = {
  wide_sheet: (bytes) => ['map', `Spaces,Word,${fill('x,', bytes / 2)}\n${fill('1,a\n', bytes / 2)}`],
  header_rows: (bytes) => ['deck', fill('Card,Count\n', bytes)],
  // These stop just short of the most rows and cells that the importer takes.
  wide_rows: (bytes) => ['map', fill(`${'éé1,'.repeat(200)}\n`, bytes)],
  one_row: (bytes) => ['deck', `Card,Count\nRope,1,${fill('éé é,', bytes)}`],
  unknown_cards: (bytes) => ['deck', `1 Rope\n${fill(`${'é '.repeat(11)}\n`, bytes)}`],
  unknown_inks: (bytes) => ['map', `Spaces,Word,Ink\n${fill(`0,,${'火'.repeat(10)}\n`, bytes)}`],
  long_list: (bytes) => ['map', fill(`${'a '.repeat(16)}\n`, bytes)],
  comments: (bytes) => ['map', `name: A\n${fill('# ab\n\n', bytes)}25`],
  stars: (bytes) => ['map', `name: A\n${fill('*a ', bytes)}1`],
  chambers: (bytes) => ['map', `name: A\n${fill(`[${'é'.repeat(40)}] *${'é'.repeat(11)}\n`, bytes - 1000)}25`],
  open_quotes: (bytes) => ['island', fill('"\n', bytes)],
};

function checkMs(path, text) {
  writeFileSync(path, text);
  const once = () => {
    const start = performance.now();
    spawnSync(BINARY, ['check', path]);
    return performance.now() - start;
  };
  return quantile(Array.from({ length: 5 }, once), 0.5);
}

// From following the link, in a workshop that is open already, to the frame that shows an answer.
async function linkMs(page, [kind, text]) {
  await page.goto('/workshop');
  await page.getByLabel('Open a file').waitFor();
  return page.evaluate(async (fragment) => {
    const start = performance.now();
    location.hash = fragment;
    while (!document.querySelector('.readiness, .refusal:not(:empty)')) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => { requestAnimationFrame(() => setTimeout(resolve)); });
    return performance.now() - start;
  }, `${kind}=${deflateSync(text).toString('base64url')}`);
}

export async function readers() {
  const server = await new Server().start();
  afterwards(() => server.remove());
  const chrome = await chromium.launch(config.use.launchOptions);
  afterwards(() => chrome.close());
  const [path, figures] = [join(server.folder, 'typed.txt'), {}];
  for (const [name, shape] of Object.entries(SHAPES)) {
    const [tenth, whole] = [LIMIT / 10, LIMIT].map((bytes) => checkMs(path, shape(bytes)[1]));
    const context = await chrome.newContext({ baseURL: server.url, viewport: config.use.viewport });
    figures[`${name}_check_ms`] = round(whole);
    figures[`${name}_over_a_tenth`] = round(whole / tenth, 1);
    figures[`${name}_link_ms`] = round(await linkMs(await context.newPage(), shape(LIMIT)));
    await context.close();
  }
  return figures;
}
