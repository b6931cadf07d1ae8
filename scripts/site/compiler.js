// Puts Clang in the site. Its files are gzipped here, so that none passes the 25 MB cap of common hosts.

import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';

import * as esbuild from 'esbuild';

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
function compress(folder) {
  const unfinished = `${folder}.new`;
  fs.rmSync(path.dirname(folder), { recursive: true, force: true });
  fs.mkdirSync(unfinished, { recursive: true });
  for (const name of fs.readdirSync(`${PACKAGE}/gen`).filter((name) => !name.endsWith('.js'))) {
    const bytes = fs.readFileSync(`${PACKAGE}/gen/${name}`);
    fs.writeFileSync(
      path.join(unfinished, `${name}.bin`),
      gzipSync(name.endsWith('.tar') ? onlyC(bytes) : bytes, { level: 9 }),
    );
  }
  fs.renameSync(unfinished, folder);
}

/**
 * @param {string} site the site's top folder
 * @param {string} release the folder that becomes `app-<hash>`
 */
export async function addCompiler(site, release) {
  const published = JSON.parse(fs.readFileSync(`${PACKAGE}/package.json`, 'utf8')).version;
  const version = `${published}-${createHash('sha256').update(WANTED.join()).digest('hex').slice(0, 6)}`;
  const kept = path.join('target', 'compiler', version);
  if (!fs.existsSync(kept)) compress(kept);
  fs.cpSync(kept, path.join(site, 'compiler', version), { recursive: true });
  fs.copyFileSync('scripts/site/compiler-licence.txt', path.join(site, 'compiler', 'LICENSE.txt'));

  const files = fs.readdirSync(kept).sort();
  const bytes = files.reduce((sum, name) => sum + fs.statSync(path.join(kept, name)).size, 0);
  fs.writeFileSync(path.join(release, 'compiler.json'), JSON.stringify({ version, files, bytes }));
  const loader = await esbuild.transform(fs.readFileSync(`${PACKAGE}/gen/bundle.js`, 'utf8'), {
    minify: true,
    format: 'esm',
  });
  fs.writeFileSync(path.join(release, 'llvm.js'), loader.code);
}
