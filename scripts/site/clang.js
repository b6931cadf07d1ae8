// Puts Clang in the site. Its files are gzipped here, so that none passes the 25 MB cap of common hosts.

import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

import * as esbuild from 'esbuild';

import { app, isRelease, site } from './trunk.js';

const PACKAGE = 'node_modules/@yowasp/clang';
const BLOCK = 512;
/** The sysroot's entries that C needs: the folders, the C library, and Clang's own standard headers. */
const WANTED = [
  /^(include|lib|lib\/[^/]+)$/,
  /^include\/wasm32-wasip1(?!\/c\+\+)/,
  /^include\/(__)?(std|float|limits|inttypes|iso646|tgmath)[^/]*$/,
  /^lib\/[^/]+\/(crt1[^/]*\.o|lib(c|m|c-printscan-long-double|clang_rt\.builtins|wasi-emulated-process-clocks)\.a)$/,
];

/**
 * Copies raw entries, since Clang's reader rejects the folder names that `tar` would write.
 * @param {Buffer} tar
 */
function onlyC(tar) {
  const field = (/** @type {number} */ at, /** @type {number} */ size) =>
    tar.toString('latin1', at, at + size).split('\0')[0];
  const kept = [];
  for (let at = 0; field(at, 100);) {
    const end = at + BLOCK + BLOCK * Math.ceil(parseInt(field(at + 124, 12), 8) / BLOCK);
    if (WANTED.some((pattern) => pattern.test(field(at, 100)))) kept.push(tar.subarray(at, end));
    at = end;
  }
  return Buffer.concat([...kept, Buffer.alloc(2 * BLOCK)]);
}

/**
 * Not named `.gz`, which some hosts would unpack on the way.
 * @param {string} folder
 */
async function compress(folder) {
  const unfinished = `${folder}.new`;
  fs.rmSync(path.dirname(folder), { recursive: true, force: true });
  fs.mkdirSync(unfinished, { recursive: true });
  for (const name of fs.readdirSync(`${PACKAGE}/gen`).filter((name) => !name.endsWith('.js'))) {
    const whole = fs.readFileSync(`${PACKAGE}/gen/${name}`);
    const bytes = name.endsWith('.tar') ? onlyC(whole) : whole;
    const packed = await promisify(gzip)(bytes, { level: isRelease ? 9 : 1 });
    fs.writeFileSync(path.join(unfinished, `${name}.bin`), packed);
  }
  fs.renameSync(unfinished, folder);
}

export async function addClang() {
  const published = JSON.parse(fs.readFileSync(`${PACKAGE}/package.json`, 'utf8')).version;
  const version = `${published}-${createHash('sha256').update(WANTED.join()).digest('hex').slice(0, 6)}`;
  const kept = path.join('target', 'clang', isRelease ? 'release' : 'debug', version);
  if (!fs.existsSync(kept)) await compress(kept);
  fs.cpSync(kept, path.join(site, 'compiler', version), { recursive: true });
  fs.copyFileSync('scripts/site/clang-licence.txt', path.join(site, 'compiler', 'LICENSE.txt'));

  const files = fs.readdirSync(kept).sort();
  const bytes = files.reduce((sum, name) => sum + fs.statSync(path.join(kept, name)).size, 0);
  fs.writeFileSync(path.join(app, 'compiler.json'), JSON.stringify({ version, files, bytes }));
  const loader = await esbuild.transform(fs.readFileSync(`${PACKAGE}/gen/bundle.js`, 'utf8'), {
    minify: true,
    format: 'esm',
  });
  fs.writeFileSync(path.join(app, 'llvm.js'), loader.code);
}
