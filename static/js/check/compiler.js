// Drives Clang. What to compile, and how, is decided in src/compiler.

import { fetchCompiler } from './download.js';

/** Runaway macros can print without end. */
const LONGEST_LOG = 1 << 18;

/**
 * @typedef {object} Compiled
 * @property {(name: string) => Uint8Array | undefined} file one that the call left, unless it failed
 * @property {string} printed standard output
 * @property {string} log standard error
 */

/** @param {number} limit the length past which more text is dropped */
function collector(limit) {
  const decoder = new TextDecoder();
  const sink = {
    text: '',
    /** @param {Uint8Array | null} bytes */
    write(bytes) {
      if (bytes && sink.text.length < limit) sink.text += decoder.decode(bytes, { stream: true });
    },
  };
  return sink;
}

/**
 * @param {(permille: number) => void} report
 * @returns {Promise<(options: string[], files: [string, Uint8Array][]) => Promise<Compiled>>}
 */
export async function loadCompiler(report) {
  const parts = await fetchCompiler(report);
  // The package takes its own copy of `fetch` as it loads, and asks that for its files.
  const { fetch } = globalThis;
  globalThis.fetch = async (url) =>
    new Response(parts.get(String(url).replace(/.*\//, '')), {
      headers: { 'content-type': 'application/wasm' },
    });
  /** @type {typeof import('@yowasp/clang')} */
  const { commands, Exit } = await import(new URL('llvm.js', import.meta.url).href).finally(
    () => (globalThis.fetch = fetch),
  );
  await commands.clang(undefined, {}, { fetchProgress() {} });
  parts.clear();

  return async (options, files) => {
    // The memory of earlier calls is freed only when the event loop turns.
    await new Promise((resolve) => setTimeout(resolve));
    const [start, printed, log] = [performance.now(), collector(Infinity), collector(LONGEST_LOG)];
    let made = /** @type {any} */ ({});
    try {
      made = commands.clang(options, Object.fromEntries(files), {
        synchronously: true,
        decodeASCII: false,
        stdout: printed.write,
        stderr: log.write,
      });
    } catch (error) {
      if (!(error instanceof Exit)) throw error;
    }
    performance.measure('compile', { start });
    return { file: (name) => made[name], printed: printed.text, log: log.text };
  };
}
