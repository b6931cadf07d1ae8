// See marking.sh.

import { chromium } from '@playwright/test';

import { serve } from '../scripts/site/serve.js';
import { planted, rightProgram, visit } from '../tests/browser/checker.js';
import { column, fromMoodle, handIn, untilMarked } from '../tests/browser/marking.js';
import { SITE } from '../tests/browser/packed.js';
import { median } from './median.js';
import { residentMib } from './resident.js';
import { timeVerdict } from './verdict.js';

const SLUG = 'calendar';
const STUDENTS = Number(process.env.STUDENTS ?? 100);
const STRETCHES = Math.min(5, STUDENTS);

const right = rightProgram(SLUG);
const bugs = planted.filter(({ slug }) => slug === SLUG);
/** Every other one is wrong. Its string makes each another program, of which nothing is remembered. */
function program(at) {
  const bug = at % 2 === 1 ? bugs[(at >> 1) % bugs.length] : undefined;
  return `${bug ? right.replace(bug.right, () => bug.wrong) : right}\nconst char *student = "${at}";\n`;
}
const programs = Array.from({ length: STUDENTS }, (_, at) => program(at));
const asClass = (sources) => fromMoodle(sources.map((source, at) => [`Student ${at}`, at + 1, source]));

const { url, server } = await serve(SITE, 0);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ['--disable-gpu', '--js-flags=--wasm-enforce-bounds-checks'],
});
const session = await browser.newBrowserCDPSession();
const newPage = () => browser.newPage({ baseURL: url, serviceWorkers: 'block' });

async function timeCheck(page, source) {
  await page.locator('#source').fill(source);
  return timeVerdict(page);
}

async function checkEach() {
  const [page, checks] = [await newPage(), []];
  await visit(page, SLUG);
  await timeCheck(page, right);
  for (const source of programs) checks.push(await timeCheck(page, source));
  await page.close();
  return checks;
}

async function markAll() {
  const [page, samples] = [await newPage(), []];
  await page.goto(`./#/${SLUG}/mark`);
  await handIn(page, asClass([right]));
  await untilMarked(page);
  const start = performance.now();
  await handIn(page, asClass(programs));
  await page.locator('#marks:not([data-done])').waitFor();
  const ended = untilMarked(page, 0).then(() => performance.now() - start);
  let time;
  while (time === undefined) {
    samples.push({ done: await page.locator('tr[data-student]').count(), size: await residentMib(session) });
    time = await Promise.race([ended, page.waitForTimeout(500)]);
  }
  const cores = await page.evaluate(() => navigator.hardwareConcurrency);
  return { time, samples, cores, states: await column(page, 'state') };
}

const checks = await checkEach();
const { time, samples, cores, states } = await markAll();
const passes = (all) => all.map((state) => state === 'pass').join();
if (passes(states) !== passes(checks.map(({ state }) => state)) || states.includes('unmarked'))
  throw new Error(`Marking and checking disagree: ${states}`);

const line = (...columns) => console.log(columns.map((value) => String(value).padStart(9)).join(''));
const single = checks.reduce((sum, check) => sum + check.time, 0) / STUDENTS;
const failing = states.filter((state) => state !== 'pass').length;
console.log(`${STUDENTS} different programs for ${SLUG}, ${failing} of them wrong, on ${cores} cores.`);
console.log('Mean ms for each, with one compiler warm. The target is a ratio of at most 1.');
line('checked', 'marked', 'ratio');
line(single.toFixed(), (time / STUDENTS).toFixed(), (time / STUDENTS / single).toFixed(2));
console.log('\nResident memory in MiB while marking.');
line('students', 'median', 'most');
for (let stretch = 0; stretch < STRETCHES; stretch++) {
  const [from, to] = [stretch, stretch + 1].map((at) => Math.round((at * STUDENTS) / STRETCHES));
  const sizes = samples.filter(({ done }) => from <= done && done < to).map(({ size }) => size);
  if (sizes.length > 0) line(to, median(sizes), Math.max(...sizes));
}
await browser.close();
server.close();
