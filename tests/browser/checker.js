// What the Check tab's tests share.

import { existsSync, readFileSync } from 'node:fs';

import { PAGES, fileOf } from '../../scripts/site/pages.js';

export const planted = PAGES.flatMap(({ slug }) => {
  const file = fileOf(slug, 'tests/planted.json');
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).map((bug) => ({ slug, ...bug })) : [];
});

/** The listing that Xiti shows, or else the tests' own right answer. */
export function rightProgram(slug) {
  return readFileSync(
    ['listing.c', 'tests/solution.c'].map((file) => fileOf(slug, file)).find(existsSync),
    'utf8',
  );
}

/** Goes to a Check tab without a reload, so that the compiler stays loaded. */
export async function visit(page, slug) {
  const old = await page.locator('#source').elementHandles();
  await page.goto(`./#/${slug}/check`);
  for (const editor of old) await editor.waitForElementState('hidden');
  await page.locator('#source').waitFor();
}

/** Presses a button, and gives the state of its verdict: null where Xiti itself has failed. */
export async function press(page, button = '#check', verdict = '#verdict') {
  await page.locator(button).click();
  const ended = `${verdict}[data-state]:not([data-state=running]), ${verdict}:has(.check-breakdown)`;
  await page.waitForFunction((ended) => document.querySelector(ended), ended, { timeout: 120_000 });
  return page.locator(verdict).getAttribute('data-state');
}

export async function check(page, source) {
  await page.locator('#source').fill(source);
  return press(page);
}
