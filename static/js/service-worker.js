// Keeps one whole release for use offline. Each release has a folder of its own, so files never mix.

/** @type {{ folder: string, files: string[], extras: string[] }} the site works without an extra */
const RELEASE = JSON.parse('RELEASE_AS_JSON');
/** On a network that is up but useless, the kept page opens after this long. */
const PATIENCE_MILLISECONDS = 1500;
const SETTINGS = 'settings.txt';

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** The cache is named after the folder, as is the lock that each tab holds. */
const release = `${scope}${RELEASE.folder}/`;

/**
 * What an earlier try has kept, or the page has fetched, is not fetched again.
 * @param {Cache} cache
 * @param {string} file
 */
async function keepFile(cache, file) {
  if (await cache.match(file)) return;
  const isExtra = RELEASE.extras.includes(file);
  let response = await fetch(file, { cache: isExtra ? 'no-cache' : 'force-cache', priority: 'low' });
  if (!response.ok) response = await fetch(file, { cache: 'reload' });
  if (response.ok) await cache.put(file, response);
  else if (!isExtra) throw new Error(`${file} gave ${response.status}`);
}

async function keepRelease() {
  const page = await fetch(scope, { cache: 'reload' });
  const html = await page.text();
  if (!html.includes(RELEASE.folder)) throw new Error('the site is between two releases');
  const cache = await caches.open(release);
  // One at a time, to leave the network to classmates who are still opening the link.
  for (const file of [...RELEASE.files, ...RELEASE.extras]) await keepFile(cache, file);
  if (!(await cache.match(SETTINGS))) await cache.put(SETTINGS, new Response(''));
  await cache.put(scope, new Response(html, { headers: { 'content-type': 'text/html; charset=utf-8' } }));
  await worker.skipWaiting();
}

async function takeOver() {
  await worker.clients.claim();
  for (const tab of await worker.clients.matchAll()) tab.postMessage({ release });
  const inUse = (await navigator.locks.query()).held?.map(({ name }) => name) ?? [];
  const isSpent = (/** @type {string} */ name) =>
    name.startsWith(`${scope}app-`) && name !== release && !inUse.includes(name);
  await Promise.all((await caches.keys()).filter(isSpent).map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @param {string} address
 * @param {(fresh: Response) => unknown} [keep]
 */
async function newest(request, address, keep) {
  const kept = await caches.match(address, { cacheName: release });
  if (!kept) return fetch(request);
  const fetched = fetch(address, { cache: 'no-cache' }).then(
    (fresh) => (fresh.ok && !fresh.redirected ? (keep?.(fresh.clone()), fresh) : kept),
    () => kept,
  );
  return Promise.race([fetched, new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, kept))]);
}

/** @type {(request: Request) => Promise<Response>} a teacher changes these without a new release */
const newestSettings = (request) =>
  newest(request, request.url, async (fresh) => (await caches.open(release)).put(request.url, fresh));

/** @param {Request} request */
async function keptFile(request) {
  const options = { ignoreVary: true };
  const own = await caches.match(request, { ...options, cacheName: release });
  return own ?? (await caches.match(request, options)) ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(keepRelease()));
worker.addEventListener('activate', (event) => event.waitUntil(takeOver()));
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).split(/[?#]/)[0];
  if (path === '' || path === 'index.html') event.respondWith(newest(request, scope));
  else event.respondWith(path === SETTINGS ? newestSettings(request) : keptFile(request));
});
