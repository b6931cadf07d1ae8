// Fetches the compiler on first use, and keeps it for use offline.

/** @typedef {{ files: string[], bytes: number }} Part */
/** @typedef {{ version: string, c: Part, cpp: Part }} Manifest */

const CACHE_PREFIX = 'xiti-compiler-';
const FOLDER = new URL('../compiler/', import.meta.url);

/** @returns {Promise<Manifest>} */
const manifest = async () => (await fetch(new URL('compiler.json', import.meta.url))).json();

/** @type {(manifest: Manifest, file: string) => URL} */
const address = ({ version }, file) => new URL(`${version}/${file}`, FOLDER);

/**
 * Nothing where storage is blocked or the site is not served securely; the compiler then works unkept.
 * @param {Manifest} manifest
 */
const openCache = async ({ version }) =>
  globalThis.caches?.open(CACHE_PREFIX + version).catch(() => undefined);

/** @returns {Promise<[number, number]>} the download's size in bytes, and 1 if it is kept already */
export async function compilerStatus() {
  const known = await manifest();
  const cache = await openCache(known);
  const kept = await Promise.all(known.c.files.map((file) => cache?.match(address(known, file))));
  return [known.c.bytes, Number(kept.every(Boolean))];
}

/**
 * @param {'c' | 'cpp'} part
 * @param {(permille: number) => void} report
 * @returns {Promise<ArrayBuffer[]>} its files unpacked, in the order of scripts/site/clang.js
 */
export async function fetchCompiler(part, report) {
  const known = await manifest();
  const cache = await openCache(known);
  let done = 0;

  /** @param {string} file */
  async function unpacked(file) {
    const url = address(known, file);
    const kept = await cache?.match(url);
    const { ok, body } = kept ?? (await fetch(url));
    if (!ok || !body) throw new Error(`${file} could not be fetched`);
    /** @type {BlobPart[]} */
    const chunks = [];
    const counter = new TransformStream({
      transform(chunk, stream) {
        chunks.push(chunk);
        done += chunk.length;
        report(Math.floor((1000 * done) / known[part].bytes));
        stream.enqueue(chunk);
      },
    });
    // Only what unpacks is kept, so a cut download or a Wi-Fi login page is never stored.
    try {
      const bytes = await new Response(
        body.pipeThrough(counter).pipeThrough(new DecompressionStream('gzip')),
      ).arrayBuffer();
      if (!kept) await cache?.put(url, new Response(new Blob(chunks))).catch(() => {});
      return bytes;
    } catch (error) {
      await cache?.delete(url);
      throw error;
    }
  }

  const files = await Promise.all(known[part].files.map(unpacked));
  for (const name of cache ? await caches.keys() : []) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE_PREFIX + known.version) await dropOwnFiles(name);
  }
  return files;
}

/**
 * Caches belong to the host, so another copy of Xiti may still use this version.
 * @param {string} name
 */
async function dropOwnFiles(name) {
  const cache = await caches.open(name);
  const kept = await cache.keys();
  const own = kept.filter(({ url }) => url.startsWith(FOLDER.href));
  await Promise.all(own.map((request) => cache.delete(request)));
  if (own.length > 0 && own.length === kept.length) await caches.delete(name);
}
