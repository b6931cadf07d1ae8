import {
  expect,
  expectAccessible,
  expectLinkToCarryState,
  expectNoSidewaysScroll,
  expectOutput,
  open,
  test,
} from './support.js';

test('parity-sort: cards come and go, and land in their lanes', async ({ page, browser }) => {
  await open(page, 'parity-sort', { in: '7 2 9' });
  await page.getByLabel('Numbers to add').fill('-3 8');
  await page.keyboard.press('Enter');
  await expect(page.locator('#input')).toHaveValue('7 2 9 -3 8\n');
  await page.getByRole('button', { name: 'Remove 9' }).click();
  await expect(page.locator('#input')).toHaveValue('7 2 -3 8\n');
  await expectOutput(page, '8 2 -3 7\n');
  await expect(page.getByRole('group', { name: 'Odds' }).locator('.parity-card')).toHaveText(['-3', '7']);
  await expectLinkToCarryState(page, browser);

  await page.locator('#input').fill('1 two');
  await page.getByRole('button', { name: 'Remove two' }).click();
  await expectOutput(page, '1\n');
});

test('parity-sort: a long list is sorted in the worker and shown a window at a time', async ({ page }) => {
  await open(page, 'parity-sort');
  const numbers = Array.from({ length: 20_000 }, (_, at) => 100_000 + at).join(' ');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'numbers.txt', mimeType: 'text/plain', buffer: Buffer.from(numbers) });
  const evens = page.getByRole('group', { name: 'Evens' });
  await expect(evens.locator('.parity-card').first()).toHaveText('119998', { timeout: 20_000 });
  await page.getByLabel('Evens: position').press('End');
  await expect(evens.locator('.parity-card')).toHaveCount(40);
  await expect(evens.locator('.parity-card').last()).toHaveText('100000');
  await expectAccessible(page);
});

test('derivative: a typed polynomial, the fields and the text follow each other', async ({
  page,
  browser,
}) => {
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

test('derivative: the largest input fits a phone, and its overflow is marked', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const largest = `255\n${'-2147483648 '.repeat(256)}\n`.repeat(2);
  for (const keys of [{}, { step: 14 }, { step: 30 }]) {
    await open(page, 'derivative', { in: largest, ...keys });
    await expect(page.locator('mn.wide').first()).toBeAttached();
    await expectNoSidewaysScroll(page);
  }
});

test('stack-overflow: the controls and a remedy change the verdict', async ({ page, browser }) => {
  await open(page, 'stack-overflow');
  await expect(page.locator('#stage')).toContainText('past the limit');
  await page.getByRole('button', { name: 'Run ulimit -s 524288' }).click();
  await expect(page.locator('#output')).toContainText('Runs: the array fits');

  await page.getByRole('button', { name: 'char', exact: true }).click();
  await page.getByLabel('Elements', { exact: true }).fill('1,000,000');
  await page.getByLabel('Stack limit (KiB), slider').press('Home');
  await expect(page.locator('#input')).toHaveValue('char 1,000,000 local 128\n');
  const width = async (part) => (await page.locator(`.memory-track .${part}`).boundingBox()).width;
  await expect
    .poll(async () => (await width('excess')) / (await width('room')))
    .toBeCloseTo(1_000_000 / 131_072 - 1, 1);

  await page.getByRole('button', { name: 'heap', exact: true }).click();
  await expect(page.getByRole('group', { name: 'The program' })).toContainText('calloc(1000000');
  await expectLinkToCarryState(page, browser);
});
