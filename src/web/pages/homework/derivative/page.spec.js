import {
  actAtOnce,
  expect,
  expectAccessible,
  expectFieldsToKeepFocus,
  expectLinkToCarryState,
  expectNoSidewaysScroll,
  open,
  test,
} from '#tests/support.js';

test('a typed polynomial, the fields and the text follow each other', async ({ page, browser }) => {
  await open(page, 'derivative');
  const whole = page.getByLabel('f(x) as a polynomial');
  await whole.fill('');
  await whole.pressSequentially('3x^2-x+1');
  await expect(page.locator('#input')).toHaveValue('2\n3 -1 1\n2\n1 0 0\n');
  await page.getByLabel('the coefficient of x^1 in f').fill('5');
  await expect(whole).toHaveValue('3x^2 + 5x + 1');
  await page.getByLabel('Lower the degree of g').click();
  await expect(page.locator('#output')).toContainText('g(x): 0');
  await page.getByLabel('Raise the degree of g').click();
  await expect(page.locator('.results mfrac')).toHaveText('3x2−1x2');
  expect(await page.locator('mfrac').evaluate((fraction) => fraction instanceof MathMLElement)).toBe(true);
  await expect(page.getByRole('img', { name: /^Plot of/ })).toHaveCount(2);
  await expectLinkToCarryState(page, browser);

  await whole.fill('2y');
  await whole.blur();
  await expect(page.locator('#stage')).toContainText('but found “2y”');
  await expect(whole).toHaveValue('2y');
  await expectAccessible(page);
});

test('the largest input fits a phone, and its overflow is marked', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const largest = `255\n${'-2147483648 '.repeat(256)}\n`.repeat(2);
  for (const keys of [{}, { step: 14 }, { step: 30 }]) {
    await open(page, 'derivative', { in: largest, ...keys });
    await expect(page.locator('mn.wide').first()).toBeAttached();
    await expectNoSidewaysScroll(page);
  }
});

test('presses that come before a redraw all count', async ({ page }) => {
  await open(page, 'derivative', { in: '1\n2 3\n0\n4' });
  const [raise, constant] = ['Raise the degree of g', 'the coefficient of x^0 in f'].map((name) =>
    page.getByLabel(name),
  );
  await actAtOnce(page, raise, raise, [constant, '7'], page.getByLabel('Lower the degree of f'), [
    constant,
    '8',
  ]);
  await expect(page.locator('#input')).toHaveValue('0\n7\n2\n1 1 4\n');
});

test('a field keeps the focus, whatever is typed in it', async ({ page }) => {
  await expectFieldsToKeepFocus(page, 'derivative');
});
