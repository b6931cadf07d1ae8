import { actAtOnce, expect, open, test } from '#tests/support.js';

test('a seeded game is played, undone and replayed', async ({ page }) => {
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

test('the simulation closes in on the exact odds', async ({ page }) => {
  await open(page, 'six-boxes');
  await page.getByRole('button', { name: 'Play 100,000 games' }).click();
  await expect(page.locator('#simulated')).toContainText(/of 100000 games \(4[234]\.\d\d%\)/);
});

test('presses that come before a redraw all count', async ({ page }) => {
  await open(page, 'six-boxes', { in: '' });
  const roll = (face) => page.getByRole('button', { name: `Roll a ${face}:` });
  await actAtOnce(page, roll(2), roll(1), roll(1), roll(1), roll(3));
  await expect(page.locator('#input')).toHaveValue('2 1 1 1\n');
});
