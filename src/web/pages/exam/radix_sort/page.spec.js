import {
  actAtOnce,
  button,
  expect,
  expectAccessible,
  expectFieldsToKeepFocus,
  expectOutput,
  open,
  test,
} from '#tests/support.js';

test('cards are added and removed, and land in their bins', async ({ page }) => {
  await open(page, 'radix-sort');
  await page.getByRole('button', { name: 'Remove 23' }).click();
  await page.getByLabel('New number').fill('8');
  await page.keyboard.press('Enter');
  await expect(page.locator('#input')).toHaveValue('37 43 20 15 8\n');
  await expectOutput(page, 'After pass 1 :\n20 43 15 37 8\nAfter pass 2 :\n8 15 20 37 43\n');
  await expect(page.getByRole('group', { name: 'Bin 0' }).locator('.radix-card')).toHaveText(['20', '08']);
});

test("the exam's tables are marked at once, and the lost zero is shown", async ({ page }) => {
  await open(page, 'radix-sort');
  await page.getByText("The exam's questions").click();
  const key = page.getByLabel('key of 37').first();
  const mark = page
    .locator('.radix-blank', { has: page.getByLabel('key of 37') })
    .first()
    .getByRole('status');
  await key.fill('3');
  await expect(mark).toHaveText('not yet right');
  await key.fill('7');
  await expect(mark).toHaveText('right');
  await page.getByLabel('Show the answers').check();
  await expect(page.getByLabel("that loop's body")).toHaveValue('100');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Add a 0 and see' }).click();
  await expect(page.getByText('it ends with 15 20 23 37 43 0 instead of 0 15 20 23 37 43')).toBeVisible();
});

test('presses that come before a redraw all count', async ({ page }) => {
  await open(page, 'radix-sort', { in: '1 2 3' });
  await actAtOnce(page, button(page, 'Remove 3'), button(page, 'Remove 3'), button(page, 'Remove 1'));
  await expect(page.locator('#input')).toHaveValue('2\n');
});

test('a field keeps the focus, whatever is typed in it', async ({ page }) => {
  await expectFieldsToKeepFocus(page, 'radix-sort');
});
