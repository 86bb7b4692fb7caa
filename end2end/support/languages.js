// The catalogues as a test reads them, and a pseudo-language made from the English one.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Transformer, parse, serialize } from '@fluent/syntax';

function source(tag) {
  const folder = join(import.meta.dirname, '../../locales', tag);
  const files = readdirSync(folder).filter((name) => name.endsWith('.ftl'));
  return files.map((name) => readFileSync(join(folder, name), 'utf8')).join('');
}

// `words(key)` gives a message with no arguments, such as "menu" or "code-form.go".
function reader(text) {
  const messages = parse(text).body.filter(({ type }) => type === 'Message');
  return (key) => {
    const [name, part] = key.split('.');
    const message = messages.find(({ id }) => id.name === name);
    const pattern = part ? message.attributes.find(({ id }) => id.name === part).value : message.value;
    return pattern.elements.map(({ value }) => value).join('');
  };
}

export const wordsOf = (tag) => reader(source(tag));

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçďéƒğĥíĵķĺɱñóþɋŕšţúʋŵẋýžÁƁÇĎÉƑĞĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ';

// With its vowels doubled, a text is about a third longer.
const lengthen = (text) => text.replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)].repeat('aeiou'.includes(letter) ? 2 : 1));

class Lengthener extends Transformer {
  visitTextElement(element) {
    element.value = element.value.replace(/<[^>]*>|[^<]+/g, (run) => (run.startsWith('<') ? run : lengthen(run)));
    return element;
  }
}

// Serves the pseudo-language as the catalogue of `tag`, on a page that the server has not drawn.
export async function speakPseudo(page, tag) {
  const body = serialize(new Lengthener().visit(parse(source('en'))));
  const build = /data-build="(\w+)"/.exec(await (await page.request.get('/')).text())[1];
  await page.route(`**/${tag}.ftl`, (route) => route.fulfill({ body }));
  // Chromium lets a page open a socket to loopback only if it really came from there.
  const toShell = (route) => route.continue({ url: new URL(`/assets/${build}/shell.html`, route.request().url()).href });
  await page.route(({ pathname }) => !/^\/(api|assets)\/|\./.test(pathname), toShell);
  return reader(body);
}

// Every run of plain Latin letters that a player could see or hear.
export const plainLatin = (page) =>
  page.evaluate(() => {
    const shown = [...document.body.querySelectorAll('*')].filter((element) => element.checkVisibility() && !element.closest('.languages'));
    const texts = shown.flatMap((element) => [
      ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
      ...['aria-label', 'aria-description', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name) ?? ''),
      ...['::before', '::after'].map((part) => /^"(.*)"/.exec(getComputedStyle(element, part).content)?.[1] ?? ''),
    ]);
    // Links and room codes are the same in every language.
    const wordy = (text) => /[A-Za-z]{2}/.test(text.replace(/https?:\S+|\b[A-Z\d]{4} ?[A-Z\d]{4}\b|\b[A-Z\d]{4}\b/g, ''));
    return [document.title, ...texts].filter(wordy);
  });

// The controls whose words spill out of them, or that leave the screen and cannot be scrolled to.
export const clippedControls = (page) =>
  page.evaluate(() => {
    const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
    const scrolls = (element) => element && (/auto|scroll/.test(getComputedStyle(element).overflowX) && !element.matches('.sheet-body, .ending') || scrolls(element.parentElement));
    const isClipped = (control) => {
      const box = control.getBoundingClientRect();
      const walker = document.createTreeWalker(control, NodeFilter.SHOW_TEXT);
      while (walker.nextNode()) {
        if (walker.currentNode.parentElement.closest('.unseen, [translate="no"], option')) continue;
        const range = document.createRange();
        range.selectNodeContents(walker.currentNode);
        const words = range.getBoundingClientRect();
        if (words.width && (words.left < box.left - 1 || words.right > box.right + 1 || words.bottom > box.bottom + 4)) return true;
      }
      return (box.left < -1 || box.right > innerWidth + 1) && !scrolls(control.parentElement);
    };
    const controls = [...scope.querySelectorAll('button, a.button, label, select, summary')].filter((control) => control.checkVisibility() && !control.closest('.unseen, .world'));
    const clipped = controls.filter(isClipped).map((control) => control.ariaLabel ?? control.textContent);
    return document.documentElement.scrollWidth > innerWidth ? ['the page itself', ...clipped] : clipped;
  });
