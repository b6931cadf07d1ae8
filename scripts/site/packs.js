// Writes what static/js/packs/unpacking.js reads: a line of JSON with each file's size, and then the files.

import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

import { isRelease } from './trunk.js';

/** The reader sets this much memory aside. */
const LARGEST_DICTIONARY = 16 << 20;
const SMALLEST_DICTIONARY = 4096;

/**
 * A debug build is left plain, since it never leaves the machine.
 * @param {Record<string, Uint8Array | string>} files
 * @returns {Promise<Buffer>}
 */
export async function pack(files) {
  const contents = Object.values(files).map((file) => Buffer.from(file));
  const sizes = Object.fromEntries(Object.keys(files).map((name, at) => [name, contents[at].length]));
  const plain = Buffer.concat([Buffer.from(`${JSON.stringify(sizes)}\n`), ...contents]);
  if (!isRelease) return plain;
  const dictionary = Math.max(SMALLEST_DICTIONARY, Math.min(plain.length, LARGEST_DICTIONARY));
  const effort = plain.length > LARGEST_DICTIONARY ? 'preset=6,lc=4' : 'preset=9e,nice=273';
  // Wasm has no alignment for `pb` to find.
  const options = ['--threads=1', '--check=crc32', `--lzma2=${effort},pb=0,dict=${dictionary}`];
  const xz = promisify(execFile)('xz', options, { encoding: 'buffer', maxBuffer: Infinity });
  xz.child.stdin?.end(plain);
  return (await xz).stdout;
}
