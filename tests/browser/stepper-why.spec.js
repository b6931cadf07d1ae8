// Why?, beside a verdict. programs.spec.js presses it for every kind of fault.

import { check, press, rightProgram, visit } from './checker.js';
import { lastStep, openSteps } from './stepper.js';
import { button, expect, expectAccessible, test } from './support.js';

const cell = (page, name) => page.locator(`[data-var="${name}"]`).last();
const current = (page) => page.locator('.stepper-code [aria-current]');

async function why(page, slug, source) {
  await visit(page, slug);
  await check(page, source);
  return openSteps(page, '#why');
}

test('a wrong calendar is followed from its first wrong character back to its cause', async ({ page }) => {
  await visit(page, 'calendar');
  await page.locator('#own-input').fill('2024 7');
  await check(page, rightProgram('calendar').replace(' || year % 400 == 0', ''));
  const step = await openSteps(page, '#why');
  await expect(page.locator('#own-input')).toHaveValue(await page.locator('#counterexample').textContent());
  await expect(page.locator('#verdict')).toHaveAttribute('data-state', 'wrong');
  await expect(page.locator('#say')).toContainText('a line break, where the answer has a space');
  await expect(page.locator('.answer')).toContainText('28 29');
  expect(await page.locator('#printed').textContent()).toMatch(/ 28$/);
  await expect(cell(page, 'length')).toHaveText('28');
  await expectAccessible(page);

  await cell(page, 'length').click();
  await expect(page.locator('#say')).toContainText('month_length has returned 28');
  await button(page, 'To the mistake').click();
  await expect(page.locator('#trace')).toHaveAttribute('data-step', String(step));

  await page.goBack();
  await expect(page.locator('#own-input')).toHaveValue('2024 7');
  await expect(page.locator('#trace')).toHaveCount(0);
});

test('an unset counter is shown unset, even in a loop on one line', async ({ page }) => {
  const source = `#include <stdio.h>
int main(void) {
    int year, month, days, a[2];
    scanf("%d %d", &year, &month);
    for (int m = 1; m <= month; m++)
        days += 30;
    printf("%d\\n", days);
}`;
  await why(page, 'calendar', source);
  await expect(current(page)).toContainText('days += 30');
  await expect(cell(page, 'days')).toHaveAttribute('data-value', '?');
  await expect(page.locator('#say')).toContainText('days is used here, but was never given a value');

  await check(page, source.replace(/m <= month; m\+\+\)\s+days \+= 30/, 'm < 3; m++) a[m] = 30'));
  await openSteps(page, '#why');
  await expect(cell(page, 'm')).toHaveText('2');
  await expect(page.locator('.items > :has(.outside)')).toHaveText('2m');

  await check(page, '#include <stdio.h>\nint main(void) { return 0; }');
  expect(await openSteps(page, '#why')).toBe(await lastStep(page));
  await expect(page.locator('#say')).toContainText('ends without printing the rest');
});

test("a broken list in a function is shown without the steps of Xiti's own main", async ({ page }) => {
  const source = `#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
struct node { int value; struct node *next; };
void myprint(int32_t array[], int32_t size) {
    struct node *head = NULL;
    for (int i = 0; i < size; i++) {
        struct node *fresh = malloc(sizeof *fresh);
        *fresh = (struct node){array[i], head};
        head = fresh;
    }
    for (struct node *p = head; p; p = p->next)
        free(p);
}
`;
  const right = rightProgram('parity-sort');
  await why(
    page,
    'parity-sort',
    `${right.replace('void mysort', 'void unused')}void mysort(int32_t *array, int32_t size) {\n}`,
  );
  await expect(page.locator('#say')).toContainText('Your function leaves things as they are here');
  await expect(page.locator('[data-frame=mysort] [data-var=size]')).toHaveText('2');

  await check(page, source + right.replace('void myprint', 'void unused'));
  await openSteps(page, '#why');
  await expect(current(page)).toContainText('p = p->next');
  await expect(cell(page, 'p')).toHaveAttribute('data-dangling');
  await expect(page.locator('[data-block=freed]')).toHaveText('freed on line 13');
  await button(page, 'First step').click();
  await expect(page.locator('#trace')).toHaveAttribute('data-file', 'main.c');
});

test('compiled-in input and a chosen stack are stepped through too', async ({ page }) => {
  await visit(page, 'gsat');
  await page.locator('#source').fill(rightProgram('gsat'));
  await openSteps(page);
  await expect(cell(page, 'score[0][0]')).toHaveText(/^\d+$/);

  await visit(page, 'stack-overflow');
  await page.locator('#source').fill('int main(void) {\nchar big[20000000];\nbig[0] = 1;\n}');
  expect(await press(page)).toBe('crash');
  await openSteps(page, '#why');
  await expect(page.locator('#say')).toContainText('big');
});
