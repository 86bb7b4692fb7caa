// What every page and dialog must pass.
import AxeBuilder from '@axe-core/playwright';
import { expect } from './test.js';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

// Use with reduced motion, so that nothing is judged while it fades in.
export async function audit(page) {
  // Axe calls a control too small if it happens to be scrolled half under a sticky bar.
  const bars = await page.evaluateHandle(() => [...document.querySelectorAll('body *')].filter((it) => getComputedStyle(it).position === 'sticky'));
  const place = (position) => bars.evaluate((all, value) => all.forEach((bar) => (bar.style.position = value)), position);
  await place('static');
  const { violations } = await new AxeBuilder({ page }).options({ runOnly: WCAG_22_AA, rules: { 'label-content-name-mismatch': { enabled: true } } }).analyze();
  await place('');
  expect.soft(violations.flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} ${target} ${failureSummary}`))).toEqual([]);
  const scrollers = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('.sheet-body, .ending')].filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className || 'the page'),
  );
  expect.soft(scrollers, 'what scrolls sideways').toEqual([]);
}
