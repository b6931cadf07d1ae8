import { spawnSync } from 'node:child_process';
import fs from 'node:fs';

import { chromium } from '@playwright/test';

import { serve } from '../scripts/site/serve.js';
import { bareHost } from '../tests/browser/bare-host.js';
import { EXERCISES, LANGUAGES, SLUGS } from '../tests/browser/catalogue.js';
import { check, rightProgram } from '../tests/browser/checker.js';
import { SCREENS, bytesToAnswer, offlineBytes } from '../tests/browser/measure.js';

const EDITS = 21;
const { url, server } = await serve('dist', 0);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ['--disable-gpu'] });
const hosts = [];
const kilobytes = (bytes) => Math.round(bytes / 1000);

async function inFreshProfile(measure, device = {}) {
  const context = await browser.newContext({ serviceWorkers: 'block', ...device });
  const figures = await measure(await context.newPage());
  await context.close();
  return figures;
}

async function freshHost() {
  hosts.push(await bareHost());
  return hosts.at(-1);
}

/** The page's first two samples that differ in output. */
async function twoSamples(page) {
  const states = [];
  for (const button of await page.locator('.samples button').all()) {
    await button.click();
    await page.waitForTimeout(300);
    await page.locator('.working').waitFor({ state: 'detached' });
    const [input, output] = [
      await page.locator('#input').inputValue(),
      await page.locator('#output').textContent(),
    ];
    if (states.every((state) => state.output !== output)) states.push({ input, output });
    if (states.length === 2) break;
  }
  return states;
}

/** The sample with one digit changed, the first that gives another proper answer. */
function withDigitChanged(slug, sample) {
  for (const { index } of sample.input.matchAll(/\d/g)) {
    for (let digit = 0; digit < 10; digit++) {
      const input = sample.input.slice(0, index) + digit + sample.input.slice(index + 1);
      const { status, stdout: output } = spawnSync('target/release/xiti', [slug], {
        input,
        encoding: 'utf8',
      });
      if (status === 0 && output !== sample.output && !/Unreasonable|^-1$/m.test(output))
        return { input, output };
    }
  }
}

/** The median time from an `input` event to the new output, laid out, going to and fro between two inputs. */
async function editMilliseconds(page, states) {
  return page.evaluate(
    async ([states, edits]) => {
      const area = document.querySelector('#input');
      const printed = () => document.querySelector('#output').textContent;
      const times = [];
      for (let edit = 0; edit < edits; edit++) {
        const { input, output } = states[edit % 2];
        await new Promise((resolve) => setTimeout(resolve, 60));
        const start = performance.now();
        await new Promise((resolve) => {
          const watch = new MutationObserver(() => printed() === output && resolve(watch.disconnect()));
          watch.observe(document.body, { childList: true, characterData: true, subtree: true });
          area.value = input;
          area.dispatchEvent(new InputEvent('input', { bubbles: true }));
        });
        document.body.getBoundingClientRect();
        times.push(performance.now() - start);
      }
      return Math.round(times.sort((a, b) => a - b)[edits >> 1]);
    },
    [states, EDITS],
  );
}

/** The longest task from opening `text` as a file until its answer or refusal has been drawn. */
async function longestPause(page, slug, text) {
  await page.goto(`${url}#/${slug}`);
  await page.locator('#output:not(:empty)').waitFor();
  const before = await page.locator('#input').inputValue();
  await page.evaluate(() => {
    window.longest = 0;
    new PerformanceObserver(
      (tasks) =>
        (window.longest = Math.max(window.longest, ...tasks.getEntries().map(({ duration }) => duration))),
    ).observe({ type: 'longtask' });
  });
  // From a path, since a buffer would be unpacked by a script in the page.
  fs.writeFileSync('target/bench-input.txt', text);
  await page.locator('.text-box input[type=file]').setInputFiles('target/bench-input.txt');
  await page.waitForFunction(
    (before) => document.querySelector('#input').value !== before && !document.querySelector('.working'),
    before,
    { timeout: 120_000 },
  );
  await page.waitForTimeout(1200);
  return page.evaluate(() => window.longest);
}

