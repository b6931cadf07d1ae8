import {
  actAtOnce,
  button,
  expect,
  expectAccessible,
  expectFieldsToKeepFocus,
  expectLinkToCarryState,
  expectOutput,
  open,
  test,
} from '#tests/support.js';

test('cards come and go, and land in their lanes', async ({ page, browser }) => {
  await open(page, 'parity-sort', { in: '7 2 9' });
  await page.getByLabel('Numbers to add').fill('-3 8');
  await page.keyboard.press('Enter');
  await expect(page.locator('#input')).toHaveValue('7 2 9 -3 8\n');
  await page.getByRole('button', { name: 'Remove 9' }).click();
  await expect(page.locator('#input')).toHaveValue('7 2 -3 8\n');
  await expectOutput(page, '8 2 -3 7\n');
  await expect(page.getByRole('group', { name: 'Odds' }).locator('.parity-card')).toHaveText(['-3', '7']);
  await expectLinkToCarryState(page, browser);

  await page.locator('#input').fill('1 two');
  await page.getByRole('button', { name: 'Remove two' }).click();
  await expectOutput(page, '1\n');
});

test('a long list is sorted in the worker and shown a window at a time', async ({ page }) => {
  await open(page, 'parity-sort');
  const numbers = Array.from({ length: 20_000 }, (_, at) => 100_000 + at).join(' ');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'numbers.txt', mimeType: 'text/plain', buffer: Buffer.from(numbers) });
  const evens = page.getByRole('group', { name: 'Evens' });
  await expect(evens.locator('.parity-card').first()).toHaveText('119998', { timeout: 20_000 });
  await page.getByLabel('Evens: position').press('End');
  await expect(evens.locator('.parity-card')).toHaveCount(40);
  await expect(evens.locator('.parity-card').last()).toHaveText('100000');
  await expectAccessible(page);
});

test('the lesson is a bubble sort: neighbours swap, and each pass settles one card', async ({ page }) => {
  await open(page, 'parity-sort', { in: '5 3 1', step: 6, listing: 1, focus: 'anything' });
  const odds = page.getByRole('group', { name: 'Odds' });
  await expect(odds.locator('.parity-card')).toHaveText(['3', '5', '1']);
  await expect(odds.locator('.moved')).toHaveText(['3', '5']);
  await expect(page.locator('.listing [aria-current]')).toContainText('lane[j] = lane[j + 1];');
  await page.locator('#step').fill('8');
  await expect(page.locator('#say')).toContainText('pass 2 of bubble sort');
  await expect(odds.locator('.settled')).toHaveText(['5']);
});

test('presses that come before a redraw all count', async ({ page }) => {
  await open(page, 'parity-sort', { in: '7 2 9' });
  await page.getByLabel('Numbers to add').fill('4');
  await actAtOnce(page, button(page, 'Remove 7'), button(page, 'Add'));
  await expect(page.locator('#input')).toHaveValue('2 9 4\n');
});

test('a field keeps the focus, whatever is typed in it', async ({ page }) => {
  await expectFieldsToKeepFocus(page, 'parity-sort');
});
