// The budgets of the download and the first screen, shared by their tests and the benchmark.

import fs from 'node:fs';
import { gzipSync } from 'node:zlib';

export const BUDGET = 350_000;
/** How far down each screen, in pixels, the picture and the output may start. */
export const SCREENS = [
  { width: 1280, height: 720, picture: 260, output: 640 },
  { width: 390, height: 844, picture: 320, output: 1600 },
];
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
