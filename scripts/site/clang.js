// Puts Clang in the site. Its files are gzipped here, so that none passes the 25 MB cap of common hosts.

import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

import { createTar, parseTar } from 'nanotar';

import { Llvm } from '../../static/js/check/llvm.js';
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
/** Not named `.gz`, which some hosts would unpack on the way. */
const FILES = { c: ['llvm.wasm.bin', 'c.tar.bin'], cpp: ['cpp.tar.bin'] };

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
async function compress(folder) {
  const unfinished = `${folder}.new`;
  fs.rmSync(path.dirname(folder), { recursive: true, force: true });
  fs.mkdirSync(unfinished, { recursive: true });
  const contents = [program(), sysroot('c'), sysroot('cpp')];
  for (const [at, name] of [...FILES.c, ...FILES.cpp].entries()) {
    const packed = await promisify(gzip)(contents[at], { level: isRelease ? 9 : 1 });
    fs.writeFileSync(path.join(unfinished, name), packed);
  }
  fs.renameSync(unfinished, folder);
}

/** For C alone. */
export async function loadClang() {
  const llvm = new Llvm(await WebAssembly.compile(program()));
  llvm.installAll(sysroot('c'));
  return llvm;
}

/**
 * Compiled here, so that no student waits for it. It goes with the release, and not with the compiler, which
 * a device keeps from one release to the next.
 * @param {string} folder
 */
async function addRuntime(folder) {
  /** @type {[string, Buffer][]} */
  const files = fs.readdirSync(RUNTIME).map((name) => [name, fs.readFileSync(path.join(RUNTIME, name))]);
  const kept = path.join(folder, `runtime-${digest([COMPILE_RUNTIME, ...files.flat()])}.o`);
  if (!fs.existsSync(kept)) {
    const llvm = await loadClang();
    const { made, log } = llvm.run(COMPILE_RUNTIME.split(' '), files);
    if (!made) throw new Error(log);
    fs.writeFileSync(kept, made);
  }
  fs.copyFileSync(kept, path.join(app, 'runtime.o'));
}

export async function addClang() {
  const published = JSON.parse(fs.readFileSync(`${PACKAGE}/package.json`, 'utf8')).version;
  const version = `${published}-${digest(Object.values(WANTED).flat().map(String))}`;
  const kept = path.join('target', 'clang', isRelease ? 'release' : 'debug', version);
  if (!fs.existsSync(kept)) await compress(kept);
  fs.cpSync(kept, path.join(site, 'compiler', version), { recursive: true });
  fs.copyFileSync('scripts/site/clang-licence.txt', path.join(site, 'compiler', 'LICENSE.txt'));
  await addRuntime(path.dirname(kept));

  const size = (/** @type {string} */ name) => fs.statSync(path.join(kept, name)).size;
  const [c, cpp] = [FILES.c, FILES.cpp].map((files) => ({
    files,
    bytes: files.reduce((sum, name) => sum + size(name), 0),
  }));
  fs.writeFileSync(path.join(app, 'compiler.json'), JSON.stringify({ version, c, cpp }));
}
