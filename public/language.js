// Chooses the page's language, and fetches its messages while the wasm is on its way.

const root = document.documentElement;
const troubles = /** @type {HTMLElement[]} */ ([...document.querySelectorAll('.troubles')]);
const TAGS = troubles.map(({ lang }) => lang);

/** @returns {string | null} What the picker stored. */
function chosen() {
  try {
    return JSON.parse(localStorage.getItem('stragglers.language') ?? 'null');
  } catch {
    // Storage is blocked, so nothing was chosen.
    return null;
  }
}

function wanted() {
  // A server has already matched the browser's languages, and the shell has not.
  const own = 'rendered' in root.dataset ? [] : navigator.languages.flatMap((tag) => [tag, tag.split('-')[0]]);
  return [chosen(), ...own].find((tag) => tag && TAGS.includes(tag)) ?? root.lang;
}

/** @param {string} tag */
function speak(tag) {
  for (const trouble of troubles) trouble.hidden = trouble.lang !== tag;
  if (tag === root.lang) return;
  root.lang = tag;
  root.dir = troubles[TAGS.indexOf(tag)].dir;
  // The server's page is in another language, so the app must draw its own.
  delete root.dataset.rendered;
  while (document.body.firstChild !== troubles[0]) document.body.firstChild?.remove();
}

/** @param {string} tag */
const address = (tag) => new URL(`${tag}.ftl`, import.meta.url);

export async function fetchCatalogue() {
  speak(wanted());
  const response = await fetch(address(root.lang)).catch(() => undefined);
  if (response?.ok) return response.text();
  // Offline, a language that was kept is better than no game.
  for (const tag of TAGS) {
    const kept = await globalThis.caches?.match(address(tag));
    if (!kept) continue;
    speak(tag);
    return kept.text();
  }
  throw new Error(`the catalogue: ${response?.status}`);
}
