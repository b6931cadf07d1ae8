// What the tests of teachers' own exercises share.

import { press } from './checker.js';

export const SUM = {
  title: 'Sum of a list',
  statement: 'Read n, then n integers. Print their sum.',
  source: `#include <stdio.h>
int main(void)
{
    int n, secret_total = 0; /* a secret comment */
    scanf("%d", &n);
    for (int i = 0, x; i < n; i++) {
        scanf("%d", &x);
        secret_total += x;
    }
    printf("Sum: %d\\n", secret_total);
    return 0;
}
`,
  format: 'n=1..20\n-100..100{n}',
  sample: '3\n1 2 3',
};

/** Leaves the last number out. */
export const WRONG_SUM = SUM.source.replace('i < n', 'i < n - 1');

/** Goes to a link without a reload, so that the compiler stays loaded. */
export async function goTo(page, hash) {
  const old = await page.locator('main h1').elementHandles();
  await page.goto(`./${hash}`);
  for (const title of old) await title.waitForElementState('hidden');
  await page.locator('main h1').waitFor();
}

/** Fills the fields of `#/new` by their ids, folded or not. */
export async function write(page, fields) {
  await page.locator('#source').waitFor();
  await page.locator('.new-options details').evaluateAll((all) => all.forEach((fold) => (fold.open = true)));
  for (const [id, value] of Object.entries(fields)) {
    const field = page.locator(`#${id}`);
    await (['comparison', 'recursion'].includes(id) ? field.selectOption(value) : field.fill(value));
  }
}

/** Gives the exercise's link, from its `#`. */
export async function publish(page, fields = {}) {
  await write(page, fields);
  if ((await press(page, '#publish')) !== 'pass') throw new Error(await page.locator('#verdict').innerText());
  return page.locator('#exercise-link').getAttribute('href');
}

export const onTab = (link, tab) => link.replace('#/own', `#/own/${tab}`);
