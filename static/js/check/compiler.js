// Loads Clang in a worker, and its C++ library once that is needed.

import { fetchWhole } from '../packs/fetching.js';
import { open } from '../packs/unpacking.js';
import { fetchCompiler } from './download.js';
import { Llvm } from './llvm.js';

/** @typedef {(command: string[], files: [string, Uint8Array][], needsCpp: boolean) => Promise<ReturnType<Llvm['run']>>} Compile */

/** @typedef {(permille: number, isCut: boolean) => void} Report */

/** @param {Report} report */
async function loadC(report) {
  const { runtime } = await fetchWhole(new URL('runtime.bin', import.meta.url), open, (_, isCut) =>
    report(0, isCut),
  );
  const { wasm, sysroot } = await fetchCompiler('c', report);
  const llvm = new Llvm(await WebAssembly.compile(wasm));
  // A copy, since a view would hold on to the whole pack.
  llvm.installAll(sysroot.slice());
  llvm.install('lib/runtime.o', runtime);
  return llvm;
}

/**
 * @param {Report} reportC
 * @param {Report} reportCpp
 * @returns {Promise<Compile>}
 */
export async function loadCompiler(reportC, reportCpp) {
  const llvm = await loadC(reportC);
  let hasCpp = false;
  return async (command, files, needsCpp) => {
    if (needsCpp && !hasCpp) llvm.installAll((await fetchCompiler('cpp', reportCpp)).sysroot.slice());
    hasCpp ||= needsCpp;
    // The memory of earlier calls is freed only when the event loop turns.
    await new Promise((resolve) => setTimeout(resolve));
    return llvm.run(command, files);
  };
}
