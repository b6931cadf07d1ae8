// Runs Clang or the linker among files in memory. What to run, and how, is decided in src/compiler.
// The package's own host copies a file at each write, and takes a minute over the IR of a C++ program.

import { Directory, File, PreopenDirectory, WASI } from '@bjorn3/browser_wasi_shim';
import { parseTar } from 'nanotar';

import { Keyboard, Screen } from './streams.js';

/** Runaway macros can print without end. */
const LONGEST_LOG = 1 << 18;
/** Characters of the log that go with a crash. */
const LAST_WORDS = 400;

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

/**
 * Clang prints IR a word at a time, and the shim's `fd_write` makes several objects at each call.
 * @type {(system: WASI, output: Screen) => void}
 */
function writeDirectly(system, output) {
  const usual = system.wasiImport.fd_write;
  let [bytes, words] = [new Uint8Array(), new Uint32Array()];
  system.wasiImport.fd_write = (descriptor, parts, count, written) => {
    if (descriptor !== 1 || count !== 1) return usual(descriptor, parts, count, written);
    // A view is emptied when its memory grows.
    if (bytes.length === 0) {
      const { buffer } = system.inst.exports.memory;
      [bytes, words] = [new Uint8Array(buffer), new Uint32Array(buffer)];
    }
    words[written >>> 2] = words[(parts >>> 2) + 1];
    output.append(bytes, words[parts >>> 2], words[written >>> 2]);
    return 0;
  };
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
    const [root, output, log] = [
      new PreopenDirectory('/', new Map()),
      new Screen(Infinity),
      new Screen(LONGEST_LOG),
    ];
    root.dir.contents.set('usr', this.usr);
    for (const [path, bytes] of files) place(root.dir, path, bytes);
    const streams = [new Keyboard(new Uint8Array()), output, log, root];
    const system = new WASI(['llvm', ...command], [], streams, { debug: false });
    writeDirectly(system, output);
    const instance = new WebAssembly.Instance(this.module, { wasi_snapshot_preview1: system.wasiImport });
    try {
      const status = system.start(/** @type {any} */ (instance));
      return { made: status === 0 ? output.printed : undefined, log: log.text };
    } catch (cause) {
      throw new Error(`${cause} ${log.text.slice(-LAST_WORDS)}`, { cause });
    }
  }
}
