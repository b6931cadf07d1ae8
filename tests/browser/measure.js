// The download budget, shared by its test and the benchmark.

import fs from 'node:fs';
import { gzipSync } from 'node:zlib';

export const BUDGET = 350_000;
const WORKERS = /\/(worker|solver|bots|sheets|judge|runner)(_bg)?\.\w+$/;

/** Gzipped bytes from opening `url` to its answer: the page's own, and those of workers that it called on. */
export async function bytesToAnswer(page, url) {
  const base = url.split('#')[0];
  const files = new Set(['icon.svg', 'manifest.webmanifest']);
  const note = (request) =>
    request.url().startsWith(base) && files.add(request.url().slice(base.length) || 'index.html');
  page.context().on('request', note);
  await page.goto(url);
  await page.waitForFunction(() => document.querySelector('#output')?.textContent);
  page.context().off('request', note);
  const size = (wanted) =>
    [...files]
      .filter(wanted)
      .reduce((sum, file) => sum + gzipSync(fs.readFileSync(`dist/${file}`)).length, 0);
  return { page: size((file) => !WORKERS.test(file)), workers: size((file) => WORKERS.test(file)) };
}
