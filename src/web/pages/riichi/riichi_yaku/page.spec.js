import {
  actAtOnce,
  expect,
  expectAccessible,
  expectLinkToCarryState,
  expectNoSidewaysScroll,
  expectOutput,
  open,
  test,
  tile,
} from '#tests/support.js';

const button = (page, name) => page.locator('#stage').getByRole('button', { name, exact: true });
const score = (...lines) =>
  `The Score is...\n${lines
    .slice(0, -1)
    .map((line) => `    ${line}\n`)
    .join('')}Total: ${lines.at(-1)}\n`;

test('a hand is clicked together, and its link shows the same', async ({ page, browser }) => {
  await open(page, 'riichi-yaku');
  await button(page, 'Clear the hand').click();
  await expect(page.locator('#error')).toContainText('meld 1 of 4');
  await button(page, 'Pair').click();
  await tile(page, '5z').click();
  for (const code of ['1p', '4p', '7p']) await tile(page, code).click();
  await button(page, 'Kan').click();
  await page.getByLabel('as an open group').check();
  await tile(page, '2z').click();
  await page.getByRole('group', { name: "Player's wind" }).getByRole('button', { name: 'South' }).click();
  await tile(page, '7p').click();

  await expect(page.locator('#input')).toHaveValue(
    '1 2 3 0 0\n4 5 6 0 0\n7 8 9 0 0\n29 29 29 29 0 1\n32 32\n7\n1 0\n',
  );
  await expectOutput(
    page,
    score('Half-flush (2 Han)', "Honer: Player's wind (1 Han)", 'Straight (1 Han)', '4 Han'),
  );
  await expect(
    page.getByRole('listitem').filter({ hasText: '123, 456 and 789' }).locator('.tile.lit'),
  ).toHaveCount(9);
  await expectLinkToCarryState(page, browser);

  await button(page, 'Open: change group 4').click();
  await expect(page.locator('#output')).toContainText('Total: 6 Han');
  await button(page, 'Remove 1 pin, 2 pin, 3 pin').click();
  await tile(page, '1m').click();
  await expectOutput(page, score("Honer: Player's wind (1 Han)", '1 Han'));
});

test('the special hands are picked by keyboard', async ({ page }) => {
  await open(page, 'riichi-yaku', { in: '' });
  await button(page, 'Seven pairs').press('Enter');
  await tile(page, '1p').focus();
  for (let pair = 0; pair < 7; pair++) {
    await page.keyboard.press('Enter');
    await expect(page.locator('.riichi-slots .tile')).toHaveCount(2 * pair + 2);
    await page.keyboard.press(pair < 6 ? 'ArrowRight' : 'Home');
  }
  await page.keyboard.press('Space');
  await expectOutput(page, score('Flush (6 Han)', 'Seven pairs (2 Han)', '8 Han'));

  await button(page, 'Thirteen orphans').press('Enter');
  await tile(page, '1p').focus();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await expect(page.locator('#error')).toContainText('winning tile');
  await page.keyboard.press('Enter');
  await expectOutput(page, score('Thirteen orphans 13 wait (2 Yakuman)', '2 Yakuman'));
});

test('the picker follows typing, counts copies and says why a tile is barred', async ({ page }) => {
  await open(page, 'riichi-yaku');
  await page.locator('#input').fill('3 3 3 3 0 0');
  await expect(tile(page, '3p')).toHaveAccessibleName('3: 3 pin, 0 left');
  await tile(page, '1p').press('Enter');
  await expect(page.locator('.tile-picker [role=status]')).toContainText('a fifth 3 pin');
  await expect(page.locator('#input')).toHaveValue('3 3 3 3 0 0');

  await page.locator('#input').fill('8 9 10 0 0');
  await expectOutput(page, score('Unreasonable case', '0 Han'));
  await expect(page.getByText('8 pin, 9 pin, 1 sou make no group')).toBeVisible();
  await page.locator('#input').fill('1 2 35 0 0');
  await expect(page.locator('.mirror mark')).toHaveText('35');
  await expect(page.locator('#error')).toBeEmpty();
});

test('the winning tile may be one of which all four are used', async ({ page }) => {
  await open(page, 'riichi-yaku', { in: '1 1 1 0 0 1 2 3 0 0 4 5 6 0 0 7 8 9 0 0 9 9' });
  await tile(page, '1p').click();
  await expectOutput(page, score('Nine gates nine wait (2 Yakuman)', '2 Yakuman'));
});

test('near misses are explained, on a narrow phone too', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await open(page, 'riichi-yaku', { in: '1 2 3 0 1 4 5 6 0 0 7 8 9 0 0 2 3 4 0 0 8 8 4 1 0' });
  await page.getByText(/near miss/).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'if the hand were closed' })).toContainText(
    'No-points hand',
  );
  await page.getByText('All 35 yaku').click();
  await expect(page.getByRole('row', { name: /^Half-flush/ }).getByRole('cell')).toHaveText([
    '3 han',
    '2 han',
  ]);
  await expect(page.getByRole('row', { name: /^Nine gates nine/ }).getByRole('cell')).toHaveText([
    '2 yakuman',
    'no',
  ]);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test('presses that come before a redraw all count', async ({ page }) => {
  await open(page, 'riichi-yaku', { in: '' });
  await actAtOnce(page, tile(page, '1p'), button(page, 'Triplet'), tile(page, '9p'), tile(page, '8p'));
  await expect(page.locator('#input')).toHaveValue(/^1 2 3 0 0\n9 9 9 0 0\n8 8 8 0 0\n/);
});
