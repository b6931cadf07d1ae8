// Drives Clang. What to compile, and how, is decided in src/check/build.

import { fetchCompiler } from './download.js';

/** Runaway macros can print without end. */
const LONGEST_LOG = 1 << 18;

/** @typedef {[Uint8Array | undefined, string]} Product the file `out`, and all that was printed */

/**
 * @param {(permille: number) => void} report
 * @returns {Promise<(options: string[], files: [string, Uint8Array][], fixed: boolean) => Product>}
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

  /** @type {(options: string[], files: [string, Uint8Array][]) => Product} */
  function compile(options, files) {
    const [start, decoder] = [performance.now(), new TextDecoder()];
    let [log, made] = ['', /** @type {any} */ ({})];
    const print = (/** @type {Uint8Array | null} */ bytes) => {
      if (bytes && log.length < LONGEST_LOG) log += decoder.decode(bytes, { stream: true });
    };
    try {
      made = commands.clang(options, Object.fromEntries(files), {
        synchronously: true,
        decodeASCII: false,
        stdout: print,
        stderr: print,
      });
    } catch (error) {
      if (!(error instanceof Exit)) log += `\n${error}`;
    }
    performance.measure('compile', { start });
    return [made.out, log];
  }

  /** @type {Map<string, Product>} */
  const remembered = new Map();
  return (options, files, fixed) => {
    const product = remembered.get(options.join()) ?? compile(options, files);
    if (fixed && product[0]) remembered.set(options.join(), product);
    return product;
  };
}
