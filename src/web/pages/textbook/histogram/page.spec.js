import {
  actAtOnce,
  button,
  expect,
  expectAccessible,
  expectLinkToCarryState,
  expectOutput,
  expectToFitSmallPhone,
  open,
  test,
} from '#tests/support.js';

test('votes are cast and taken back, group by group', async ({ page, browser }) => {
  await open(page, 'histogram', { in: '' });
  const [first, second] = [1, 2].map((group) => page.getByRole('group', { name: `Group ${group}` }));
  for (const score of [2, 2, 5]) await button(first, `Vote ${score}`).click();
  await expectOutput(page, '  *\n  *     *\n1 2 3 4 5\n');
  await expect(first.getByRole('img', { name: 'Score 2: 2 votes' })).toBeVisible();

  await button(page, 'Add a group').click();
  await expect(page.locator('#error')).toContainText('Group 2 has no votes yet');
  await button(second, 'Vote 1').press('Enter');
  await button(first, 'Take back a vote for 5').press('Enter');
  await expect(button(first, 'Take back a vote for 5')).toBeFocused();
  await expect(page.locator('#input')).toHaveValue('2\n2\n2 2\n1\n1\n');
  await expectLinkToCarryState(page, browser);
  await expectAccessible(page);

  await button(page, 'Remove group 1').click();
  await expectOutput(page, '*\n1 2 3 4 5\n');
  await page.locator('#input').fill(`1 20 ${'3 '.repeat(20)}`);
  await expect(button(first, 'Vote 3')).toBeDisabled();
});

test('the largest input fits a 320 px screen', async ({ page }) => {
  await expectToFitSmallPhone(page, 'histogram', `9 ${`20 ${'3 '.repeat(20)}`.repeat(9)}`, 30);
});

test('presses that come before a redraw all count', async ({ page }) => {
  await open(page, 'histogram', { in: '1 1 3' });
  const back = button(page, 'Take back a vote for 3');
  await actAtOnce(page, button(page, 'Vote 1'), button(page, 'Vote 2'), back, back);
  await expect(page.locator('#input')).toHaveValue('1\n2\n1 2\n');
});
