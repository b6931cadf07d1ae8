// Programs that state their own verdict. tests/programs/README.md has the form.

import { readFileSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';

import { press, visit } from './checker.js';
import { openSteps } from './stepper.js';

function read(location) {
  const [slug, name] = path.basename(location).split('--');
  const paths = statSync(location).isDirectory()
    ? readdirSync(location).map((file) => path.join(location, file))
    : [location];
  const files = paths.map((file) => ({ name: path.basename(file), text: readFileSync(file, 'utf8') }));
  const stated = (key) =>
    files.flatMap(({ text }) =>
      [...text.matchAll(new RegExp(`^// ${key}: (.*)`, 'gm'))].map((match) => match[1]),
    );
  const [states, fault] = stated('expect')[0].split(' fault=');
  const marked = files
    .map(({ text }) => text.split('\n').findIndex((line) => line.endsWith('// <-')) + 1)
    .find(Boolean);
  return {
    slug,
    name,
    files,
    states: states.split('|'),
    fault,
    line: marked,
    shows: stated('shows'),
    says: stated('says'),
  };
}

export const programsIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.includes('--'))
    .map((name) => read(path.join(folder, name)));

/** Opens the files in an untouched draft. The compiler stays loaded. */
export async function openProgram(page, { slug, files }) {
  await page.goto(`./#/${slug}`);
  await page.locator('#source').waitFor({ state: 'detached' });
  await page.evaluate(() => localStorage.clear());
  await visit(page, slug);
  const starter = await page.locator('#source').inputValue();
  const chosen = files.map(({ name, text }) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) }));
  await page.locator('input[type=file]').first().setInputFiles(chosen);
  await page.waitForFunction((starter) => document.querySelector('#source').value !== starter, starter);
}

/** Why? builds the program again, for stepping. It must meet the same fault, and open on its line. */
async function unexplained(page, line) {
  const said = await page.locator('#verdict .check-diagnostics p').first().textContent();
  await openSteps(page, '#why');
  const [opened, caption] = [
    await page.locator('#trace').getAttribute('data-line'),
    await page.locator('#say').textContent(),
  ];
  return (opened !== line || !caption.includes(said)) && `Why? opens line ${opened}, and says ${caption}`;
}

/** Checks a program, and gives all that is not as it states. */
export async function surprises(page, program) {
  await openProgram(page, program);
  const verdict = page.locator('#verdict');
  const state = await press(page);
  const [fault, line] = await Promise.all(
    ['data-fault', 'data-line'].map((name) => verdict.getAttribute(name)),
  );
  const [text, shown] = [
    await verdict.textContent(),
    (await verdict.locator('.printout').allTextContents()).slice(0, 2).join(),
  ];
  const found = [
    !program.states.includes(state) && `state ${state}`,
    fault !== (program.fault ?? null) && (program.fault || state === 'pass') && `fault ${fault}`,
    program.line && Number(line) !== program.line && `line ${line}, not ${program.line}`,
    ...program.shows.map((part) => !shown.includes(part) && `does not show ${part}`),
    ...program.says.map((part) => !text.includes(part) && `does not say ${part}`),
    fault && (await unexplained(page, line)),
  ].filter(Boolean);
  return found.length > 0 ? [`${program.slug}--${program.name}: ${found.join('; ')}\n${text}`] : [];
}
