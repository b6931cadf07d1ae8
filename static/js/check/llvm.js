// Runs Clang or the linker among files in memory. What to run, and how, is decided in src/compiler.
// The package's own host copies a file at each write, and takes a minute over the IR of a C++ program.

import { Directory, File, PreopenDirectory, WASI } from '@bjorn3/browser_wasi_shim';
import { parseTar } from 'nanotar';

import { Keyboard, Screen } from './streams.js';

/** Runaway macros can print without end. */
const LONGEST_LOG = 1 << 18;

/** @type {(top: Directory, path: string, bytes: Uint8Array) => void} */
function place(top, path, bytes) {
  const names = path.split('/');
  let folder = top;
  for (const name of names.slice(0, -1)) {
    if (!folder.contents.has(name)) folder.contents.set(name, new Directory([]));
    folder = /** @type {Directory} */ (folder.contents.get(name));
  }
  // Given bytes, a `File` would copy them.
  folder.contents.set(names[names.length - 1], Object.assign(new File([]), { data: bytes }));
}

export class Llvm {
  usr = new Directory([]);

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.module = module;
  }

  /** @type {(path: string, bytes: Uint8Array) => void} a file under /usr */
  install(path, bytes) {
    place(this.usr, path, bytes);
  }

  /** @param {ArrayBuffer | Uint8Array} tar of files under /usr */
  installAll(tar) {
    for (const { name, type, data } of parseTar(tar)) {
      if (type === 'file') this.install(name, data ?? new Uint8Array());
    }
  }

  /**
   * @param {string[]} command
   * @param {Iterable<[string, Uint8Array]>} files
   * @returns {{ made: Uint8Array | undefined, log: string }} standard output unless the tool failed, and
   * standard error
   */
  run(command, files) {
    const [root, output, log] = [new PreopenDirectory('/', new Map()), new Screen(Infinity), new Screen(LONGEST_LOG)];
    root.dir.contents.set('usr', this.usr);
    for (const [path, bytes] of files) place(root.dir, path, bytes);
    const streams = [new Keyboard(new Uint8Array()), output, log, root];
    const system = new WASI(['llvm', ...command], [], streams, { debug: false });
    const instance = new WebAssembly.Instance(this.module, { wasi_snapshot_preview1: system.wasiImport });
    const status = system.start(/** @type {any} */ (instance));
    return { made: status === 0 ? output.printed : undefined, log: log.text };
  }
}
