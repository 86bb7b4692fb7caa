// WCAG 2.2 AA on the shared pages and The Leftovers. Castaway and the workshop audit their own.
import { audit } from '../support/access.js';
import { wordsBox, write, writingOn } from '../support/leftovers.js';
import { createRoom, join } from '../support/rooms.js';
import { rewrite, startOnDevice } from '../support/saves.js';
import { decide } from '../support/table.js';
import { NETWORK_NOISE, button, expect, fromMenu, press, test } from '../support/test.js';

// The last is a 1280 by 800 window at 200% zoom.
for (const [colorScheme, width, height] of [['light', 360, 640], ['dark', 1440, 900], ['dark', 640, 400]]) {
  test.describe(`${colorScheme} at ${width} by ${height}`, () => {
    test.use({ colorScheme, viewport: { width, height }, contextOptions: { reducedMotion: 'reduce' } });

    test('the pages pass', async ({ page, errors }) => {
      errors.expect(NETWORK_NOISE);
      await startOnDevice(page, 'leftovers');
      for (const path of ['/', '/leftovers', '/castaway', '/rules/leftovers', '/rules/castaway', '/nowhere']) {
        await page.goto(path);
        await expect(page.locator('[data-awake] main > .page-body')).toBeVisible();
        await audit(page);
      }
    });

    test('a room and its sheets pass', async ({ page }) => {
      await createRoom(page, 'leftovers');
      await audit(page);
      await join(page, 'Wolfeschlegelsteinhausen');
      for (let seats = 2; seats <= 6; seats++) {
        await press(page, 'Add a seat on this device');
        await expect(page.locator('.seats li')).toHaveCount(seats);
      }
      await audit(page);
      await press(page, 'Start game');
      await decide(page, () => press(page, 'Roll 3'));
      await audit(page);
      for (const open of [() => press(page, 'Menu'), () => press(page, 'Chat and log'), () => fromMenu(page, 'People and invitations'), () => fromMenu(page, 'Rules')]) {
        await open();
        await audit(page);
        await page.keyboard.press('Escape');
        await expect(page.getByRole('dialog')).toBeHidden();
      }
      await fromMenu(page, 'Replay');
      await audit(page);
    });

    test('writing, gifts, the rescue and the ending pass', async ({ page }) => {
      await startOnDevice(page, 'leftovers');
      await rewrite(page, writingOn('[A Room]\n2 *food 1 slime 25', { blank: 3, and: 1, but: 1 }, (position) => Object.assign(position.leftovers[0], { tokens: 8, pink: ['mop'], black: ['goo'] })));
      await wordsBox(page).fill(`Step finds food${' again'.repeat(12)}`);
      await audit(page);
      await press(page, 'Give tokens');
      await audit(page);
      await page.keyboard.press('Escape');
      await expect(button(page, 'Give tokens')).toBeFocused();
      await write(page, 'Step finds food in jars');
      await expect(page.locator('.announcer')).toContainText('Step writes');
      await write(page, 'and hums');
      await write(page, 'but slips');
      await audit(page);
      await press(page, 'Keep them and perish');
      await audit(page);
      await press(page, 'Perish');
      await expect(page.locator('[data-outcome=lost]')).toBeVisible();
      await audit(page);
    });
  });
}

test('no page scrolls sideways on a phone at 200% zoom', async ({ visitor }) => {
  const page = await visitor({ viewport: { width: 195, height: 422 } });
  const overflow = () => page.evaluate(() => Math.max(...[...document.querySelectorAll('html, .crawl, .expedition')].map((box) => box.scrollWidth - box.clientWidth)));
  for (const path of ['/', '/leftovers', '/castaway', '/rules/leftovers', '/rules/castaway', '/workshop']) {
    await page.goto(path);
    await expect(page.locator('[data-awake] main > .page-body')).toBeVisible();
    expect(await overflow(), path).toBe(0);
  }
  for (const kind of ['leftovers', 'castaway']) {
    await startOnDevice(page, kind);
    await expect(page.locator('.button[data-next]')).toBeVisible();
    expect(await overflow(), kind).toBe(0);
  }
});
