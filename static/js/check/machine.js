// The wasm binary `judge`, with a compiler and a sandbox to call.

import { startBinary } from '../packs/binary.js';
import { loadCompiler } from './compiler.js';
import { Program } from './sandbox.js';

/** @import { Binary, Message } from '../shell/workers.js' */

const MILLISECONDS_BETWEEN_UPDATES = 100;
/** Each call leaves memory that the browser frees when it likes. Ending the worker frees it for certain. */
const MOST_COMPILER_CALLS = 150;

/** @type {Binary & { loading: (permille: number, isCut: boolean) => Uint8Array }} */
let judge;
let compilerCalls = 0;
let hasThrown = false;
let sentAt = -Infinity;
/** Sends the latest update. A long run repeats it, by which the page knows that the worker is alive. */
let send = () => {};

/** @param {number} now */
function beat(now) {
  if (now - sentAt < MILLISECONDS_BETWEEN_UPDATES) return;
  sentAt = now;
  send();
}

/** @param {{ needsCompiler: boolean }} options */
export async function start({ needsCompiler }) {
  judge = await startBinary('judge');
  /** @type {(permille: number, isCut: boolean) => void} */
  function reportLoading(permille, isCut) {
    // No call has begun yet, so this posts its update itself.
    send = () =>
      postMessage(/** @satisfies {Message} */ ({ kind: 'update', bytes: judge.loading(permille, isCut) }));
    if (isCut) sentAt = -Infinity;
    beat(performance.now());
  }
  const showLife = () => beat(performance.now());
  let compile = needsCompiler ? await loadCompiler(reportLoading, showLife) : undefined;
  // See src/workers/machine.rs.
  const machine = {
    /** @type {import('./compiler.js').Compile} */
    async compile(command, files, needsCpp) {
      // The page waits longer for a compiler than for a program, so it must hear of both changes.
      send();
      sentAt = -Infinity;
      compilerCalls += 1;
      compile ??= await loadCompiler(showLife, showLife);
      return compile(command, files, needsCpp).catch((error) => {
        hasThrown = true;
        throw error;
      });
    },
    /** @type {(bytes: Uint8Array<ArrayBuffer>, stack: number, total: number) => Program} */
    load: (bytes, stack, total) => new Program(bytes, { stack, total }, beat),
    /**
     * @param {Program} program @param {string} input @param {string | undefined} variable
     * @param {number} steps @param {number} output
     * @param {Uint32Array} orders none, unless the run is stepped through @param {() => boolean} onPause
     */
    execute(program, input, variable, steps, output, orders, onPause) {
      const watch = orders.length > 0 ? { orders: orders.slice(), onPause } : undefined;
      return program.execute(input, variable ? [variable] : [], { steps, output }, watch);
    },
  };
  Object.assign(globalThis, { machine });
}

/** @type {Binary['work']} */
export function work(call, request, report) {
  sentAt = -Infinity;
  return judge.work(call, request, (update) => {
    send = () => report(update);
    beat(performance.now());
  });
}

export const isSpent = () => hasThrown || compilerCalls >= MOST_COMPILER_CALLS;
