// Keeps one build's shell and assets, so that the app opens with no network.
// The server fills in the three constants.
const BUILD = '{{build}}';
const ASSETS = '{{assets}}'.split(' ');
// Each language's files, such as es.ftl. Only those in use are kept.
const WORDS = '{{words}}'.split(' ');

const SHELL = 'shell.html';
// The app's own addresses. Any other may be a login proxy's, or another site's.
const PAGES = /^(index\.html|leftovers|castaway|workshop|records|book|tv|result|(rules|play|r|daily|result)\/.+)?$/;
const PATIENCE_MS = 3000;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Two copies of the app may share an origin under different paths.
const PREFIX = `stragglers ${scope} `;
const CACHE = PREFIX + BUILD;
const folder = `${scope}assets/${BUILD}/`;
let mustLogIn = false;

/** @param {string} name */
async function download(name) {
  const response = await fetch(folder + name, { cache: name === SHELL ? 'no-cache' : 'default' });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  const headers = new Headers(response.headers);
  for (const stale of ['content-encoding', 'content-length', 'vary']) headers.delete(stale);
  return new Response(await response.blob(), { headers });
}

async function olderCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

/** The words that the build before kept, so that an update works offline before any page has run it. */
async function wordsInUse() {
  const before = (await olderCaches()).at(-1);
  if (!before) return [];
  const kept = await (await caches.open(before)).keys();
  const names = WORDS.filter((name) => kept.some(({ url }) => url.endsWith(`/${name}`)));
  // The first release was in English, with no file for it.
  return names.length > 0 ? names : ['en.ftl'];
}

/** @param {string} name One of WORDS. */
async function keep(name) {
  const kept = await caches.match(folder + name);
  if (kept) return kept;
  const copy = await download(name);
  if (await caches.has(CACHE)) await (await caches.open(CACHE)).put(folder + name, copy.clone());
  return copy;
}

/** @param {string[]} names */
async function fill(names) {
  // Fetched before the cache exists, so a cache with this build's name is always complete.
  const copies = await Promise.all(names.map(download));
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(copies.map((copy, at) => cache.put(folder + names[at], copy)));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

async function install() {
  await fill([...ASSETS, ...(await wordsInUse())]);
  // Taking over is safe at any time: every asset's address names its build.
  await worker.skipWaiting();
}

/**
 * A browser, or its user, may delete the copy and leave the worker.
 * @param {string[]} words
 */
async function makeWhole(words) {
  const kept = await Promise.all(ASSETS.map((name) => caches.match(folder + name, { cacheName: CACHE })));
  if (kept.includes(undefined)) await fill(ASSETS);
  await Promise.all(words.map(keep));
}

async function activate() {
  // The build before stays, for tabs that are still in mid-game on it.
  const older = await olderCaches();
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
  for (const page of await worker.clients.matchAll()) page.postMessage(BUILD);
}

/**
 * A login proxy answers with a redirect or a refusal, which only a real visit can follow up. Otherwise
 * the shell is renewed, as it holds the server's public address.
 * @param {FetchEvent} event
 */
async function askAfterwards({ request, resultingClientId }) {
  const { type, status } = await fetch(request.url, { method: 'HEAD', redirect: 'manual', cache: 'no-store' });
  if (type === 'opaqueredirect' || status === 401 || status === 403) {
    mustLogIn = true;
    (await worker.clients.get(resultingClientId))?.postMessage({ logIn: true });
  } else if (await caches.has(CACHE)) {
    await (await caches.open(CACHE)).put(folder + SHELL, await download(SHELL));
  }
}

/** @param {FetchEvent} event */
async function open(event) {
  const { origin, pathname } = new URL(event.request.url);
  const isPage = PAGES.test((origin + pathname).slice(scope.length));
  const shell = isPage && !mustLogIn && (await caches.match(folder + SHELL));
  if (isPage) mustLogIn = false;
  if (!shell) return visit(event.request);
  event.waitUntil(askAfterwards(event).catch(() => {}));
  return shell;
}

/**
 * The network's page, or the shell if the network fails, stalls or answers 404 or 5xx. A host that
 * has dropped the site answers 404 for everything, and the games on this device must still open.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function visit(request) {
  const network = fetch(request, { cache: 'no-cache' });
  /** @type {Promise<undefined>} */
  const stalled = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([network.catch(() => undefined), stalled]);
  if (response && response.status < 500 && response.status !== 404) return response;
  return (await caches.match(folder + SHELL)) ?? network;
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
// A page names its language, and hears back once that and the whole app are kept.
worker.addEventListener('message', (event) => {
  const names = WORDS.filter((name) => name.startsWith(`${event.data.language}.`));
  event.waitUntil(makeWhole(names).then(
    () => event.source?.postMessage({ kept: BUILD }),
    () => event.source?.postMessage({ kept: null }),
  ));
});
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET') return;
  const words = WORDS.find((name) => request.url === folder + name);
  if (words) {
    event.respondWith(keep(words).catch(() => fetch(request)));
  } else if (request.url.startsWith(`${scope}assets/`)) {
    event.respondWith(caches.match(request.url).then((kept) => kept ?? fetch(request)));
  } else if (request.mode === 'navigate' && !/\/(healthz|metrics)$/.test(request.url)) {
    event.respondWith(open(event));
  }
});

// Notifications. A room has one at a time, tagged with its code.

/** @param {{ title: string, body: string, room: string, lang: string, dir: NotificationDirection }} message */
function notify({ title, body, room, lang, dir }) {
  // Without `renotify`, one that replaces another would come in silence.
  const options = { body, lang, dir, tag: room, renotify: true, icon: `${folder}icon-192.png`, data: `${scope}r/${room}` };
  return worker.registration.showNotification(title, options);
}

/**
 * Brings up the tab that has the room, or opens one. A page's own notification names no room.
 * @param {string | null} room Its address.
 */
async function show(room) {
  const pages = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const page = pages.find(({ url }) => !room || url === room);
  await (page ? page.focus() : worker.clients.openWindow(room ?? scope));
}

worker.addEventListener('push', (event) => event.waitUntil(notify(event.data?.json())));
worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});
