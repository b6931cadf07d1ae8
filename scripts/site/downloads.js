// Cuts the site's one binary into downloads, at each `download!` of the source, and packs them.
//
// The splitter makes a piece for each set of downloads that share code: hundreds of them. A pack holds all the
// pieces that its download needs, less those that are certain to be there already.

import fs from 'node:fs';
import path from 'node:path';

import { PAGES, pictures } from './pages.js';
import { pack } from './packs.js';
import { stylesOf } from './styles.js';
import { PAGE_PASSES, TARGET_DIRECTORY, bindgen, inPool, optimise, run, shortenImports } from './wasm.js';
import { app, isRelease, site } from './trunk.js';

/** Where the site's glue is left for the bundler. */
export const GLUE = path.resolve(TARGET_DIRECTORY, 'downloads', 'site.js');
const FOLDER = path.dirname(GLUE);
const LOADERS = path.join(FOLDER, '__wasm_split.js');

/** Those that would otherwise repeat most of another. */
export const BASES = {
  scratchpad: ['check'],
  own_check: ['check', 'own'],
  mark: ['check', 'own', 'own_check'],
};

/** @typedef {{ name: string, file: string, users: string[] }} Piece */

/** @returns {Promise<{ downloads: string[], pieces: Piece[] }>} */
async function split() {
  const whole = path.join(TARGET_DIRECTORY, 'wasm32-unknown-unknown', 'pages', 'site.wasm');
  await run('wasm-split-cli', [whole, FOLDER, '--out-name', 'site']);
  // The splitter says who needs what only in the loader that it writes.
  const loaders = fs.readFileSync(LOADERS, 'utf8');
  const downloads = [...loaders.matchAll(/export const __wasm_split_load_(\w+)/g)].map(([, name]) => name);
  const shared = [...loaders.matchAll(/\/\* ([\w, ]+) \*\/\s+const __chunk_(\d+)/g)];
  const pieces = [
    ...shared.map(([, users, number]) => ({
      name: `#${number}`,
      file: `chunk_${number}.wasm`,
      users: users.split(', '),
    })),
    ...downloads.map((name) => ({ name, file: `split_${name}.wasm`, users: [name] })),
  ];
  const made = fs.readdirSync(FOLDER).filter((file) => /^(chunk|split)_/.test(file));
  const lost = made.filter((file) => !pieces.some((piece) => piece.file === file));
  if (lost.length > 0) throw new Error(`no download owns ${lost}`);
  return { downloads, pieces: pieces.filter(({ file }) => made.includes(file)) };
}

/** @param {string[]} downloads */
function writeLoaders(downloads) {
  const lines = downloads.map((name) => `export const __wasm_split_load_${name} = loader('${name}');`);
  const source = JSON.stringify(path.resolve('static/js/shell/downloads.js'));
  fs.writeFileSync(LOADERS, [`import { loader } from ${source};`, ...lines].join('\n'));
}

/** @type {(piece: Piece, pages: typeof PAGES) => boolean} */
const isInAll = ({ users }, pages) =>
  pages.length > 0 && pages.every(({ download }) => users.includes(download));

/** @type {(piece: Piece) => boolean} the frame, which goes with the shell */
const isCommon = (piece) =>
  isInAll(
    piece,
    PAGES.filter(({ isExercise }) => isExercise),
  );

/** @type {(piece: Piece, download: string) => boolean} */
function isPackedIn(piece, download) {
  if (download === 'site') return isCommon(piece);
  /** @type {string[]} */
  const bases = Reflect.get(BASES, download) ?? [];
  const openers = PAGES.filter((page) =>
    [`${page.download}_lesson`, `${page.course}_tools`].includes(download),
  );
  const isThere =
    isCommon(piece) || isInAll(piece, openers) || bases.some((base) => piece.users.includes(base));
  return piece.users.includes(download) && !isThere;
}

/** @type {(name: string, files: Record<string, Buffer>) => Promise<void>} */
async function addPack(name, files) {
  const css = stylesOf(name);
  const svg = name === (isRelease ? 'catalogue' : 'site') && pictures();
  fs.writeFileSync(
    path.join(app, `${name}.bin`),
    await pack({ ...files, ...(css && { css }), ...(svg && { svg }) }),
  );
}

export async function addDownloads() {
  fs.rmSync(FOLDER, { recursive: true, force: true });
  fs.mkdirSync(FOLDER, { recursive: true });
  const [trunksGlue, trunksWasm] = ['site.js', 'site_bg.wasm'].map((file) => path.join(site, file));
  if (isRelease) {
    await addSplit();
  } else {
    for (const copy of [GLUE, path.join(app, 'site.js')]) fs.copyFileSync(trunksGlue, copy);
    await addPack('site', { wasm: fs.readFileSync(trunksWasm) });
  }
  for (const file of [trunksGlue, trunksWasm]) fs.rmSync(file);
}

async function addSplit() {
  const { downloads, pieces } = await split();
  const inFolder = (/** @type {string} */ file) => path.join(FOLDER, file);
  await bindgen(inFolder('site.wasm'), FOLDER, ['--keep-lld-exports']);
  writeLoaders(downloads);
  await inPool(['site_bg.wasm', ...pieces.map(({ file }) => file)], (file) =>
    optimise(inFolder(file), PAGE_PASSES),
  );
  shortenImports(inFolder('site_bg.wasm'), GLUE);
  await inPool(['site', ...downloads], (download) => {
    const own = pieces.filter((piece) => isPackedIn(piece, download));
    const files = [...own, ...(download === 'site' ? [{ name: 'wasm', file: 'site_bg.wasm' }] : [])]
      .map(({ name, file }) => ({ name, bytes: fs.readFileSync(inFolder(file)) }))
      // The small ones find more to repeat after the large.
      .sort((one, other) => other.bytes.length - one.bytes.length);
    return addPack(download, Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])));
  });
}
