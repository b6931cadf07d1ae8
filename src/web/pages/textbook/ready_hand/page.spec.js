import {
  actAtOnce,
  button,
  expect,
  expectAccessible,
  expectLinkToCarryState,
  expectOutput,
  open,
  test,
} from '#tests/support.js';

const pick = (page, code) => page.getByRole('toolbar').getByRole('button', { name: code });

test('a hand is picked, and each wait is a pair and a meld', async ({ page, browser }) => {
  await open(page, 'ready-hand');
  for (const code of ['5W', '5W', '5W']) await pick(page, code).click();
  await expect(page.locator('#error')).toContainText('1 more tile');
  await expect(pick(page, '5W')).toHaveAccessibleName(/1 left/);
  await pick(page, '6W').click();
  await expectOutput(page, '4W.6W.7W.\n');
  await expect(page.locator('.ready-waits > li')).toHaveText([
    '4W5W5Wpair4W5W6Wrun',
    '6W6W6Wpair5W5W5Wtriplet',
    '7W5W5Wpair5W6W7Wrun',
  ]);
  await expectLinkToCarryState(page, browser);
  await expectAccessible(page);

  await button(page, 'Put back 6W').click();
  await expect(page.locator('#input')).toHaveValue('5W 5W 5W\n');
  await page.locator('#input').fill('1条 9万');
  await expect(button(page, 'Put back 9W')).toBeVisible();
});

test('the keyboard alone picks a hand', async ({ page }) => {
  await open(page, 'ready-hand', { in: '' });
  await pick(page, '1T').focus();
  for (const key of ['Enter', 'Enter', 'ArrowDown', 'Enter', 'ArrowRight', 'Space'])
    await page.keyboard.press(key);
  await expectOutput(page, '3B.\n');
});

test('the lesson strikes out all but the waits, each with its reason', async ({ page }) => {
  await open(page, 'ready-hand', { in: '4B 4B 3T 4T', step: 999 });
  await expect(page.locator('.ready-candidates .won')).toHaveText(['2T', '5T']);
  await expect(page.locator('.ready-candidates .struck')).toHaveCount(25);
  await expect(page.locator('.ready-candidates li').first()).toHaveAttribute('title', 'not in a row');
  await expectAccessible(page);
});

test('presses that come before a redraw all count', async ({ page }) => {
  await open(page, 'ready-hand', { in: '1T' });
  await actAtOnce(page, pick(page, '5W'), pick(page, '6W'), button(page, 'Put back 1T'));
  await expect(page.locator('#input')).toHaveValue('5W 6W\n');
});
