// The programs that work on wasm.

import { execFile, execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';

const FEATURES = ['bulk-memory', 'nontrapping-float-to-int', 'sign-ext', 'reference-types', 'multivalue'];
/**
 * Pages are optimised for size. The lowest addresses are the far end of the stack. Functions that keep to
 * themselves repeat each other more, and so compress better.
 */
export const PAGE_PASSES = [
  '-Oz',
  '--low-memory-unused',
  '--one-caller-inline-max-function-size=40',
  '--always-inline-max-function-size=5',
];

/** @type {{ target_directory: string, packages: { targets: { name: string, 'required-features'?: string[] }[] }[] }} */
export const manifest = JSON.parse(
  execFileSync('cargo', ['metadata', '--format-version', '1', '--no-deps'], { encoding: 'utf8' }),
);
export const TARGET_DIRECTORY = manifest.target_directory;

/** @type {(program: string, options: string[]) => Promise<unknown>} */
export function run(program, options) {
  const PATH = [path.resolve('.tools/bin'), process.env.PATH].join(path.delimiter);
  return promisify(execFile)(program, options, { env: { ...process.env, PATH } });
}

/** @type {<T>(items: T[], job: (item: T) => Promise<unknown>) => Promise<unknown>} one job on each core */
export function inPool(items, job) {
  const waiting = items.values();
  const work = async () => {
    for (const item of waiting) await job(item);
  };
  return Promise.all(Array.from({ length: os.availableParallelism() }, work));
}

/** @type {(wasm: string, folder: string, options?: string[]) => Promise<unknown>} */
export const bindgen = (wasm, folder, options = []) =>
  run('wasm-bindgen', ['--target', 'web', '--no-typescript', ...options, '--out-dir', folder, wasm]);

/** @type {(file: string, passes: string[]) => Promise<unknown>} */
export function optimise(file, passes) {
  const features = FEATURES.map((name) => `--enable-${name}`);
  const strips = ['debug', 'producers', 'target-features'].map((name) => `--strip-${name}`);
  // By name, the copies of a generic function lie together, where they cost least to pack.
  return run('wasm-opt', [
    ...passes,
    '--reorder-functions-by-name',
    ...strips,
    ...features,
    file,
    '-o',
    file,
  ]);
}

/**
 * The names that link wasm to its glue hardly compress. A padded count tells them apart too, and leaves the
 * binary's lengths as they are.
 * @param {string} wasm
 * @param {string} glue
 */
export function shortenImports(wasm, glue) {
  const module = new WebAssembly.Module(fs.readFileSync(wasm));
  const all = [...WebAssembly.Module.imports(module), ...WebAssembly.Module.exports(module)];
  const names = [...new Set(all.map(({ name }) => name).filter((name) => /^\w+[0-9a-f]{16}E?$/.test(name)))];
  const count = (/** @type {string} */ name) => String(names.indexOf(name)).padStart(name.length, '_');
  for (const file of names.length > 0 ? [wasm, glue] : []) {
    const text = fs.readFileSync(file, 'latin1').replace(RegExp(names.join('|'), 'g'), count);
    fs.writeFileSync(file, text, 'latin1');
  }
}
