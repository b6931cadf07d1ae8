import {
  button,
  expect,
  expectAccessible,
  expectLinkToCarryState,
  expectNoSidewaysScroll,
  expectOutput,
  open,
  test,
} from './support.js';

const pick = (page, code) => page.getByRole('toolbar').getByRole('button', { name: code });

test('ready-hand: a hand is picked, and each wait is a pair and a meld', async ({ page, browser }) => {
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

test('ready-hand: the keyboard alone picks a hand', async ({ page }) => {
  await open(page, 'ready-hand', { in: '' });
  await pick(page, '1T').focus();
  for (const key of ['Enter', 'Enter', 'ArrowDown', 'Enter', 'ArrowRight', 'Space'])
    await page.keyboard.press(key);
  await expectOutput(page, '3B.\n');
});

test('ready-hand: the lesson strikes out all but the waits, each with its reason', async ({ page }) => {
  await open(page, 'ready-hand', { in: '4B 4B 3T 4T', step: 999 });
  await expect(page.locator('.ready-candidates .won')).toHaveText(['2T', '5T']);
  await expect(page.locator('.ready-candidates .struck')).toHaveCount(25);
  await expect(page.locator('.ready-candidates li').first()).toHaveAttribute('title', 'not in a row');
  await expectAccessible(page);
});

test('histogram: votes are cast and taken back, group by group', async ({ page, browser }) => {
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

test('calendar: the picker and the text follow each other', async ({ page, browser }) => {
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

test('calendar: both methods reach the same weekday', async ({ page }) => {
  await open(page, 'calendar', { in: '1899 12', step: 6 });
  await expect(page.locator('.month-stage:last-child .month-result')).toHaveText([/Friday/, /Friday/]);
  await expectAccessible(page);
});

test('flower-numbers: N is set by its controls, and each sum is shown', async ({ page, browser }) => {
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

test('flower-numbers: a chosen number is taken apart', async ({ page }) => {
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

test('flower-numbers: a long search can be cancelled, and reports its progress', async ({ page }) => {
  // Holding the worker's download back makes the search long on any machine.
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.context().route(/solver.*\.wasm/, (route) => held.then(() => route.continue()).catch(() => {}));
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

test('the largest inputs fit a 320 px screen', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const fullSurvey = `9 ${`20 ${'3 '.repeat(20)}`.repeat(9)}`;
  for (const [slug, text, step] of [
    ['histogram', fullSurvey, 30],
    ['calendar', '9999 12', 6],
    ['flower-numbers', 39, 30],
  ]) {
    for (const keys of [{ in: text }, { in: text, step }]) {
      await open(page, slug, keys);
      await expect(page.locator('#output')).not.toBeEmpty();
      await expectNoSidewaysScroll(page);
    }
  }
});