/** How far down the picture and the output start, at most, over every exercise and language. */
async function firstScreen(page) {
  const lowest = { picture: 0, output: 0 };
  for (const slug of EXERCISES)
    for (const lang of LANGUAGES) {
      await page.goto('about:blank');
      await page.goto(`${url}#/${slug}?lang=${lang}`);
      await page.locator('#output:not(:empty)').waitFor();
      const top = async (part) => Math.round((await page.locator(part).boundingBox()).y);
      lowest.picture = Math.max(lowest.picture, await top('.picture'));
      lowest.output = Math.max(lowest.output, await top('#output'));
    }
  return lowest;
}

const screens = {};
for (const { width, height } of SCREENS)
  screens[`${width}×${height}`] = await inFreshProfile(firstScreen, {
    viewport: { width, height },
    hasTouch: true,
  });
console.table(screens);

const pages = {};
for (const slug of SLUGS) {
  pages[slug] = await inFreshProfile(async (page) => {
    const { page: own, workers } = await bytesToAnswer(page, await freshHost(), `#/${slug}`);
    const [first, second] = await twoSamples(page);
    const edited = withDigitChanged(slug, first);
    return {
      'kB to answer': kilobytes(own),
      'kB of workers': kilobytes(workers),
      'new input ms': await editMilliseconds(page, [first, second]),
      'one digit ms': edited && (await editMilliseconds(page, [edited, first])),
    };
  });
}
console.table(pages);

/** What a bare host sends from opening `hash` until `finish` has ended. */
const kilobytesUntil = (hash, finish) =>
  inFreshProfile(async (page) => {
    const host = await freshHost();
    await page.goto(host.url + hash);
    await finish(page);
    return kilobytes(host.bytes());
  });
const shows = (part) => (page) => page.locator(part).first().waitFor();
const lessons = [];
for (const slug of EXERCISES) lessons.push(await kilobytesUntil(`#/${slug}?step=1`, shows('#say')));
console.table({
  'a lesson, least': Math.min(...lessons),
  'a lesson, most': Math.max(...lessons),
  catalogue: await kilobytesUntil('#/', (page) => page.waitForLoadState('networkidle')),
  'Check tab': await kilobytesUntil('#/calendar/check', shows('.pce-line')),
  'first weeks: a sample': await kilobytesUntil('#/own?first=bus-fare', shows('#output:not(:empty)')),
  'first weeks: any input': await kilobytesUntil(
    '#/own?first=hidden-name&in=hello',
    shows('#output:not(:empty)'),
  ),
  'first verdict': await kilobytesUntil('#/calendar/check', (page) => check(page, rightProgram('calendar'))),
  'kept offline': kilobytes(offlineBytes()),
});

const numbers = (count, bound) =>
  Array.from({ length: count }, (_, at) => ((at * 2654435761) % 4294967291) % bound);
const students = (count) =>
  numbers(count * 6, 16)
    .map((grade, at) => `${grade}${at % 6 === 5 ? '\n' : ' '}`)
    .join('');
const pauses = {};
for (const [name, slug, text] of [
  ['parity-sort, 99 kB (the largest that is edited)', 'parity-sort', numbers(25_000, 1000).join(' ')],
  ['parity-sort, 99 kB on 25,000 lines', 'parity-sort', numbers(25_000, 1000).join('\n')],
  ['parity-sort, 250 kB (the largest in a link)', 'parity-sort', numbers(25_000, 1e9).join(' ')],
  ['parity-sort, 1,000,000 numbers', 'parity-sort', numbers(1e6, 2e9).join(' ')],
  ['gsat, 6,500 students (the most that are edited)', 'gsat', students(6500)],
  ['gsat, 2,000,000 students', 'gsat', students(2e6)],
  ['six-boxes, 999,996 rolls', 'six-boxes', '1 2 3 4 5 6 '.repeat(166_666)],
  ['derivative, degree 255', 'derivative', `255\n${'-2147483648 '.repeat(256)}\n`.repeat(2)],
  ['calendar, 32 MiB of blank lines', 'calendar', `2019${'\n'.repeat((32 << 20) - 5)}9`],
]) {
  const longest = await inFreshProfile((page) => longestPause(page, slug, text));
  pauses[name] = { 'longest task ms': longest || 'under 50' };
}
console.table(pauses);

await browser.close();
server.close();
hosts.forEach((host) => host.close());
