// Loads Clang in a worker, and its C++ library once that is needed.

import { fetchCompiler } from './download.js';
import { Llvm } from './llvm.js';

/** @typedef {(command: string[], files: [string, Uint8Array][], needsCpp: boolean) => Promise<ReturnType<Llvm['run']>>} Compile */

/**
 * @param {(permille: number) => void} report
 * @returns {Promise<Compile>}
 */
export async function loadCompiler(report) {
  const runtime = await fetch(new URL('runtime.o', import.meta.url));
  if (!runtime.ok) throw new Error('runtime.o could not be fetched');
  const parts = await fetchCompiler('c', report);
  const llvm = new Llvm(await WebAssembly.compile(parts[0]));
  llvm.installAll(parts[1]);
  llvm.install('lib/runtime.o', new Uint8Array(await runtime.arrayBuffer()));
  parts.length = 0;

  let hasCpp = false;
  return async (command, files, needsCpp) => {
    if (needsCpp && !hasCpp) llvm.installAll((await fetchCompiler('cpp', () => {}))[0]);
    hasCpp ||= needsCpp;
    // The memory of earlier calls is freed only when the event loop turns.
    await new Promise((resolve) => setTimeout(resolve));
    return llvm.run(command, files);
  };
}
