// Touches with times of the test's own choosing, so that nothing depends on how quick the machine is.
import { expect } from './test.js';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

// Long enough for anyone to have seen a change.
const LOOK_MS = 700;

export async function middle(locator) {
  await expect(locator).toBeVisible();
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

// A tap by someone who has looked first.
export async function tap(locator) {
  await expect(locator).toBeVisible();
  await locator.page().waitForTimeout(LOOK_MS);
  await locator.tap();
}

// The page's clock, once a change has had time to be seen.
export async function afterALook(page) {
  await page.waitForTimeout(LOOK_MS);
  return page.evaluate(() => performance.now());
}

// The events that iOS sends for a tap made at `time`: its click always has a count of one.
export const iosTap = (page, { x, y }, time) =>
  page.evaluate(
    async ([clientX, clientY, value]) => {
      const target = document.elementFromPoint(clientX, clientY);
      const at = { bubbles: true, cancelable: true, clientX, clientY, pointerType: 'touch', isPrimary: true };
      for (const event of [new PointerEvent('pointerdown', at), new PointerEvent('pointerup', at), new MouseEvent('click', { ...at, detail: 1 })]) {
        target.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value }));
      }
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    },
    [x, y, time],
  );
