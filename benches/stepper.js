// See stepper.sh.

import { readFileSync } from 'node:fs';

import { chromium } from '@playwright/test';

import { serve } from '../scripts/site/serve.js';
import { rightProgram } from '../tests/browser/checker.js';
import { lastStep, seek, stepThrough } from '../tests/browser/stepper.js';
import { openPeer, timeBareBuild, timePlainBuild } from './builds.js';
import { median } from './median.js';
import { residentMib } from './resident.js';

const [WARMING, RUNS, PRESSES] = [2, 7, 101];
/** As fast as a key repeats. */
const MILLISECONDS_BETWEEN_PRESSES = 33;

const read = (file) => readFileSync(file, 'utf8');
const inMain = (globals, body) => `#include <stdio.h>\n${globals}\nint main(void) {\n${body}\n}\n`;
const sum = (turns) => inMain('', `long sum = 0;\nfor (int i = 0; i < ${turns}; i++)\nsum += i;`);
const TABLE = inMain(
  'int ways[1000][1000];',
  'for (int n = 0; n < 5; n++)\nfor (int i = 1; i < 1000; i++)\nfor (int j = 1; j < 1000; j++)\n' +
    'ways[i][j] = (ways[i - 1][j] + ways[i][j - 1] + 1) % 1000;',
);
const FIBONACCI = inMain(
  'int f(int n) {\nif (n < 2)\nreturn n;\nreturn f(n - 1) + f(n - 2);\n}',
  'printf("%d", f(31));',
);
const SHORT = [
  ['calendar', rightProgram('calendar'), '2024 2'],
  [
    'list and tree',
    read('tests/stepping/heap/main.c'),
    Array.from({ length: 30 }, (_, at) => ((at + 1) * 17) % 31).join(' '),
  ],
  ['calendar, C++', read('tests/programs/correct/calendar--stringstream.cpp'), '2024 2'],
];
const LONG = [
  ['sum', sum(5e6), ''],
  ['table', TABLE, ''],
  ['recursion', FIBONACCI, ''],
];

const { url, server } = await serve('dist', 0);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ['--disable-gpu'] });
const page = await browser.newPage({ baseURL: url, serviceWorkers: 'block' });
const [peer, session] = [await openPeer(browser), await browser.newBrowserCDPSession()];
const print = (name, ...columns) =>
  console.log(name.padEnd(14) + columns.map((value) => String(value).padStart(10)).join(''));

/** Milliseconds from a press, a key or a seek until what `done` selects has been drawn anew and laid out. */
const time = (act, done) =>
  page.evaluate(
    ([{ press, key, step }, done]) =>
      new Promise((resolve) => {
        const start = performance.now();
        const observer = new MutationObserver(() => {
          if (!document.querySelector(done)?.getBoundingClientRect()) return;
          observer.disconnect();
          resolve(performance.now() - start);
        });
        observer.observe(document.body, { subtree: true, childList: true, attributes: true });
        if (press) document.querySelector(press).click();
        else if (key) document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
        else
          Object.assign(document.querySelector('#step'), { value: step }).dispatchEvent(
            new InputEvent('input', { bubbles: true }),
          );
      }),
    [act, done],
  );
const at = (step) => `#trace[data-step="${step}"]`;

async function fresh() {
  await page.goto('about:blank');
  await page.goto('./#/c');
}

console.log(
  `From the press to the first step, for a new program: medians of ${RUNS}, in ms. The target is 2 plain builds.`,
);
print('program', 'stepping', 'plain', 'ratio', 'bare', 'ratio');
for (const [name, source, input] of SHORT) {
  await fresh();
  await page.locator('#own-input').fill(input);
  const runs = [];
  for (const program = [source, name.endsWith('C++')]; runs.length < WARMING + RUNS;) {
    await page.locator('#source').fill(`${source}\nconst char *run = "${runs.length}";`);
    const stepping = await time({ press: '#debug' }, `${at(0)}:not([data-old])`);
    runs.push([stepping, await timePlainBuild(peer, ...program), await timeBareBuild(page, ...program)]);
  }
  const [stepping, ...builds] = [0, 1, 2].map((column) =>
    median(runs.slice(WARMING).map((times) => times[column])),
  );
  print(
    name,
    stepping.toFixed(),
    ...builds.flatMap((build) => [build.toFixed(), (stepping / build).toFixed(2)]),
  );
}

console.log('\nMedians in ms. The targets are a frame (17) for a step, and 10 runs for a seek.');
print('program', 'steps', 'forward', 'back', 'slowest', 'run', 'seek', 'ratio');
for (const [name, source, input] of [...SHORT, ...LONG]) {
  await fresh();
  await stepThrough(page, source, input);
  const [last, runs, seeks] = [await lastStep(page), [], []];
  for (let run = 0; run < WARMING + RUNS; run++) {
    await page.waitForTimeout(200 + 3 * (seeks.at(-1) ?? 0));
    runs.push(await time({ press: '#run' }, '#run-verdict[data-state=pass]'));
    // Near the end, where a seek costs most; and from the start, so that it is not at hand.
    await seek(page, 0);
    await page.waitForTimeout(200);
    seeks.push(await time({ step: last - 2 - run }, at(last - 2 - run)));
  }
  let step = Math.max(0, last - 2 * PRESSES);
  await seek(page, step);
  const walks = [];
  for (const [key, way] of [
    ['ArrowRight', 1],
    ['ArrowLeft', -1],
  ]) {
    const times = [];
    while (times.length < PRESSES) {
      await page.waitForTimeout(MILLISECONDS_BETWEEN_PRESSES);
      times.push(await time({ key }, at((step += way))));
    }
    walks.push(times);
  }
  const [run, sought] = [runs, seeks].map((times) => median(times.slice(WARMING)));
  const figures = [...walks.map(median), Math.max(...walks.flat()), run, sought, sought / run];
  print(name, last, ...figures.map((figure) => figure.toFixed(1)));
}

console.log('\nResident memory in MiB, after 20 seeks across a run.');
for (const turns of [5e3, 5e5, 5e6, 25e6]) {
  await fresh();
  await stepThrough(page, sum(turns));
  const last = await lastStep(page);
  for (let part = 1; part <= 20; part++) await seek(page, Math.floor((last * part) / 20));
  print(String(last), await residentMib(session));
}
await browser.close();
server.close();
