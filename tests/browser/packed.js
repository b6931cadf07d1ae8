// The built site's own files, for tests and benchmarks.

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

export const SITE = process.env.SITE ?? 'dist';

export const inRelease = (file) =>
  path.join(
    SITE,
    fs.readdirSync(SITE).find((name) => name.startsWith('app-')),
    file,
  );

/** The one file in a pack. These options pass a debug build's plain pack through. */
export function packed(pack) {
  const bytes = execFileSync('xz', ['--decompress', '--stdout', '--force', inRelease(pack)], {
    maxBuffer: Infinity,
  });
  return bytes.subarray(bytes.indexOf('\n') + 1);
}

/** The size of the site's files whose path `counts`. */
export function bytesOf(counts) {
  const sizes = fs
    .readdirSync(SITE, { recursive: true })
    .filter(counts)
    .map((file) => fs.statSync(path.join(SITE, file)));
  return sizes.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0);
}
