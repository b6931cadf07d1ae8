// The wasm binaries. Trunk builds `site`, which in a debug build holds every page and worker. A release
// has one more for each download and worker in Cargo.toml.

import { execFile, execFileSync, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';

import * as esbuild from 'esbuild';

import { app, isRelease, site } from './trunk.js';

const TARGET = 'wasm32-unknown-unknown';
const WASM_FEATURES = [
  'bulk-memory',
  'nontrapping-float-to-int',
  'sign-ext',
  'reference-types',
  'multivalue',
];
/**
 * Pages are optimised for size, and workers for speed. The lowest addresses are the far end of the stack.
 * Functions that keep to themselves repeat each other more, and so compress better.
 */
const SMALL = ['-Os', '--low-memory-unused', '--one-caller-inline-max-function-size=40'];
const PAGES = { feature: 'pages', profile: 'pages', passes: SMALL };
const WORKERS = { feature: 'workers', profile: 'release', passes: ['-O2'] };

/** @type {{ target_directory: string, packages: { targets: { name: string, 'required-features'?: string[] }[] }[] }} */
const manifest = JSON.parse(
  execFileSync('cargo', ['metadata', '--format-version', '1', '--no-deps'], { encoding: 'utf8' }),
);

/** @param {typeof PAGES} kind */
const namesOf = ({ feature }) =>
  manifest.packages[0].targets
    .filter((target) => target['required-features']?.includes(feature) && target.name !== 'site')
    .map(({ name }) => name);

/** @type {(program: string, options: string[]) => Promise<unknown>} */
function run(program, options) {
  const PATH = [path.resolve('.tools/bin'), process.env.PATH].join(path.delimiter);
  return promisify(execFile)(program, options, { env: { ...process.env, PATH } });
}

/**
 * Most binaries are unchanged from one build to the next, so the last result is kept.
 * @param {string} file
 * @param {string[]} passes
 */
async function optimise(file, passes) {
  const features = WASM_FEATURES.map((name) => `--enable-${name}`);
  // By name, the copies of a generic function lie together, where gzip finds them.
  const options = [
    ...passes,
    '--reorder-functions-by-name',
    '--strip-debug',
    '--strip-producers',
    ...features,
  ];
  const digest = createHash('sha256').update(fs.readFileSync(file)).update(options.join()).digest('hex');
  const folder = path.join(manifest.target_directory, 'wasm-opt', path.basename(file));
  const kept = path.join(folder, digest);
  if (fs.existsSync(kept)) return fs.copyFileSync(kept, file);
  await run('wasm-opt', [...options, file, '-o', file]);
  fs.rmSync(folder, { recursive: true, force: true });
  fs.cpSync(file, `${kept}.new`);
  fs.renameSync(`${kept}.new`, kept);
}

/**
 * Each import's name ends in a hash, which does not compress. A count of the same length tells them apart too.
 * @param {string} wasm
 * @param {string} glue
 */
function countInPlaceOfHashes(wasm, glue) {
  const module = new WebAssembly.Module(fs.readFileSync(wasm));
  const names = [...WebAssembly.Module.imports(module), ...WebAssembly.Module.exports(module)];
  const hashes = [...new Set(names.flatMap(({ name }) => name.match(/[0-9a-f]{16}$/) ?? []))];
  const count = (/** @type {string} */ hash) => String(hashes.indexOf(hash)).padStart(hash.length, '_');
  for (const file of hashes.length > 0 ? [wasm, glue] : []) {
    const text = fs.readFileSync(file, 'latin1').replace(RegExp(hashes.join('|'), 'g'), count);
    fs.writeFileSync(file, text, 'latin1');
  }
}

/** @type {(name: string, kind: typeof PAGES) => Promise<void>} */
async function shrink(name, { passes }) {
  const [glue, wasm] = [`${name}.js`, `${name}_bg.wasm`].map((file) => path.join(app, file));
  const { code } = await esbuild.transform(fs.readFileSync(glue, 'utf8'), { minify: true, format: 'esm' });
  fs.writeFileSync(glue, code);
  await optimise(wasm, passes);
  countInPlaceOfHashes(wasm, glue);
}

/**
 * One call of Cargo, which links on every core. Trunk would link one binary at a time.
 * @param {typeof PAGES} kind
 */
async function compile(kind) {
  const names = namesOf(kind);
  const options = ['--target', TARGET, '--profile', kind.profile, '--features', kind.feature];
  const cargo = spawn('cargo', ['build', ...options, ...names.flatMap((name) => ['--bin', name])], {
    stdio: 'inherit',
  });
  if ((await once(cargo, 'exit'))[0] !== 0) throw new Error(`the ${kind.feature} did not compile`);
  console.error(`Optimising the ${kind.feature}: ${names.join(', ')}`);
  for (const name of names) {
    const wasm = path.join(manifest.target_directory, TARGET, kind.profile, `${name}.wasm`);
    await run('wasm-bindgen', ['--target', 'web', '--no-typescript', '--out-dir', app, wasm]);
    await shrink(name, kind);
  }
}

export const compileDownloadsAndWorkers = () => Promise.all([PAGES, WORKERS].map(compile));

/** Moves Trunk's own product into the release's folder. */
export async function addSiteBinary() {
  for (const file of ['site.js', 'site_bg.wasm']) fs.renameSync(path.join(site, file), path.join(app, file));
  if (isRelease) return shrink('site', PAGES);
  const alias = "export * from './site.js'; export { default } from './site.js';";
  for (const name of namesOf(WORKERS)) fs.writeFileSync(path.join(app, `${name}.js`), alias);
}
