// What phones and other browsers do to a page: slips of the finger, Back, keyboards and translation.
import { wordsBox, writingOn } from '../support/leftovers.js';
import { rewrite, seeded, startOnDevice } from '../support/saves.js';
import { decide, stepOf } from '../support/table.js';
import { NETWORK_NOISE, button, expect, fromMenu, press, test } from '../support/test.js';
import { PHONE, afterALook, iosTap, middle } from '../support/touch.js';

test.use(PHONE);

const dialog = (page) => page.getByRole('dialog');
const writing = (page) => rewrite(page, writingOn('[A Room]\n30', { blank: 3, and: 2, but: 1 }));

for (const [ms, pixels] of [[120, 0], [450, 0], [200, 20]]) {
  test(`two taps on Roll, ${ms} ms and ${pixels} px apart, roll and do not end the turn`, async ({ page }) => {
    await startOnDevice(page, 'castaway');
    const [at, before, time] = [await middle(button(page, 'Roll')), Number(await stepOf(page)), await afterALook(page)];
    await iosTap(page, at, time);
    await expect(button(page, 'End turn')).toBeVisible();
    await iosTap(page, { ...at, x: at.x + pixels }, time + ms);
    await expect(button(page, 'End turn')).toBeVisible();
    expect(Number(await stepOf(page))).toBe(before + 1);
    await decide(page, async () => iosTap(page, at, await afterALook(page)));
  });
}

test('a tap made before a slow device drew the next button does not press it', async ({ page }) => {
  await startOnDevice(page, 'castaway');
  const [at, time] = [await middle(button(page, 'Roll')), await afterALook(page)];
  await afterALook(page);
  await iosTap(page, at, time);
  await expect(button(page, 'End turn')).toBeVisible();
  await iosTap(page, at, time + 650);
  await expect(button(page, 'End turn')).toBeVisible();
});

test('a double tap passes for one writer only, while a second roll stays quick', async ({ page }) => {
  await startOnDevice(page, 'leftovers');
  await rewrite(page, seeded(1));
  for (const [name, ms, moves] of [['Roll 1', 300, 2], ['Pass', 300, 1]]) {
    if (name === 'Pass') await writing(page);
    const [at, before, time] = [await middle(button(page, name)), Number(await stepOf(page)), await afterALook(page)];
    await decide(page, () => iosTap(page, at, time));
    await iosTap(page, at, time + ms);
    await expect(page.locator('.table')).toHaveAttribute('data-step', String(before + moves));
  }
});

test('a double tap on Menu leaves it open', async ({ page }) => {
  await startOnDevice(page, 'leftovers');
  const [at, time] = [await middle(button(page, 'Menu')), await afterALook(page)];
  await iosTap(page, at, time);
  await expect(dialog(page)).toBeVisible();
  await iosTap(page, at, time + 200);
  await expect(dialog(page)).toBeVisible();
});

test('Back closes an open sheet, and otherwise leaves the game at once', async ({ page }) => {
  await startOnDevice(page, 'leftovers');
  const game = page.url();
  await fromMenu(page, 'Rules');
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await expect(page.locator('.table')).toBeVisible();

  await press(page, 'Menu');
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(page).not.toHaveURL(game);
  await page.goBack();
  await expect(page).toHaveURL(game);

  await press(page, 'Menu');
  await press(page, 'Close');
  await page.goBack();
  await expect(button(page, 'Play alone')).toBeVisible();
});

test("the words and Write stay above a keyboard that covers the page, as Safari's does", async ({ page }) => {
  await startOnDevice(page, 'leftovers');
  await writing(page);
  await wordsBox(page).fill('Step hums');
  const [offsetTop, height] = [120, 380];
  await page.evaluate((seen) => {
    for (const [name, value] of Object.entries(seen)) Object.defineProperty(visualViewport, name, { value });
    visualViewport.dispatchEvent(new Event('resize'));
  }, { offsetTop, height });
  for (const part of [page.locator('.status'), wordsBox(page), button(page, 'Write')]) {
    const box = await part.boundingBox();
    expect(box.y).toBeGreaterThanOrEqual(offsetTop);
    expect(box.y + box.height).toBeLessThanOrEqual(offsetTop + height);
  }
});

test('a translated page keeps up, and leaves names and words alone', async ({ page }) => {
  await startOnDevice(page, 'leftovers');
  await writing(page);
  await wordsBox(page).fill('Step hums');
  // As Chrome does it.
  const translate = () =>
    page.evaluate(() => {
      const [walker, texts] = [document.createTreeWalker(document.querySelector('.table'), NodeFilter.SHOW_TEXT), []];
      while (walker.nextNode()) texts.push(walker.currentNode);
      const wanted = texts.filter((text) => text.data.trim() && text.parentElement.translate && !text.parentElement.closest('font, textarea'));
      for (const text of wanted) {
        text.before(Object.assign(document.createElement('font'), { textContent: text.data.toUpperCase() }));
        text.remove();
      }
      return wanted.map((text) => text.data).join('|');
    });
  expect(await translate()).not.toMatch(/Step|hums/);
  const left = Number.parseInt(await page.locator('.meter b').textContent(), 10);
  await wordsBox(page).fill('Step hums on');
  await expect(page.locator('.meter b')).toContainText(String(left - 1));
  await decide(page, () => wordsBox(page).press('Enter'));
  await expect(page.locator('.status')).not.toContainText(/step/i);
  await expect(page.locator('.status')).toContainText('Continue the sentence');
});

test('the screen is kept awake in a game, and only there', async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: async () => void window.locks-- });
  });
  await startOnDevice(page, 'castaway');
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(1);
  await page.goBack();
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(0);
});

test.describe('when the app cannot start', () => {
  test.use({ serviceWorkers: 'block' });

  test('an old browser is told that it is old, and any other to check its connection', async ({ page, errors }) => {
    errors.expect(NETWORK_NOISE);
    errors.expect(/Failed to fetch/);
    await page.route('**/*.wasm', (route) => route.abort());
    const [old, offline] = [page.getByText('too old for Stragglers'), page.getByText('Check your connection and reload')];
    await page.goto('/');
    await expect(offline).toBeVisible();
    await expect(old).toBeHidden();
    // To an old browser, a new unit is an unknown one.
    await page.route('**/app.css', async (route) => route.fulfill({ contentType: 'text/css', body: (await (await route.fetch()).text()).replace('1lh)', '1unknown)') }));
    await page.reload();
    await expect(old).toBeVisible();
    await expect(offline).toBeHidden();
  });
});

test('a tap resumes sound, and the manifest keeps its address from build to build', async ({ page, request, server }) => {
  await page.addInitScript(() => {
    localStorage.setItem('stragglers.prefer.sound', 'true');
    AudioContext.prototype.resume = async () => void (window.resumedDuring = window.event?.type);
  });
  await startOnDevice(page, 'castaway');
  await press(page, 'Menu');
  expect(await page.evaluate(() => window.resumedDuring)).toBe('click');

  const address = await page.locator('link[rel=manifest]').evaluate((link) => link.href);
  expect(address).toBe(`${server.url}/manifest.webmanifest`);
  const { icons } = await (await request.get(address)).json();
  for (const { src } of icons) expect((await request.get(new URL(src, address).href)).ok()).toBe(true);
});
