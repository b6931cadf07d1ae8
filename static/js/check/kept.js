// The compiler on this device: its pieces as they come, and then the whole, unpacked.
// IndexedDB, unlike the Cache API, also works over plain HTTP.

import { createStore, delMany, get, keys, set } from 'idb-keyval';

import { build } from '../shell/build.js';

const FOLDER = new URL('../compiler/', import.meta.url).href;
const OWN = `${FOLDER}${build.compiler.version}/`;
const CACHE_PREFIX = 'xiti-compiler-';

const store = createStore('xiti-compiler', 'pieces');

/**
 * Where storage is blocked or full, the compiler works unkept.
 * @template T
 * @param {() => Promise<T>} use
 */
const attempt = (use) =>
  Promise.resolve()
    .then(use)
    .catch(() => undefined);

/** @param {'c' | 'cpp'} part */
export const piecesOf = (part) =>
  build.compiler[part].map((size, at) => ({ url: `${OWN}${part}.${at}.bin`, size }));

/** @param {'c' | 'cpp'} part */
export const wholeOf = (part) => OWN + part;

/** @type {<T>(url: string) => Promise<T | undefined>} */
export const recall = (url) => attempt(() => get(url, store));

/** @type {(url: string, value: unknown) => Promise<true | undefined>} whether there was room */
export const keep = (url, value) => attempt(() => set(url, value, store).then(() => true));

/** @param {string[]} urls */
export const forget = (urls) => attempt(() => delMany(urls, store));

const keptUrls = async () => ((await attempt(() => keys(store))) ?? []).map(String);

/** @returns {Promise<[number, number]>} the download's size in bytes, and 1 if it is kept already */
export async function compilerStatus() {
  const [pieces, kept] = [piecesOf('c'), await keptUrls()];
  const bytes = pieces.reduce((sum, { size }) => sum + size, 0);
  return [bytes, Number(kept.includes(wholeOf('c')) || pieces.every(({ url }) => kept.includes(url)))];
}

/** Storage belongs to the host, so another folder's copy of Xiti keeps its own. */
export async function forgetOlderCompilers() {
  await forget((await keptUrls()).filter((url) => url.startsWith(FOLDER) && !url.startsWith(OWN)));
  for (const name of (await attempt(() => caches.keys())) ?? []) {
    if (name.startsWith(CACHE_PREFIX)) await attempt(() => emptyCache(name));
  }
}

/**
 * Earlier releases kept theirs there, and it would fill 23 MB for ever.
 * @param {string} name
 */
async function emptyCache(name) {
  const cache = await caches.open(name);
  const kept = await cache.keys();
  const own = kept.filter(({ url }) => url.startsWith(FOLDER));
  await Promise.all(own.map((request) => cache.delete(request)));
  if (own.length === kept.length) await caches.delete(name);
}
