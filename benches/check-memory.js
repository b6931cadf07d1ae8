// See check.sh.

import { execFileSync } from 'node:child_process';

import { chromium } from '@playwright/test';

import { serve } from '../scripts/site/serve.js';
import { check, rightProgram, visit } from '../tests/browser/checker.js';
import { median } from './median.js';

const [ROUNDS, CHECKS_A_ROUND] = [6, 25];

const { url, server } = await serve('dist', 0);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ['--disable-gpu'] });
const page = await browser.newPage({ baseURL: url, serviceWorkers: 'block' });
const session = await browser.newBrowserCDPSession();

/** The tab's resident memory, its workers' included. */
async function residentMib() {
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const sizes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
  return Math.max(...sizes.trim().split(/\s+/).map(Number)) >> 10;
}

console.log('\nResident memory in MiB, over checks of different programs in one tab.');
console.log('  checks  median    most');
await visit(page, 'calendar');
for (let round = 1; round <= ROUNDS; round++) {
  const sizes = [];
  while (sizes.length < CHECKS_A_ROUND) {
    const state = await check(page, `${rightProgram('calendar')}\nchar *run = "${round} ${sizes.length}";`);
    if (state !== 'pass') throw new Error(`The verdict was ${state}`);
    sizes.push(await residentMib());
  }
  const columns = [round * CHECKS_A_ROUND, median(sizes), Math.max(...sizes)];
  console.log(columns.map((value) => String(value).padStart(8)).join(''));
}
await browser.close();
server.close();
