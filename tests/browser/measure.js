// The budgets of the download and the first screen, shared by their tests and the benchmark.

import { bytesOf } from './packed.js';

export const ANSWER_BUDGET = 250_000;
/** For a tool's page, without its worker. */
export const TOOL_BUDGET = 275_000;
export const VERDICT_BUDGET = 17_000_000;
/** How far down each screen, in pixels, the picture and the output may start. */
export const SCREENS = [
  { width: 1280, height: 720, picture: 260, output: 640 },
  { width: 390, height: 844, picture: 320, output: 1600 },
];
const WORKERS = /\/(worker|machine|solver|bots|sheets|judge)\.\w+$/;
/** A headless browser does not ask for these. */
const ICONS = ['icon.svg', 'manifest.webmanifest'];

/** The bytes that a bare host sends from opening a link to its answer: the page's own, and its workers'. */
export async function bytesToAnswer(page, host, hash) {
  await page.goto(host.url + hash);
  await page.waitForFunction(() => document.querySelector('#output')?.textContent);
  for (const icon of ICONS) if (!host.sent.has(icon)) await page.request.get(host.url + icon);
  return {
    page: host.bytes((file) => !WORKERS.test(file)),
    workers: host.bytes((file) => WORKERS.test(file)),
  };
}

/** All of the site but the compiler. */
export const offlineBytes = () => bytesOf((file) => !file.startsWith('compiler'));
