import {
  actAtOnce,
  button,
  expect,
  expectAccessible,
  expectFieldsToKeepFocus,
  expectLinkToCarryState,
  expectOutput,
  expectToFitSmallPhone,
  open,
  test,
} from '#tests/support.js';

test('N is set by its controls, and each sum is shown', async ({ page, browser }) => {
  await open(page, 'flower-numbers');
  await expect(page.locator('.flower-list > li').first()).toContainText('= 1 + 125 + 27');
  await button(page, 'One digit more').click();
  await expectOutput(page, '1634\n8208\n9474\n');
  await page.getByRole('slider').press('Home');
  await expect(page.locator('.flower-list > li')).toHaveCount(9);
  await page.getByRole('textbox', { name: 'Digits, N' }).fill('14');
  await expectOutput(page, '28116440335967\n');
  await expect(page.locator('.flower-total')).toContainText('28116440335967');
  await expectLinkToCarryState(page, browser);
  await expectAccessible(page);
});

test('a chosen number is taken apart', async ({ page }) => {
  await open(page, 'flower-numbers');
  const chosen = page.getByLabel('A number to take apart');
  await chosen.fill('37');
  await chosen.press('Enter');
  await expect(page.locator('.flower-chooser')).toContainText('exactly 3 digits');
  await chosen.fill('372');
  await chosen.press('Enter');
  await expect(page.locator('#say')).toContainText('To test 372');
  await expect(page).toHaveURL(/focus=372/);
  for (let step = 0; step < 4; step++) await page.keyboard.press('ArrowRight');
  await expect(page.locator('#say')).toContainText('The total is 378');
  await expectAccessible(page);
});

test('a long search can be cancelled, and reports its progress', async ({ page }) => {
  // Holding the worker's download back makes the search long on any machine.
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.context().route(/solver\.bin/, (route) => held.then(() => route.continue()).catch(() => {}));
  await open(page, 'flower-numbers', { in: 39 });
  await button(page, 'Cancel').click();
  await expectOutput(page, '');

  await page.evaluate(() => {
    window.shares = new Set();
    const note = () => window.shares.add(document.querySelector('progress')?.value);
    new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
  });
  release();
  await page.locator('.working button').click();
  await expectOutput(
    page,
    '115132219018763992565095597973971522400\n115132219018763992565095597973971522401\n',
  );
  expect(await page.evaluate(() => [...window.shares].filter(Boolean).length)).toBeGreaterThan(1);
});

test('the largest input fits a 320 px screen', async ({ page }) => {
  await expectToFitSmallPhone(page, 'flower-numbers', '39', 30);
});

test('presses that come before a redraw all count', async ({ page }) => {
  await open(page, 'flower-numbers', { in: '3' });
  await actAtOnce(page, button(page, 'One digit more'), button(page, 'One digit more'));
  await expect(page.locator('#input')).toHaveValue('5\n');
});

test('a field keeps the focus, whatever is typed in it', async ({ page }) => {
  // The field left out opens a lesson on Enter.
  await expectFieldsToKeepFocus(page, 'flower-numbers', 'input[type=text]:not(#chosen)');
});
