// The pages under test come from the built command, so a new exercise is tested without being listed here.

import { execFileSync } from 'node:child_process';

const XITI = process.env.XITI ?? 'target/release/xiti';

export const xiti = (args, input) =>
  execFileSync(XITI, args, { input, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 28 });

export const SLUGS = xiti(['list'])
  .trim()
  .split('\n')
  .map((line) => line.split('\t')[0]);
export const TOOLS = ['xiangqi-mate', 'xiangqi-perft', 'riichi-points', 'riichi-replay'];
export const EXERCISES = SLUGS.filter((slug) => !TOOLS.includes(slug));
/** Every address that names a page. */
export const PAGES = ['', ...SLUGS, 'riichi-game', 'radix-sort/check'];
export const LANGUAGES = ['en', 'zh-Hant', 'zh-Hans'];
