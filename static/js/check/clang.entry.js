// The worker binary `clang`: the wasm binary `judge`, with a compiler and a sandbox to call.
// It has the shape of a wasm-bindgen module, which is what worker.entry.js loads.

import { loadCompiler } from './compiler.js';
import { execute } from './sandbox.js';

const MILLISECONDS_BETWEEN_REPORTS = 100;

/** @type {{ work: typeof work, loading: (permille: number) => Uint8Array, default: () => Promise<unknown> }} */
let judge;
/** @type {{ module: WebAssembly.Module, stack: number }[]} */
let programs = [];
/** @type {(now: number) => void} */
let beat = () => {};

/** @param {() => void} send */
function throttled(send) {
  let last = -Infinity;
  return (/** @type {number} */ now) => {
    if (now - last < MILLISECONDS_BETWEEN_REPORTS) return;
    last = now;
    send();
  };
}

export default async function start() {
  judge = await import(new URL('judge.js', import.meta.url).href);
  await judge.default();
  let done = 0;
  // No job has begun yet, so this posts its progress itself.
  const report = throttled(() => postMessage([0, judge.loading(done)]));
  const compile = await loadCompiler((permille) => {
    done = permille;
    report(performance.now());
  });
  // See src/workers/judge.rs.
  const machine = {
    compile,
    /** @type {(bytes: Uint8Array<ArrayBuffer>, stack: number) => number} */
    load: (bytes, stack) => programs.push({ module: new WebAssembly.Module(bytes), stack }) - 1,
    /** @type {(program: number, input: string, steps: number, output: number) => [Uint8Array, string]} */
    execute: (program, input, steps, output) => execute(programs[program], input, { steps, output }, beat),
  };
  Object.assign(globalThis, { machine });
}

/**
 * A long run repeats the last report, by which the page knows that the worker is alive.
 * @param {string} job
 * @param {Uint8Array} request
 * @param {(progress: Uint8Array) => void} report
 * @returns {Uint8Array}
 */
export function work(job, request, report) {
  /** @type {Uint8Array} */
  let latest;
  beat = throttled(() => report(latest));
  programs = [];
  performance.clearMeasures();
  return judge.work(job, request, (progress) => {
    latest = progress;
    beat(performance.now());
  });
}
