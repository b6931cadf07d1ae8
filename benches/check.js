// See check.sh.

import { chromium } from '@playwright/test';

import { serve } from '../scripts/site/serve.js';
import { rightProgram, visit } from '../tests/browser/checker.js';

const SLUGS = [
  'table-sum',
  'radix-sort',
  'six-boxes',
  'ready-hand',
  'histogram',
  'calendar',
  'parity-sort',
  'derivative',
  'xiangqi-checks',
  'riichi-yaku',
];
const RUNS = 5;

const { url, server } = await serve('dist', 0);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ['--disable-gpu'] });
const page = await browser.newPage({ baseURL: url, serviceWorkers: 'block' });

/** Milliseconds to the verdict, and of those in Clang and the linker. */
async function timeCheck() {
  const total = await page.evaluate(
    () =>
      new Promise((resolve, reject) => {
        const [verdict, start] = [document.getElementById('verdict'), performance.now()];
        const observer = new MutationObserver(() => {
          const { state } = verdict.dataset;
          if (state === 'running') return;
          observer.disconnect();
          if (state === 'pass') resolve(performance.now() - start);
          else reject(new Error(verdict.textContent));
        });
        observer.observe(verdict, { attributeFilter: ['data-state'] });
        document.getElementById('check').click();
      }),
  );
  const compiling = await page
    .workers()
    .at(-1)
    .evaluate(() => performance.getEntriesByName('compile').reduce((sum, { duration }) => sum + duration, 0));
  return { total, compiling };
}

console.log(
  `Right programs, with the compiler loaded: the median of ${RUNS} checks. The target is a ratio of at most 3.`,
);
console.log('exercise         lines  compile ms  verdict ms  ratio');
for (const slug of SLUGS) {
  // A fresh worker, so that none is replaced among the timed checks.
  await page.goto('about:blank');
  await visit(page, slug);
  await page.locator('#source').fill(rightProgram(slug));
  await timeCheck();
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    // Moving the lines changes the built program, which the browser would otherwise remember.
    await page.locator('#source').fill('\n'.repeat(run + 1) + rightProgram(slug));
    runs.push(await timeCheck());
  }
  const { total, compiling } = runs.sort((a, b) => a.total / a.compiling - b.total / b.compiling)[RUNS >> 1];
  const columns = [
    [rightProgram(slug).split('\n').length - 1, 6],
    [compiling.toFixed(), 12],
    [total.toFixed(), 12],
    [(total / compiling).toFixed(2), 7],
  ];
  console.log(slug.padEnd(16) + columns.map(([value, width]) => String(value).padStart(width)).join(''));
}
await browser.close();
server.close();
