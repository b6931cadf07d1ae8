import { xiti } from '#tests/catalogue.js';
import {
  expect,
  expectAccessible,
  expectLinkToCarryState,
  expectOutput,
  open,
  test,
} from '#tests/support.js';

test('a seed gives the same game among bots in wasm as natively', async ({ page, browser }) => {
  await open(page, 'riichi-replay');
  for (const seed of ['7', '18446744073709551615']) {
    const log = xiti(['riichi-selfplay', '--seed', seed]);
    await page.getByRole('textbox', { name: 'Seed' }).fill(seed);
    await page.getByRole('button', { name: 'Let four bots play' }).click();
    await expect(page.locator('#input')).toHaveValue(log);
    await expectOutput(page, xiti(['riichi-replay'], log));
  }
  await expectLinkToCarryState(page, browser);
});

test('the score sheet and the menu lead to each hand, and its last step shows the result', async ({
  page,
}) => {
  await open(page, 'riichi-replay');
  await page.getByRole('button', { name: 'A whole game' }).click();
  await page.getByRole('button', { name: 'Step through East 3' }).click();
  await expect(page.locator('.mj-centre')).toContainText(/East 3.*70 left/);
  await page.getByLabel('Go to a hand').selectOption({ label: 'East 2' });
  await expect(page.locator('.mj-centre')).toContainText(/East 2.*70 left/);
  await page.locator('#step').press('ArrowLeft');
  await expect(page.locator('.mj-verdict')).toContainText('+3600');
  await expect(page.getByLabel('Go to a hand')).toHaveValue('0');
  await expectAccessible(page);
});

test('the score sheet adds up, with a row for the riichi sticks left at the end', async ({ page }) => {
  await open(page, 'riichi-replay');
  await page.locator('#input').fill(xiti(['riichi-selfplay', '--seed', '38']));
  await expect(page.getByRole('row', { name: /^Riichi sticks left/ })).toContainText('+2000');
  const rows = await page
    .locator('.mj-overview .mj-sheet tbody tr')
    .evaluateAll((all) => all.map((row) => [...row.querySelectorAll('td')].map((cell) => +cell.textContent)));
  const totals = rows.pop();
  expect(totals.map((_, seat) => rows.reduce((sum, row) => sum + row[seat], 0))).toEqual(totals);
  await expect(page.locator('#output')).toContainText(`final ${totals.join(' ')}`);
});

test('an illegal move names its line and its rule', async ({ page }) => {
  await open(page, 'riichi-replay');
  const lines = (await page.locator('#input').inputValue()).split('\n');
  await page.locator('#input').fill([...lines.slice(0, 3), '{"type":"reach","actor":1}'].join('\n'));
  await expect(page.locator('#error')).toContainText(
    'line 4: This is out of turn. Seat 3 has yet to discard.',
  );
  await expectOutput(page, '');
});
