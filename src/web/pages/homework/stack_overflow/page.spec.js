import {
  actAtOnce,
  button,
  expect,
  expectFieldsToKeepFocus,
  expectLinkToCarryState,
  open,
  test,
} from '#tests/support.js';

test('the controls and a remedy change the verdict', async ({ page, browser }) => {
  await open(page, 'stack-overflow');
  await expect(page.locator('#stage')).toContainText('past the limit');
  await page.getByRole('button', { name: 'Run ulimit -s 524288' }).click();
  await expect(page.locator('#output')).toContainText('Runs: the array fits');

  await page.getByRole('button', { name: 'char', exact: true }).click();
  await page.getByLabel('Elements', { exact: true }).fill('1,000,000');
  await page.getByLabel('Stack limit (KiB), slider').press('Home');
  await expect(page.locator('#input')).toHaveValue('char 1000000 local 128\n');
  const width = async (part) => (await page.locator(`.memory-track .${part}`).boundingBox()).width;
  await expect
    .poll(async () => (await width('excess')) / (await width('room')))
    .toBeCloseTo(1_000_000 / 131_072 - 1, 1);

  await page.getByRole('button', { name: 'heap', exact: true }).click();
  await expect(page.getByRole('group', { name: 'The program' })).toContainText('calloc(1000000');
  await expectLinkToCarryState(page, browser);
});

test('presses that come before a redraw all count', async ({ page }) => {
  await open(page, 'stack-overflow', { in: 'int 5 local 8192' });
  await actAtOnce(page, button(page, 'char'), button(page, 'static'), [
    page.getByLabel('Elements', { exact: true }),
    '9',
  ]);
  await expect(page.locator('#input')).toHaveValue('char 9 static 8192\n');
});

test('a field keeps the focus, whatever is typed in it', async ({ page }) => {
  await expectFieldsToKeepFocus(page, 'stack-overflow');
});
