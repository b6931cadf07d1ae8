// The steps of each program in tests/stepping agree with gdb's. A line `// input: …` gives its input.

import { readFileSync, readdirSync } from 'node:fs';

import { compareWithGdb } from './gdb.js';
import { openSteps, readSteps } from './stepper.js';
import { expect, open, test } from './support.js';

const FOLDER = process.env.STEPPED ?? 'tests/stepping';
const MOST_STEPS = 400;

test('stops and values agree with gdb', async ({ page }, { outputDir }) => {
  test.setTimeout(1_200_000);
  await open(page, 'c');
  for (const program of readdirSync(FOLDER)) {
    const read = (name) => ({ name, text: readFileSync(`${FOLDER}/${program}/${name}`, 'utf8') });
    const files = readdirSync(`${FOLDER}/${program}`).map(read);
    const input = files
      .flatMap(({ text }) => [...text.matchAll(/^\/\/ input: (.*\n)/gm)].map(([, line]) => line))
      .join('');

    await page.evaluate(() => (location.hash = '#/'));
    await page.locator('#source').waitFor({ state: 'detached' });
    await page.evaluate(() => (localStorage.clear(), (location.hash = '#/c')));
    const chosen = files.map(({ name, text }) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(text),
    }));
    await page.locator('input[type=file]').first().setInputFiles(chosen);
    await expect(page.locator('.check-examples [aria-pressed=true]')).toHaveCount(0);
    await page.locator('#own-input').fill(input);
    await openSteps(page);

    const steps = await readSteps(page, MOST_STEPS);
    const { stops, missed, values, differences } = compareWithGdb(
      `${outputDir}/${program}`,
      files,
      input,
      steps,
    );
    console.log(
      `${program}: ${stops - missed.length} of gdb's ${stops} stops, in ${steps.length} steps; ${values} values`,
    );
    expect.soft(missed.length / stops, `${program} lacks ${missed}`).toBeLessThanOrEqual(0.1);
    expect.soft(steps.length / stops, `${program} has steps of its own`).toBeLessThan(1.25);
    expect.soft(values, program).toBeGreaterThan(stops);
    expect.soft(differences, program).toEqual([]);
  }
});
