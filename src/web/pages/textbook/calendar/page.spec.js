import {
  actAtOnce,
  button,
  expect,
  expectAccessible,
  expectFieldsToKeepFocus,
  expectLinkToCarryState,
  expectToFitSmallPhone,
  open,
  test,
} from '#tests/support.js';

test('the picker and the text follow each other', async ({ page, browser }) => {
  await open(page, 'calendar', { in: '1999年12月' });
  await expect(button(page, 'Dec')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Next month').click();
  await expect(page.locator('#input')).toHaveValue('2000 1\n');
  await button(page, 'Feb').click();
  await expect(page.locator('.month-grid .day')).toHaveCount(29);

  const year = page.getByRole('textbox', { name: 'Year' });
  await year.fill('');
  await expect(page.locator('#error')).toContainText('Still needed: the year');
  await year.pressSequentially('2101');
  await button(page, 'Previous year').click();
  await expect(year).toHaveValue('2100');
  await expect(page.locator('.month-grid .day')).toHaveCount(28);
  await expect(page.locator('#output')).toContainText('FEB. 2100');
  await expectLinkToCarryState(page, browser);
  await expectAccessible(page);

  await page.locator('#input').fill('1 1');
  await expect(button(page, 'Previous month')).toBeDisabled();
});

test('both methods reach the same weekday', async ({ page }) => {
  await open(page, 'calendar', { in: '1899 12', step: 99 });
  await expect(page.locator('.month-first:visible')).toHaveText([/Friday/, /Friday/]);
  await expectAccessible(page);
});

test('the lesson tests the year, counts the leap years and carries the weekday along', async ({ page }) => {
  await open(page, 'calendar', { in: '2100 3', step: 2 });
  const february = page.locator('.month-year li').nth(1);
  await expect(page.locator('.month-tests .month-stage:visible')).toHaveText([/% 4 → 0/, /% 100 → 0/]);
  await expect(february).toContainText('?');
  await page.locator('#step').fill('9');
  await expect(february).toContainText('28');
  await expect(page.locator('.month-row:visible', { hasText: 'multiples' })).toHaveText([
    /\+50/,
    /-2/,
    /\+1/,
  ]);
  await expect(page.locator('.month-year b:visible')).toHaveText(['Fri', 'Mon']);
});

test('the largest input fits a 320 px screen', async ({ page }) => {
  await expectToFitSmallPhone(page, 'calendar', '9999 12', 6);
});

test('presses that come before a redraw all count', async ({ page }) => {
  await open(page, 'calendar', { in: '1999 11' });
  const next = button(page, 'Next month');
  await actAtOnce(page, next, next, button(page, 'Next year'), button(page, 'Mar'));
  await expect(page.locator('#input')).toHaveValue('2001 3\n');
});

test('a field keeps the focus, whatever is typed in it', async ({ page }) => {
  await expectFieldsToKeepFocus(page, 'calendar');
});
