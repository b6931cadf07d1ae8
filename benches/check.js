// See check.sh.

import { readFileSync } from 'node:fs';

import { chromium } from '@playwright/test';

import { fileOf } from '../scripts/site/pages.js';
import { serve } from '../scripts/site/serve.js';
import { rightProgram, visit } from '../tests/browser/checker.js';
import { openPeer, timeBareBuild, timePlainBuild } from './builds.js';
import { median } from './median.js';
import { timeVerdict } from './verdict.js';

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
const [WARMING, RUNS] = [2, 7];

const { url, server } = await serve('dist', 0);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ['--disable-gpu'] });
const page = await browser.newPage({ baseURL: url, serviceWorkers: 'block' });

const peer = await openPeer(browser);

async function timeCheck() {
  const { state, time } = await timeVerdict(page);
  if (state !== 'pass') throw new Error(await page.locator('#verdict').textContent());
  return time;
}

/** The program as one file, with the header and the `main` that Xiti would supply. */
function whole(slug, source) {
  const text = (name) => readFileSync(fileOf(slug, name), 'utf8');
  const included = source.replace(/#include "(.*)".*/g, (_, name) => text(name));
  return source.includes('int main') ? included : included + text('main.c');
}

const programs = [
  ...SLUGS.map((slug) => [slug, slug, rightProgram(slug)]),
  ['calendar, C++', 'calendar', readFileSync('tests/programs/correct/calendar--stringstream.cpp', 'utf8')],
];

console.log(`Right programs, with the compiler warm: medians of ${RUNS}, in ms.`);
console.log('The target is a verdict in at most 2.5 times a plain build.');
console.log('exercise         lines verdict   plain   ratio    bare   ratio');
for (const [name, slug, source] of programs) {
  await visit(page, 'stack-overflow');
  await visit(page, slug);
  const runs = [];
  for (let run = 0; runs.length < WARMING + RUNS; run++) {
    // Another string makes another program, of which nothing is remembered.
    await page.locator('#source').fill(`${source}\nconst char *run = "${run}";`);
    const program = [whole(slug, source), name !== slug];
    const times = [await timeCheck(), await timePlainBuild(peer, ...program)];
    // A worker that has been retired leaves its successor to be warmed.
    if (page.workers().length === 0) runs.length = 0;
    else runs.push([...times, await timeBareBuild(page, ...program)]);
  }
  const [verdict, ...builds] = [0, 1, 2].map((at) => median(runs.slice(WARMING).map((times) => times[at])));
  const beside = builds.flatMap((build) => [build.toFixed(), (verdict / build).toFixed(2)]);
  const columns = [source.split('\n').length - 1, verdict.toFixed(), ...beside];
  console.log(name.padEnd(14) + columns.map((value) => String(value).padStart(8)).join(''));
}
await browser.close();
server.close();
