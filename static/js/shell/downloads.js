// The page's side of src/web/download.rs: fetches a download's packs, and links their code into the site's.

import { fetchWhole } from '../packs/fetching.js';
import { open, textOf } from '../packs/unpacking.js';
import { build } from './build.js';
import { guessDownloads } from './guess.js';
import { showNotice, watchingNetwork } from './notice.js';
import { keepOffline } from './offline.js';

/** @typedef {{ __indirect_function_table: WebAssembly.Table } & WebAssembly.ModuleImports} Exports */

/** @type {{ release: URL, early: Promise<Blob | undefined> }} from boot.entry.js */
const { release, early } = Reflect.get(globalThis, 'xiti');
export { release };

/** @type {Promise<Exports>} */
let site;
/** @type {Map<string, Promise<import('../packs/unpacking.js').Files>>} */
const packs = new Map();
/** @type {Map<string, Promise<unknown>>} packs share pieces, and linking one twice would reset its statics */
const linked = new Map();
/** @type {Map<string, HTMLStyleElement>} */
const sheets = new Map();

/** @param {string} name */
const fetchAfresh = (name) => fetchWhole(new URL(`${name}.bin`, release), open, watchingNetwork());

/** @param {string} name */
export function fetchPack(name) {
  const pack = packs.get(name) ?? fetchAfresh(name);
  packs.set(name, pack);
  pack.catch(() => packs.delete(name));
  return pack;
}

/** @param {string} download */
const packsOf = (download) => [...(build.bases[download] ?? []), download];

/**
 * Adds a pack's style sheet and drawings to the page.
 * @param {import('../packs/unpacking.js').Files} files
 * @param {string} media
 */
function addLook({ css, svg }, media) {
  if (svg) document.body.insertAdjacentHTML('beforeend', textOf(svg));
  const sheet = Object.assign(document.createElement('style'), { textContent: textOf(css), media });
  return document.head.appendChild(sheet);
}

/** @param {import('../packs/unpacking.js').Files} files */
async function link(files) {
  const imports = { __wasm_split: await site };
  const pieces = Object.keys(files).filter((name) => !['wasm', 'css', 'svg'].includes(name));
  for (const name of pieces)
    linked.set(name, linked.get(name) ?? WebAssembly.instantiate(files[name], imports));
  await Promise.all(pieces.map((name) => linked.get(name)));
}

/** @param {string} download */
async function load(download) {
  await Promise.all(['site', ...packsOf(download)].map(async (name) => link(await fetchPack(name))));
  const files = await fetchPack(download);
  if (files.css && !sheets.has(download)) sheets.set(download, addLook(files, 'not all'));
}

/**
 * A link to a lesson or a worksheet opens whole, and not in two jumps.
 * @param {string} download
 */
function loadWithCompanions(download) {
  const guessed = guessDownloads(location.hash);
  // Whatever Rust goes on to ask for is tried again, and reported.
  const companions = guessed[0] === download ? guessed.slice(1) : [];
  return Promise.all([load(download), Promise.allSettled(companions.map(load))]);
}

/** @param {unknown} error */
function giveUp(error) {
  console.error(error);
  showNotice(error instanceof WebAssembly.CompileError ? 'too-old' : 'not-fetched');
}

/**
 * What wasm_split_helpers calls for a download. It is never told of a failure, which only a reload can mend.
 * @param {string} download
 */
export const loader = (download) => (/** @type {number} */ callback, /** @type {number} */ data) =>
  void loadWithCompanions(download).then(
    async () => (await site).__indirect_function_table.get(callback)(data, true),
    giveUp,
  );

/** @param {string} download */
export const styleFor = (download) =>
  sheets.forEach((sheet, owner) => (sheet.media = owner === download ? 'all' : 'not all'));

/**
 * @param {(options: { module_or_path: Uint8Array }) => Promise<Exports>} start the glue's
 * @param {Promise<unknown>} settings which must be known before anything is drawn
 */
export function startSite(start, settings) {
  const guessed = build.isRelease ? guessDownloads(location.hash).flatMap(packsOf) : [];
  const waitingFor = [settings, Promise.allSettled(guessed.map(fetchPack))];
  const own = early.then((bytes) => open(bytes ?? new Blob())).catch(() => fetchAfresh('site'));
  packs.set('site', own);
  site = Promise.all([own, ...waitingFor]).then(([files]) => {
    addLook(files, 'all');
    return start({ module_or_path: files.wasm });
  });
  site.then(() => keepOffline(release), giveUp);
}
