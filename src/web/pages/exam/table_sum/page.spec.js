import {
  actAtOnce,
  expect,
  expectAccessible,
  expectFieldsToKeepFocus,
  expectLinkToCarryState,
  open,
  test,
} from '#tests/support.js';

test('the grids and the text follow each other', async ({ page, browser }) => {
  await open(page, 'table-sum');
  const cell = page.getByLabel('row 1, column 2 of table 1');
  await cell.fill('');
  await expect(page.locator('#error')).toContainText('Still needed: row 1, column 2 of table 1');
  await cell.pressSequentially('-40');
  await expect(page.locator('#output')).toContainText('1 -39 3 5');
  await expectLinkToCarryState(page, browser);

  await page.locator('#input').fill('7 '.repeat(32));
  await expect(cell).toHaveValue('7');
  await expectAccessible(page);
});

test('presses that come before a redraw all count', async ({ page }) => {
  await open(page, 'table-sum', { in: '' });
  const cell = (column) => page.getByLabel(`row 1, column ${column} of table 1`);
  await actAtOnce(page, [cell(1), '5'], [cell(2), '6']);
  await expect(page.locator('#input')).toHaveValue('5 6\n');
});

test('a field keeps the focus, whatever is typed in it', async ({ page }) => {
  await expectFieldsToKeepFocus(page, 'table-sum');
});
