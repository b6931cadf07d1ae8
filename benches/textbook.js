// See textbook.sh. The contenders take turns, so that a busy spell on the machine falls on all of them.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import path from 'node:path';

import { chromium } from '@playwright/test';

import { serve } from '../scripts/site/serve.js';
import { inRelease, packed } from '../tests/browser/packed.js';
import { median } from './median.js';

const ROUNDS = 5;
const EVERY_N = Array.from({ length: 39 }, (_, index) => index + 1);

/**
 * Calls the wasm that the site's worker runs. Loading it counts too.
 * @param {{ script: string, wasm: string, everyN: number[] }} task
 */
async function searchInWasm({ script, wasm, everyN }) {
  const solver = await import(script);
  await solver.default({ module_or_path: await fetch(wasm) });
  return everyN.map((n) => solver.solve_text('flower-numbers', String(n))).join('');
}

/**
 * Types each N into the page and waits for its answer, so the worker's start and the drawing count too.
 * @param {number[]} everyN
 */
async function searchOnThePage(everyN) {
  const input = /** @type {HTMLTextAreaElement} */ (document.querySelector('#input'));
  let printed = '';
  for (const n of everyN) {
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        const list = /** @type {HTMLElement | null} */ (document.querySelector('.flower-list'));
        if (list?.style.getPropertyValue('--n') === String(n)) resolve(observer.disconnect());
      });
      observer.observe(document.body, { subtree: true, childList: true, attributes: true });
      input.value = String(n);
      input.dispatchEvent(new InputEvent('input', { bubbles: true }));
    });
    printed += document.querySelector('#output')?.textContent;
  }
  return printed;
}

const { url, server } = await serve('dist', 0);
const task = {
  script: url + path.relative('dist', inRelease('solver.js')),
  wasm: `${url}solver.wasm`,
  everyN: EVERY_N,
};
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM || undefined,
  args: ['--disable-gpu'],
});
const page = await browser.newPage({ serviceWorkers: 'block' });
const body = packed('solver.bin');
await page.route(task.wasm, (route) => route.fulfill({ body, contentType: 'application/wasm' }));

/**
 * A shell starts programs far more cheaply than Node does.
 * @param {string} command
 * @param {number[]} everyN
 */
function runForEach(command, everyN) {
  const script = `for n in ${everyN.join(' ')}; do echo $n | ${command}; done`;
  return execFileSync('sh', ['-ec', script], { encoding: 'utf8', stdio: 'pipe' });
}

const contenders = [
  { name: 'textbook loop, N = 7', count: 4, search: () => runForEach('target/bench/textbook-loop', [7]) },
  {
    name: 'xiti, N = 1 to 39, a process each',
    count: 88,
    target: 0.15,
    search: () => runForEach('target/release/xiti flower-numbers', EVERY_N),
  },
  { name: 'Chromium, N = 1 to 39', count: 88, target: 1, search: () => page.evaluate(searchInWasm, task) },
  { name: 'the same, typed in and drawn', count: 88, search: () => page.evaluate(searchOnThePage, EVERY_N) },
].map((contender) => ({ ...contender, times: /** @type {number[]} */ ([]) }));

for (let round = 0; round < ROUNDS; round++) {
  await page.goto('about:blank');
  await page.goto(`${url}#/flower-numbers`);
  await page.locator('.flower-list').waitFor();
  for (const { search, count, times } of contenders) {
    const start = performance.now();
    const printed = await search();
    times.push(performance.now() - start);
    assert.equal(printed.trim().split('\n').length, count);
  }
}
await browser.close();
server.close();

/** @param {number[]} times */
console.log(`Flower numbers (median of ${ROUNDS} rounds)`);
for (const { name, times, target } of contenders) {
  const ratio = (median(times) / median(contenders[0].times)).toFixed(3);
  const aim = target ? ` (target: at most ${target})` : '';
  console.log(`  ${name.padEnd(36)}${median(times).toFixed(0).padStart(6)} ms  ${ratio} of the loop${aim}`);
}
