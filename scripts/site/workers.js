// A release's workers: a binary for each that Cargo.toml names, optimised for speed.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';

import * as esbuild from 'esbuild';

import { digest } from './clang.js';
import { pack } from './packs.js';
import { app } from './trunk.js';
import { TARGET_DIRECTORY, bindgen, manifest, optimise, shortenImports } from './wasm.js';

const TARGET = 'wasm32-unknown-unknown';
const NAMES = manifest.packages[0].targets
  .filter((target) => target['required-features']?.includes('workers'))
  .map(({ name }) => name);

/** @type {(name: string, ending: '.js' | '_bg.wasm' | '.bin' | '.digest') => string} before it is packed, too */
export const workerFile = (name, ending) => path.join(TARGET_DIRECTORY, 'workers', name + ending);

/**
 * Most are unchanged from one build to the next, so the last result is kept.
 * @param {string} name
 */
async function finish(name) {
  const compiled = path.join(TARGET_DIRECTORY, TARGET, 'release', `${name}.wasm`);
  const scripts = ['workers', 'wasm', 'packs'].map((script) => `scripts/site/${script}.js`);
  const made = digest([compiled, ...scripts].map((file) => fs.readFileSync(file)));
  const [glue, wasm, stamp] = [
    workerFile(name, '.js'),
    workerFile(name, '_bg.wasm'),
    workerFile(name, '.digest'),
  ];
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === made) return;
  fs.rmSync(stamp, { force: true });
  await bindgen(compiled, path.dirname(wasm));
  const { code } = await esbuild.transform(fs.readFileSync(glue, 'utf8'), { minify: true, format: 'esm' });
  fs.writeFileSync(glue, code);
  // Code that is seldom run stays apart, so that a first call does not wait for it to be compiled.
  await optimise(wasm, ['-O2', '--one-caller-inline-max-function-size=40']);
  shortenImports(wasm, glue);
  fs.writeFileSync(workerFile(name, '.bin'), await pack({ wasm: fs.readFileSync(wasm) }));
  fs.writeFileSync(stamp, made);
}

/** One call of Cargo, which links on every core. Trunk would link one binary at a time. */
export async function addWorkers() {
  const options = ['--target', TARGET, '--release', '--features', 'workers'];
  const cargo = spawn('cargo', ['build', ...options, ...NAMES.flatMap((name) => ['--bin', name])], {
    stdio: 'inherit',
  });
  if ((await once(cargo, 'exit'))[0] !== 0) throw new Error('the workers did not compile');
  for (const name of NAMES) {
    await finish(name);
    for (const ending of /** @type {const} */ (['.js', '.bin'])) {
      fs.copyFileSync(workerFile(name, ending), path.join(app, name + ending));
    }
  }
}
