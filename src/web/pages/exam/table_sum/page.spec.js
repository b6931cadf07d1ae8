import { expect, expectAccessible, expectLinkToCarryState, open, test } from '#tests/support.js';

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
