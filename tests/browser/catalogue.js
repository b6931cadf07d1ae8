// The pages under test come from the built command, so a new exercise is tested without being listed here.

import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';

import { PAGES as FOLDERS, SCRATCHPAD, fileOf } from '../../scripts/site/pages.js';

const XITI = process.env.XITI ?? 'target/debug/xiti';

export const xiti = (args, input) =>
  execFileSync(XITI, args, { input, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 28 });

export const SLUGS = xiti(['list'])
  .trim()
  .split('\n')
  .map((line) => line.split('\t')[0]);
/** Those that a course sets, which have a lesson and a Check tab. */
export const EXERCISES = SLUGS.filter((slug) => existsSync(fileOf(slug, 'skeleton.c')));
/** Games and the scratchpad too, which the command does not answer. */
export const CATALOGUE = [SCRATCHPAD, ...FOLDERS].map(({ slug }) => slug);
/** Every address that names a page. */
export const PAGES = ['', ...CATALOGUE, `${EXERCISES[1]}/check`];
export const LANGUAGES = ['en', 'zh-Hant', 'zh-Hans'];
