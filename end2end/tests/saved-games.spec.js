// Games on one device: never lost, never rerolled, and the same natively and in wasm.
import { readFileSync } from 'node:fs';
import { takeTurn } from '../support/leftovers.js';
import { gameId, seal, startOnDevice, store, storedGame, storedText } from '../support/saves.js';
import { act, decide } from '../support/table.js';
import { button, expect, fromMenu, press, test } from '../support/test.js';

const fixture = (name) => readFileSync(new URL(`../../tests/fixtures/${name}`, import.meta.url), 'utf8');
const faces = (page) => page.locator('.tray .die').evaluateAll((dice) => dice.map((die) => die.dataset.face));
const importFile = (page, content) => page.getByLabel('Import a game').setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(content) });

async function home(page) {
  await page.goto('/');
  await expect(page.getByLabel('Import a game')).toBeEnabled();
}

test('killing the tab after a roll loses nothing and rerolls nothing', async ({ page, context }) => {
  await startOnDevice(page, 'leftovers');
  const [url, id, before] = [page.url(), gameId(page), await storedText(page)];
  await decide(page, () => press(page, 'Roll 3'));
  const rolled = await faces(page);
  await page.close();
  const again = await context.newPage();
  await again.goto(url);
  await expect.poll(() => faces(again)).toEqual(rolled);

  await store(again, id, before);
  await again.reload();
  await decide(again, () => press(again, 'Roll 3'));
  expect(await faces(again)).toEqual(rolled);
});

test('two tabs on one game stay in step, and a double tap acts once', async ({ page, context }) => {
  await startOnDevice(page, 'leftovers');
  const other = await context.newPage();
  await other.goto(page.url());
  await act([other], page, () => button(page, 'Roll 1').dblclick());
  await act([page], other, () => press(other, 'Roll 1'));
  await act([other], page, () => press(page, 'Roll 1'));
  expect(await faces(other)).toHaveLength(3);
  expect((await storedGame(page)).journal).toHaveLength(4);
});

const BROKEN_STORAGE = {
  blocked: (page) =>
    page.addInitScript(() => {
      for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, { get: () => { throw new DOMException('no', 'SecurityError'); } });
    }),
  full: async (page, origin) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  },
};

for (const [how, breakIt] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${how}, the game goes on with a warning and can be exported`, async ({ page, visitor, server }) => {
    await breakIt(page, server.url);
    await startOnDevice(page, 'leftovers');
    await decide(page, () => press(page, 'Roll 2'));
    await expect(page.getByText('This game is not being saved')).toBeVisible();
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export game')]);
    const elsewhere = await visitor();
    await home(elsewhere);
    await importFile(elsewhere, readFileSync(await download.path()));
    await expect.poll(() => faces(elsewhere)).toEqual(await faces(page));
  });
}

test('a damaged save is reported and kept, and the others still open', async ({ page }) => {
  await startOnDevice(page, 'leftovers');
  const damaged = (await storedText(page)).slice(0, 200);
  await store(page, 'damaged', damaged);
  await page.goto('/play/damaged');
  await expect(page.getByText(/cut short.*It has been kept/)).toBeVisible();
  await home(page);
  await expect(page.getByText('A game that cannot be opened')).toBeVisible();
  await page.getByRole('link', { name: 'Resume The Spleen' }).click();
  await takeTurn([page]);
  expect(await storedText(page, 'damaged')).toBe(damaged);
});

test('the shelf deletes with undo, and explains a file that it cannot import', async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.askedToPersist = true)));
  await startOnDevice(page, 'leftovers');
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
  await home(page);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export The Spleen')]);
  const text = readFileSync(await download.path(), 'utf8');
  await press(page, 'Delete The Spleen');
  await expect(page.getByRole('link', { name: /Resume/ })).toBeHidden();
  await press(page, 'Undo');
  await expect(page.getByRole('link', { name: /Resume/ })).toBeVisible();

  const { game } = JSON.parse(text);
  game.table.company.seats.pop();
  for (const [content, cause] of [
    [text.slice(0, -9), 'cut short'],
    [text.replace('Clik', 'Clak'), 'edited'],
    [text.replace(/"stragglers":\d+/, '"stragglers":7'), 'newer Stragglers'],
    [seal(game), 'seats do not match'],
    [' '.repeat(5 << 20), 'the limit for a saved game'],
  ]) {
    await importFile(page, content);
    await expect(page.locator('.toast')).toContainText(cause);
  }
  await importFile(page, Buffer.from(`\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expect(button(page, 'Roll 1')).toBeVisible();
});

for (const kind of ['leftovers', 'castaway']) {
  test(`a saved game of ${kind} goes on in wasm exactly as it does natively`, async ({ page }) => {
    const saved = fixture(`${kind}.v1.stragglers.json`);
    const native = fixture(`${kind}.next-moves.jsonl`).trim().split('\n').map((line) => JSON.parse(line));
    await home(page);
    await importFile(page, saved);
    await press(page, 'Menu');
    await page.getByLabel('Quick bots').check();
    const played = async () => (await storedGame(page)).journal.slice(JSON.parse(saved).game.journal.length).slice(0, native.length);
    await expect.poll(async () => (await played()).length, { timeout: 60_000 }).toBe(native.length);
    expect(await played()).toEqual(native);
  });
}

test('any seat can be given to a bot and taken back', async ({ page }) => {
  await startOnDevice(page, 'leftovers');
  await fromMenu(page, 'Seats and bots');
  await press(page, 'Let a bot play Step');
  await expect(page.locator('.tray .die').first()).toBeAttached();
  await press(page, 'Play Step here');
  await expect(button(page, 'Let a bot play Step')).toBeVisible();
});
