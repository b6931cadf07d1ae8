import { readFileSync } from 'node:fs';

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

const IN_WORKER = { timeout: 20_000 };
const fixture = (name) => readFileSync(`src/exercises/homework/gsat/tests/${name}`);
const choose = (page, name, buffer) =>
  page.locator('input[type=file]').setInputFiles({ name, mimeType: 'application/octet-stream', buffer });

async function expectTopStandards(page, grades) {
  const topRow = async () =>
    (await page.locator('#output').textContent()).split('\n')[1]?.split(/ +/).slice(2).join(' ');
  await expect.poll(topRow, IN_WORKER).toBe(grades);
}

test('the table takes typing and pasted cells, and keeps the rest of a class list', async ({
  page,
  browser,
}) => {
  await open(page, 'gsat', { in: '姓名,英文,國文,數A,數B,社會,自然\nLi,1,2,3,,5,6\n' });
  await page.getByLabel('Math B, student 1').pressSequentially('14');
  await page.getByRole('button', { name: 'Add a student' }).click();
  await page.getByLabel('Social, student 2').evaluate((field) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', '7\t8\r\n9\t10\r\n');
    field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  });
  await page.getByLabel('Remove student 2').click();
  await expect(page.locator('#input')).toHaveValue(
    '姓名,英文,國文,數A,數B,社會,自然\nLi,1,2,3,14,5,6\n,-,-,-,-,9,10\n',
  );
  await expectTopStandards(page, '2 1 3 14 9 10');
  await expect(page.getByRole('img', { name: /^Social\./ })).toHaveAccessibleName(/Top 9, Upper 9, Middle 5/);
  await expectLinkToCarryState(page, browser, '2 1 3 14 5 6\n- - - - 9 10\n');

  await page.getByLabel('Chinese, student 1').fill('16');
  await expect(page.getByLabel('Chinese, student 1')).toHaveAttribute('aria-invalid', 'true');
  await expect(page.locator('#error')).toContainText('line 2, word 3');
});

test('each row shows whether it is counted, and the choice is kept in the text', async ({ page }) => {
  const sheet =
    'No,國文,英文,數A,數B,社會,自然\n1,1,2,3,4,5,6\n2,3,4,5,6,7,8\nGoal,9,9,9,9,9,9\n平均,2,3,4,5,6,7\n';
  await open(page, 'gsat', { in: sheet });
  await expect(page.getByLabel('Count row 4 平均')).not.toBeChecked();
  await page.getByRole('group', { name: 'Line 4: Goal' }).getByText('Leave it out').click();
  await page.getByLabel('Count row 2 2').uncheck();
  await expectTopStandards(page, '1 2 3 4 5 6');
  await expect(page.locator('#input')).toHaveValue(sheet.replace(/^(2|Goal),/gm, 'skip: $&'));
  await expectAccessible(page);
});

test('a new student is shown, even on a later page of the table', async ({ page }) => {
  await open(page, 'gsat');
  await page.getByRole('button', { name: 'Add a student' }).click();
  await expect(page.getByLabel('Chinese, student 11')).toBeVisible();
});

test('doubtful columns are previewed and asked about', async ({ page, browser }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, 'gsat', { in: '1,7,8,9,10,11,12\n' });
  await expect(page.getByRole('button', { name: 'Use these columns' })).toBeDisabled();
  await expect(page.getByRole('group', { name: 'The first rows' })).toContainText('12');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  for (const [subject, label] of Object.entries({
    Chinese: 'C',
    English: 'B',
    'Math A': 'D',
    Social: 'F',
    Science: 'G',
  })) {
    await page.getByRole('combobox', { name: subject }).selectOption({ label });
  }
  await page.getByRole('button', { name: 'Use these columns' }).click();
  await expectTopStandards(page, '8 7 9 - 11 12');
  await expectLinkToCarryState(page, browser, '8 7 9 - 11 12\n');
});

test('a dropped workbook is read once, and the page says what it used', async ({ page }) => {
  await open(page, 'gsat');
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([new Uint8Array(bytes)], 'class.xlsx'));
      return dropped;
    },
    [...fixture('class.xlsx')],
  );
  await page.locator('.grade-table').dispatchEvent('drop', { dataTransfer });
  await expectTopStandards(page, '13 14 12 15 13 15');
  await expect(page.locator('main')).toContainText('Used the sheet “二班”');
  await expect(page.locator('main')).toContainText('Read 4 students from lines 4 to 7');

  await page.getByLabel('Chinese, student 1').fill('15');
  await page.locator('.tabs a').nth(1).click();
  await page.locator('#step').waitFor();
  await page.locator('.tabs a').first().click();
  await expect(page.getByLabel('Chinese, student 1')).toHaveValue('15');
  await expect(page.getByText('Reading class.xlsx')).toHaveCount(0);
});

test('a workbook with two classes asks which, and a damaged one leaves the input alone', async ({ page }) => {
  await open(page, 'gsat');
  await choose(page, 'two.xlsx', fixture('two-classes.xlsx'));
  await expect(page.getByText('Which sheet holds the grades?')).toBeVisible(IN_WORKER);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Use 三班' }).click();
  await expectTopStandards(page, '1 2 3 4 5 6');

  await choose(page, 'half.xlsx', fixture('class.xlsx').subarray(0, 2000));
  await expect(page.locator('#stage').getByRole('alert')).toContainText('damaged', IN_WORKER);
  await expectTopStandards(page, '1 2 3 4 5 6');
});

test('Big5 is recognised, and a whole cohort is solved in the worker', async ({ page }) => {
  await open(page, 'gsat');
  // 英文,國文 in Big5.
  const header = Buffer.concat([
    Buffer.from('ad5ea4e52cb0eaa4e5', 'hex'),
    Buffer.from(',Math A,Math B,Social,Science\n'),
  ]);
  await choose(page, 'cohort.csv', Buffer.concat([header, Buffer.from('10,11,12,13,14,15\n'.repeat(6000))]));
  await expectTopStandards(page, '11 10 12 13 14 15');
  await expect(page.locator('#stage')).toContainText('Read the file as Big5.');
  await expect(page.locator('#stage')).toContainText('the first 40 of 6000 students');
  await page.locator('.tabs a').nth(1).click();
  await expect(page.locator('.line-up')).toContainText('5960 more', IN_WORKER);
  await page.locator('#step').fill('2');
  await expect(page.locator('.line-up')).toContainText('1–6000');
});

test('presses that come before a redraw all count', async ({ page }) => {
  await open(page, 'gsat', { in: '1 2 3 4 5 6\n7 7 7 7 7 7\n' });
  const [social, remove] = ['Social, student 1', 'Remove student 2'].map((name) => page.getByLabel(name));
  await actAtOnce(page, [social, '15'], [page.getByLabel('Chinese, student 1'), '14'], remove, remove);
  await expect(page.locator('#input')).toHaveValue('14 2 3 4 15 6\n');
});

test('a field keeps the focus, whatever is typed in it', async ({ page }) => {
  await expectFieldsToKeepFocus(page, 'gsat');
});
