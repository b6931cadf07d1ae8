import {
  actAtOnce,
  button,
  expect,
  expectAccessible,
  expectLinkToCarryState,
  expectNoSidewaysScroll,
  expectOutput,
  open,
  test,
  tile,
} from '#tests/support.js';

test('tiles are picked in any order, and a wait finishes the hand', async ({ page, browser }) => {
  await open(page, 'riichi-points', { in: '' });
  await button(page, 'Pon').click();
  for (const code of ['7z', '8s', '0p', '1m', '3m', '7s', '2m', '5p']) await tile(page, code).click();
  await button(page, 'Closed kan').click();
  await tile(page, '9p').click();
  await expect(page.locator('#error')).toContainText('winning tile');
  await expect(page.locator('.riichi-waits li')).toHaveCount(2);

  await page.getByRole('button', { name: /^9 sou Tsumo/ }).click();
  await page.getByLabel('Honba').fill('1');
  await button(page, 'Dora').click();
  await tile(page, '9m').click();
  await expect(page.locator('#input')).toHaveValue(
    '123m50p78s pon 777z ankan 9999p tsumo 9s dora 9m honba 1',
  );
  await expectOutput(
    page,
    'Chun (1 han)\nDora (1 han)\nAka dora (1 han)\nTotal: 3 han 60 fu\nDealer pays: 4000\nEach non-dealer pays: 2100\nWinner gets: 8200\n',
  );
  await expect(page.getByRole('row', { name: /Kan of 9 pin/ }).getByRole('cell')).toHaveText('32');
  await expectLinkToCarryState(page, browser);
});

test('impossible choices are disabled with the reason', async ({ page }) => {
  await open(page, 'riichi-points', { in: '23m456p678s88p chi 234s ron 4m' });
  await expect(button(page, 'Riichi')).toBeDisabled();
  await button(page, 'Riichi').press('Enter');
  await expect(page.locator('.riichi-reason')).toContainText('needs a closed hand');
  await button(page, 'Houtei').click();
  await expect(page.locator('#output')).toContainText('Houtei (1 han)');
  await expect(button(page, 'Tsumo')).toBeDisabled();

  await page.locator('#input').fill('23m456p234789s99p ron 1m riichi ippatsu ura 1z');
  await button(page, 'Riichi').click();
  await expect(page.locator('#input')).toHaveValue('23m45699p234789s ron 1m');
});

test('an unfinished hand shows its distance and the tiles that help', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await open(page, 'riichi-points', { in: '34m45p234678s88p1z' });
  await expect(page.getByRole('heading', { name: '1 tile from ready' })).toBeVisible();
  await expect(page.getByText('16 tiles help')).toBeVisible();
  await tile(page, '6p').click();
  await expect(page.locator('#error')).toContainText('does not complete');
  await expect(button(page, 'Discard East')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Discard East').click();
  await expect(page.locator('.riichi-waits li')).toHaveCount(3);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await button(page, 'Remove 3 man').click();
  await expect(page.locator('#error')).toContainText('1 more concealed tile');
});

test('other readings are shown, and the hand goes to the course calculator and back', async ({ page }) => {
  await open(page, 'riichi-points', { in: '223344m66778p99s ron 8p' });
  await expect(page.locator('.riichi-lines')).toContainText('Chiitoitsu');
  const output = await page.locator('#output').textContent();
  await page.getByRole('link', { name: 'Open it in the course calculator' }).click();
  await expect(page.locator('#output')).toContainText('Two sets of identical sequences (3 Han)');
  await page.getByRole('link', { name: 'Score it in the full calculator' }).click();
  await expectOutput(page, output);
});

test('presses that come before a redraw all count', async ({ page }) => {
  await open(page, 'riichi-points', { in: '9s' });
  const remove = button(page, 'Remove 9 sou');
  await actAtOnce(
    page,
    remove,
    remove,
    tile(page, '1m'),
    button(page, 'Pon'),
    tile(page, '7z'),
    tile(page, '2m'),
  );
  await expect(page.locator('#input')).toHaveValue(/^12m pon 777z/);
});

test('a refused call names the red five or the pon that is in its way', async ({ page }) => {
  const reason = page.locator('.tile-picker [role="status"]');
  await open(page, 'riichi-points', { in: '23m406p234s99p pon 777z ron 1m' });
  await button(page, 'Open kan').click();
  await tile(page, '7z').press('Enter');
  await expect(reason).toContainText('There is already a pon of Red');
  await button(page, 'Chi').click();
  await tile(page, '4p').press('Enter');
  await expect(reason).toContainText(/holds the red 5 pin.*Turn on “with the red five”/);
  await page.getByLabel('with the red five').check();
  await tile(page, '4p').click();
  await expect(page.locator('#input')).toHaveValue('23m99p234s pon 777z chi 406p ron 1m');
});
