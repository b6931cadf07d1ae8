// The built site's own files, for tests and benchmarks.

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const SITE = process.env.SITE ?? 'dist';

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
