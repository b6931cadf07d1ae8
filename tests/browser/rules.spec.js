// A teacher's rules, and homework.

import { check, planted, press, rightProgram } from './checker.js';
import { SUM, goTo, onTab, publish } from './own.js';
import { openSteps } from './stepper.js';
import { button, expect, expectAccessible, open, showTab, test } from './support.js';

/** SUM's solution, with code above `main` and a statement on its last line but two, which is then line 12. */
const sumWith = (above, statement = '') =>
  `${above}\n${SUM.source.replace('return 0', `${statement} return 0`)}`;
const DOWN = 'int down(int n) { return n ? down(n - 1) : 0; }';
const ODD =
  'int even(int n); int odd(int n) { return n && even(n - 1); } int even(int n) { return !n || odd(n - 1); }';
const IN_CPP = '#include <algorithm>';

/** The link's keys, the program, and the line that breaks a rule: 0 for the whole program, null for none. */
const CASES = [
  ['forbid=qsort', sumWith('#include <stdlib.h>', 'qsort(&n, 0, 4, 0);'), 12],
  ['forbid=qsort', sumWith('#define GO q ## sort', 'GO(&n, 0, 4, 0);'), 12],
  ['forbid=qsort', sumWith('/* qsort(a) */ char *s = "qsort()"; void qsort(void) {}', 'qsort();'), null],
  ['forbid=abs', sumWith('int abs(int); int (*table[])(int) = {abs};', 'table[0](n);'), 12],
  ['forbid=string.h', sumWith('#include <string.h>', 'n = strlen("ab");'), 12],
  ['forbid=string.h', sumWith('/* #include <string.h> */', 'int zeros[99] = {0}; n = zeros[1];'), null],
  ['forbid=isdigit,sqrt', sumWith('#include <ctype.h>', 'n = isdigit(n);'), 12],
  ['forbid=isdigit,sqrt', sumWith('#include <math.h>', 'n = sqrt(4);'), 12],
  ['forbid=std::sort', sumWith(IN_CPP, 'std::sort(&n, &n + 1);'), 12],
  ['forbid=algorithm', sumWith(IN_CPP, 'std::reverse(&n, &n + 1);'), 12],
  ['define=down', sumWith('/* int down(int n) {} */'), 0],
  ['define=down&recursion=required', sumWith(DOWN, 'down(n);'), null],
  ['recursion=required', sumWith(DOWN), 0],
  ['recursion=forbidden', sumWith(ODD, 'odd(n);'), 1],
  ['strict=1', SUM.source.replace('scanf(', 'scanf_s('), 5],
  ['strict=1', SUM.source.replace('int main', 'void main').replace('return 0;', ''), 2],
  ['strict=1', SUM.source.replace('#include <stdio.h>', ''), 5],
  ['strict=1', sumWith('long unused;'), null],
];

test('rules are read from the compiled program', async ({ page }) => {
  await open(page, 'new');
  const link = onTab(await publish(page, SUM), 'check');
  const visit = async (keys) => (await goTo(page, '#/'), goTo(page, `${link}&${keys}`));
  for (const [keys, source, line] of CASES) {
    await visit(keys);
    const state = await check(page, source);
    const [title, at] = [
      await page.locator('#verdict h2').textContent(),
      await page.locator('#verdict').getAttribute('data-line'),
    ];
    const wanted = line === null ? ['pass', 'Passed', 0] : ['compile-error', 'Breaks a rule', line];
    expect.soft([state, title, Number(at)], `${keys}\n${source}`).toEqual(wanted);
  }
  for (const source of [
    SUM.source.replace('scanf', 'printf("n? "); scanf'),
    SUM.source.replace('%d\\n', ' %d\\n'),
  ]) {
    expect(await check(page, source)).toBe('wrong');
  }
  await visit('recursion=required');
  expect(await check(page, SUM.source)).toBe('compile-error');
  expect(await press(page, '#run', '#run-verdict')).toBe('pass');
  await expect(page.locator('#run-verdict')).toContainText('The rules ask for recursion');
});

test('the right program of every exercise passes under strict rules, with what Xiti supplies', async ({
  page,
}) => {
  for (const slug of new Set(planted.map(({ slug }) => slug))) {
    await goTo(page, `#/${slug}/check?strict=1&forbid=bsearch`);
    expect.soft(await check(page, rightProgram(slug)), slug).toBe('pass');
  }
});

test('rules that are set on a Check tab go with its link, through tabs and to the marking', async ({
  page,
}) => {
  await open(page, 'calendar/check');
  await page.getByText('Set it for a class').click();
  await page.locator('#forbid').pressSequentially('printf, qsort');
  await page.getByLabel(/^Strict/).check();
  await page.getByLabel(/^Homework/).check();
  await expectAccessible(page);
  await showTab(page, 'Step through');
  await showTab(page, 'Check my program');
  await expect(page).toHaveURL(/\?forbid=printf%2C%20qsort&strict=1&homework=1$/);
  expect(await check(page, rightProgram('calendar'))).toBe('compile-error');
  await page.getByText('Set it for a class').click();
  await page.locator('#forbid').fill('');
  await expect(page.locator('#verdict')).toContainText('have changed since');
  expect(await press(page)).toBe('pass');
  await openSteps(page);
  await expect(page.locator('#trace')).not.toHaveAttribute('data-old');
  await page.locator('#forbid').fill('qsort');
  await expect(page.locator('#trace')).toHaveAttribute('data-old', 'true');
  await page.locator('#mark').click();
  await expect(page.locator('#rules')).toContainText('Strict');
});

async function expectSolutionsHidden(page, keys) {
  await open(page, 'calendar', { step: 1, listing: 1, ...keys });
  await expect(page.locator('.variables')).toBeVisible();
  await expect(page.locator('.listing')).toHaveCount(0);
  await open(page, 'calendar/check', { bug: 1, ...keys });
  await expect(page.locator('#source')).not.toHaveValue(/% 4/);
  await expect(button(page, 'Find the bug')).toHaveCount(0);
}

test('homework=1 hides listings and Find the bug, and stays in what is shared', async ({ page }) => {
  await expectSolutionsHidden(page, { homework: 1 });
  expect(await press(page)).toBe('wrong');
  await page.getByRole('link', { name: 'See how the answer is worked out' }).click();
  await expect(page.locator('.variables')).toBeVisible();
  await expect(page.locator('.listing')).toHaveCount(0);
  await button(page, 'Share').click();
  for (const text of await page.locator('.copyable textarea').all())
    await expect(text).toHaveValue(/homework=1/);
});

test('the site’s settings make an exercise homework for every visitor', async ({ page }) => {
  const body = '\ufeff# homework: radix-sort\r\nHomework：histogram，Calendar\r\n';
  await page.route('**/settings.txt', (route) => route.fulfill({ body }));
  await expectSolutionsHidden(page, {});
  await open(page, 'radix-sort', { step: 1 });
  await expect(page.locator('.listing')).toBeVisible();
});
