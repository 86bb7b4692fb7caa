// Draws public/previews from public/art: `cargo build && node end2end/support/draw-previews.js`.
// It needs Chromium, and ImageMagick to cut the colours down. They hold no words, so that one set
// serves every language.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import config from '../playwright.config.js';
import { Server } from './server.js';

const PUBLIC = join(import.meta.dirname, '../../public');
const [WIDTH, HEIGHT] = [1200, 630];
const THEMES = ['spleen', 'pit', 'burrow', 'spikes'];
const ISLANDS = ['driftwood-cay', 'hourglass-isle', 'bramble-rings'];

// The part of a drawing that is in `view`, filling a box.
function art(name, [x, y, width, height], view) {
  const drawing = readFileSync(join(PUBLIC, `art/${name}.svg`), 'utf8');
  const box = `x="${x}" y="${y}" width="${width}" height="${height}" preserveAspectRatio="xMidYMid slice"`;
  return drawing.replace(/viewBox="(.*?)"/, (_, whole) => `viewBox="${view ?? whole}" ${box}`);
}

function scene(game, outcome, box) {
  if (outcome) return art(`end-${game}-${outcome}`, box);
  // The foot of this drawing has English words on it.
  return art(`hero-${game}`, box, game === 'leftovers' ? '72 0 360 202' : undefined);
}

const postcard = (x, y, turn, draw) => `<g transform="translate(${x} ${y}) rotate(${turn} 300 170)">
  <rect x="-16" y="-16" width="632" height="370" rx="14" fill="#fff6e0" stroke="#2b2118" stroke-width="6"/>
  ${draw([0, 0, 600, 338])}<rect width="600" height="338" fill="none" stroke="#2b2118" stroke-width="4"/></g>`;

const backdrop = (fill) => `<rect width="${WIDTH}" height="${HEIGHT}" fill="${fill}"/>`;
const island = (terrain) => `<svg x="580" y="15" width="600" height="600">${terrain.replace(/<path[^>]*"gridlines".*?<\/path>/, '')}</svg>`;

function pictures(terrains) {
  const whole = [0, 0, WIDTH, HEIGHT];
  const all = {
    home: backdrop('#ffc83d') + postcard(565, 250, 4, (box) => scene('castaway', '', box)) + postcard(40, 50, -4, (box) => scene('leftovers', '', box)),
    workshop: backdrop('#58b7d4') + island(terrains[0]) + postcard(40, 150, -4, (box) => art('map-burrow', box)) + art('quill', [470, 20, 300, 300]),
  };
  for (const outcome of ['', 'won', 'lost']) {
    const add = (game, place, picture) => (all[[game, place, outcome].filter(Boolean).join('-')] = picture);
    const card = (game) => postcard(40, 146, -4, (box) => scene(game, outcome, box));
    for (const game of ['leftovers', 'castaway']) add(game, '', scene(game, outcome, whole));
    for (const theme of THEMES) add('leftovers', theme, art(`map-${theme}`, whole, '42 0 257 135') + card('leftovers'));
    ISLANDS.forEach((name, at) => add('castaway', name, backdrop('#58b7d4') + island(terrains[at]) + card('castaway')));
  }
  return all;
}

const server = await new Server().start();
const browser = await chromium.launch(config.use.launchOptions);
try {
  // The app draws the islands, and its stylesheet colours them.
  const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT }, serviceWorkers: 'block' });
  await page.goto(`${server.url}/castaway`, { waitUntil: 'networkidle' });
  const terrains = await page.locator('.tile .terrain').evaluateAll((all) => all.map((one) => one.outerHTML));
  for (const [name, picture] of Object.entries(pictures(terrains))) {
    await page.evaluate((markup) => (document.body.innerHTML = markup), `<svg width="${WIDTH}" height="${HEIGHT}">${picture}</svg>`);
    const file = join(PUBLIC, `previews/preview-${name}.png`);
    execFileSync('convert', ['-', '+dither', '-colors', '40', '-strip', '-quality', '90', `PNG8:${file}`], { input: await page.screenshot() });
  }
} finally {
  await browser.close();
  await server.remove();
}
