// See check.sh.

import { chromium } from '@playwright/test';

import { serve } from '../scripts/site/serve.js';
import { check, rightProgram, visit } from '../tests/browser/checker.js';
import { median } from './median.js';
import { residentMib } from './resident.js';

const [ROUNDS, CHECKS_A_ROUND] = [6, 25];

const { url, server } = await serve('dist', 0);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ['--disable-gpu'] });
const page = await browser.newPage({ baseURL: url, serviceWorkers: 'block' });
const session = await browser.newBrowserCDPSession();

console.log('\nResident memory in MiB, over checks of different programs in one tab.');
console.log('  checks  median    most');
await visit(page, 'calendar');
for (let round = 1; round <= ROUNDS; round++) {
  const sizes = [];
  while (sizes.length < CHECKS_A_ROUND) {
    const state = await check(page, `${rightProgram('calendar')}\nchar *run = "${round} ${sizes.length}";`);
    if (state !== 'pass') throw new Error(`The verdict was ${state}`);
    sizes.push(await residentMib(session));
  }
  const columns = [round * CHECKS_A_ROUND, median(sizes), Math.max(...sizes)];
  console.log(columns.map((value) => String(value).padStart(8)).join(''));
}
await browser.close();
server.close();
