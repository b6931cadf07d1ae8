// `#/c`: running, its examples, its links and the projector.

import { press } from './checker.js';
import { openSteps, seek, settled } from './stepper.js';
import { button, expect, expectAccessible, open, test } from './support.js';

const run = (page) => press(page, '#run', '#run-verdict');

test('every example runs cleanly, and none replaces work unasked', async ({ page }) => {
  await open(page, 'c');
  await page.locator('#source').fill('int main(void) { int n; return n / 2; }');
  expect(await run(page)).toBe('pass');
  await expect(page.locator('#run-verdict')).toHaveAttribute('data-fault', 'unset');
  await expect(page.locator('#why')).toBeVisible();

  await page.locator('#own-input').fill('');
  await button(page, 'Pointers').click();
  await button(page, 'Yes').click();
  const outputs = {
    'An array': '14',
    Pointers: '5 3 3 5',
    Recursion: '120',
    malloc: '5 1 4 1 3',
    'A linked list': '5 1 4 1 3 5',
  };
  for (const [name, output] of Object.entries(outputs)) {
    await button(page, name).click();
    expect(await run(page)).toBe('pass');
    await expect(page.locator('#run-verdict .printout')).toHaveText(output, { useInnerText: true });
    await expect(page.locator('#why, #run-verdict .check-diagnostics')).toHaveCount(0);
  }
  await button(page, 'Earlier version').click();
  await expect(page.locator('#source')).toHaveValue(/n \/ 2/);
});

test('a link carries the program, its input and the step, and runs only after a press', async ({ page }) => {
  await open(page, 'c');
  await button(page, 'Recursion').click();
  await page.locator('#own-input').fill('4');
  await openSteps(page);
  await seek(page, 6);
  await expect(page).toHaveURL(/#\/c\?in=4&debug=6$/);
  await button(page, 'Share').click();
  const link = await page.getByRole('dialog').getByRole('textbox').first().inputValue();

  await open(page, 'c');
  await page.locator('#source').fill('int mine;');
  await page.goto('about:blank');
  const workers = [];
  page.on('worker', (worker) => workers.push(worker));
  await page.goto(link);
  await expect(button(page, 'Run it to step 6')).toBeVisible();
  await expect(page.locator('#source')).toHaveValue('int mine;');
  expect(workers).toEqual([]);
  expect(await openSteps(page)).toBe(6);
  await expect(page.locator('[data-frame] [data-var=n]')).toHaveText(['4', '4', '3', '2']);
  await button(page, 'Yes').click();
  await expect(page.locator('#trace')).not.toHaveAttribute('data-old');
  expect(await openSteps(page)).toBe(0);
});

test('on a projector the steps fill the screen', async ({ page }) => {
  await open(page, 'c');
  await button(page, 'Present').click();
  await page.locator('#debug').click();
  await settled(page);
  await page.keyboard.press('PageDown');
  await expect(page.locator('[data-var=n]')).toHaveText('5');
  await expect(page.locator('#source')).toBeHidden();
  for (const part of ['#step', '.stepper-code', '.stepper-memory', '.printed'])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.locator('#source')).toBeVisible();
});
