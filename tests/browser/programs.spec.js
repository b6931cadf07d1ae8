// Every program of tests/programs gets the verdict that it states.

import { readdirSync } from 'node:fs';

import { programsIn, surprises } from './programs.js';
import { expect, test } from './support.js';

/** Loading the compiler takes as long as several checks. */
const AT_A_TIME = 25;

const kinds = readdirSync('tests/programs', { withFileTypes: true }).filter((entry) => entry.isDirectory());
const folders = process.env.PROGRAMS
  ? [process.env.PROGRAMS]
  : kinds.map(({ name }) => `tests/programs/${name}`);

for (const folder of folders) {
  const programs = programsIn(folder);
  for (let start = 0; start < programs.length; start += AT_A_TIME) {
    test(`${folder}, from ${start + 1}`, async ({ page }) => {
      test.setTimeout(600_000);
      const found = [];
      for (const program of programs.slice(start, start + AT_A_TIME))
        found.push(...(await surprises(page, program)));
      expect(found).toEqual([]);
    });
  }
}
