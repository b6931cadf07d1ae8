import { expect, expectAccessible, expectLinkToCarryState, expectOutput, open, test } from './support.js';

test('table-sum: the grids and the text follow each other', async ({ page, browser }) => {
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

test('radix-sort: cards are added and removed, and land in their bins', async ({ page }) => {
  await open(page, 'radix-sort');
  await page.getByRole('button', { name: 'Remove 23' }).click();
  await page.getByLabel('New number').fill('8');
  await page.keyboard.press('Enter');
  await expect(page.locator('#input')).toHaveValue('37 43 20 15 8\n');
  await expectOutput(page, 'After pass 1 :\n20 43 15 37 8\nAfter pass 2 :\n8 15 20 37 43\n');
  await expect(page.getByRole('group', { name: 'Bin 0' }).locator('.radix-card')).toHaveText(['20', '08']);
});

test("radix-sort: the exam's tables are marked at once, and the lost zero is shown", async ({ page }) => {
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

test('six-boxes: a seeded game is played, undone and replayed', async ({ page }) => {
  await open(page, 'six-boxes', { in: '', seed: 2026 });
  await expect(page.locator('#chance')).toHaveText('43.7131%');
  for (let round = 0; round < 2; round++) {
    await page.getByRole('button', { name: 'Roll the die' }).click();
    await expect(page.locator('#input')).toHaveValue('1 6\n');
    await page.getByRole('button', { name: 'Undo' }).click();
    await expect(page.locator('#output')).toContainText('Player to roll.');
  }
  for (let roll = 0; roll < 3; roll++) await page.getByRole('button', { name: 'Roll a 1:' }).click();
  await expect(page.getByText('The computer wins.')).toBeVisible();
  await expect(page.locator('#chance')).toHaveText('0.0000%');
});

test('six-boxes: the simulation closes in on the exact odds', async ({ page }) => {
  await open(page, 'six-boxes');
  await page.getByRole('button', { name: 'Play 100,000 games' }).click();
  await expect(page.locator('#simulated')).toContainText(/of 100000 games \(4[234]\.\d\d%\)/);
});
