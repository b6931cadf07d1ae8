// Puts Clang in the site. Each language's part is one pack, cut into pieces that a device keeps as they come.

import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

import { createTar, parseTar } from 'nanotar';

import { Llvm } from '../../static/js/check/llvm.js';
import { pack } from './packs.js';
import { app, isRelease, site } from './trunk.js';

const PACKAGE = 'node_modules/@yowasp/clang';
const RUNTIME = 'src/compiler/runtime';
const COMPILE_RUNTIME =
  'clang -cc1 -triple wasm32-unknown-wasip1 -target-cpu generic -emit-obj -std=gnu17 -O2 -fvisibility=hidden ' +
  '-fgnuc-version=4.2.1 -Wall -Werror -internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1 ' +
  '-o - runtime.c';
/** What each language needs of the sysroot. Clang's own standard headers are at the top of `include`. */
const WANTED = {
  c: [
    /^include\/wasm32-wasip1\/(?!c\+\+)/,
    /^include\/(__)?(std|float|limits|inttypes|iso646|tgmath)[^/]*$/,
    /^lib\/[^/]+\/(crt1-command\.o|lib(c|c-printscan-long-double|clang_rt\.builtins|wasi-emulated-process-clocks)\.a)$/,
  ],
  cpp: [/^include\/c\+\+\/v1\/(?!__cxx03)/, /^lib\/[^/]+\/libc\+\+(abi)?\.a$/],
};
/** A debug build's packs are plain, and several times as large. */
const PIECE_BYTES = isRelease ? 1_000_000 : 20_000_000;
const KEPT = path.join('target', 'clang', isRelease ? 'release' : 'debug');

const program = () => fs.readFileSync(`${PACKAGE}/gen/llvm.core.wasm`);

/** @param {keyof typeof WANTED} part */
function sysroot(part) {
  const entries = parseTar(new Uint8Array(fs.readFileSync(`${PACKAGE}/gen/llvm-resources.tar`)));
  const wanted = entries.filter(
    ({ name, type }) => type === 'file' && WANTED[part].some((pattern) => pattern.test(name)),
  );
  // With no date, the same package always gives the same bytes.
  const files = wanted.map(({ name, data }) => ({ name, data: data ?? new Uint8Array() }));
  return createTar(files, { attrs: { mtime: 0 } });
}

/** @param {(string | Buffer)[]} parts */
export function digest(parts) {
  return parts
    .reduce((hash, part) => hash.update(part), createHash('sha256'))
    .digest('hex')
    .slice(0, 6);
}

/** @param {string} folder */
async function packInto(folder) {
  const unfinished = `${folder}.new`;
  fs.rmSync(KEPT, { recursive: true, force: true });
  fs.mkdirSync(unfinished, { recursive: true });
  const parts = { c: { wasm: program(), sysroot: sysroot('c') }, cpp: { sysroot: sysroot('cpp') } };
  for (const [part, files] of Object.entries(parts))
    fs.writeFileSync(path.join(unfinished, part), await pack(files));
  fs.renameSync(unfinished, folder);
}

/** What `addClang` leaves for the last hook. */
export const [RUNTIME_OBJECT, MANIFEST] = ['runtime.o', 'compiler.json'].map((name) => path.join(KEPT, name));

/** For C alone. */
export async function loadClang() {
  const llvm = new Llvm(await WebAssembly.compile(program()));
  llvm.installAll(sysroot('c'));
  return llvm;
}

/**
 * Compiled here, so that no student waits for it. It goes with the release, and not with the compiler, which
 * a device keeps from one release to the next.
 */
async function addRuntime() {
  /** @type {[string, Buffer][]} */
  const files = fs.readdirSync(RUNTIME).map((name) => [name, fs.readFileSync(path.join(RUNTIME, name))]);
  const kept = path.join(KEPT, `runtime-${digest([COMPILE_RUNTIME, ...files.flat()])}.o`);
  if (!fs.existsSync(kept)) {
    const llvm = await loadClang();
    const { made, log } = llvm.run(COMPILE_RUNTIME.split(' '), files);
    if (!made) throw new Error(log);
    fs.writeFileSync(kept, made);
  }
  fs.copyFileSync(kept, RUNTIME_OBJECT);
  fs.writeFileSync(path.join(app, 'runtime.bin'), await pack({ runtime: fs.readFileSync(kept) }));
}

export async function addClang() {
  const published = JSON.parse(fs.readFileSync(`${PACKAGE}/package.json`, 'utf8')).version;
  const recipe = [
    published,
    ...Object.values(WANTED).flat().map(String),
    fs.readFileSync('scripts/site/packs.js'),
  ];
  const kept = path.join(KEPT, digest(recipe));
  if (!fs.existsSync(kept)) await packInto(kept);
  const [c, cpp] = ['c', 'cpp'].map((part) => fs.readFileSync(path.join(kept, part)));
  // After the bytes, since a device must never join pieces that two versions of xz have made.
  const version = `${published}-${digest([c, cpp])}`;
  const folder = path.join(site, 'compiler', version);
  fs.mkdirSync(folder, { recursive: true });
  /** @type {(part: string, bytes: Buffer) => number[]} */
  const addPieces = (part, bytes) =>
    Array.from({ length: Math.ceil(bytes.length / PIECE_BYTES) }, (_, at) => {
      const piece = bytes.subarray(at * PIECE_BYTES, (at + 1) * PIECE_BYTES);
      fs.writeFileSync(path.join(folder, `${part}.${at}.bin`), piece);
      return piece.length;
    });
  fs.writeFileSync(MANIFEST, JSON.stringify({ version, c: addPieces('c', c), cpp: addPieces('cpp', cpp) }));
  fs.copyFileSync('scripts/site/clang-licence.txt', path.join(site, 'compiler', 'LICENSE.txt'));
  await addRuntime();
}
