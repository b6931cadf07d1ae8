// The Check tab's own controls: editor, files, the bug hunt and test packs.

import { readFileSync } from 'node:fs';

import { xiti } from './catalogue.js';
import { check, press, rightProgram, visit } from './checker.js';
import { dropFile, expect, expectAccessible, expectNoSidewaysScroll, open, test } from './support.js';

const file = (name, bytes) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(bytes) });

test('several files, in Big5 and GBK, are opened, dropped and checked together', async ({ page }) => {
  await open(page, 'parity-sort/check');
  const commented = (bytes, rest) =>
    Buffer.concat([Buffer.from('// '), Buffer.from(bytes, 'hex'), Buffer.from(`\r\n${rest}`)]);
  // The last Big5 character ends in a backslash, which would swallow the next line.
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles([
      file('mysort.c', commented('b1c6a7c7a6a8a55c', rightProgram('parity-sort'))),
      file('mysort.h', commented('c5c5d0f2bdf8d0d0', '#include <stdint.h>\r\nint32_t broken = ;')),
    ]);
  await expect(page.locator('#source')).toHaveValue(/^\/\/ 排序成功\n/);
  expect(await press(page)).toBe('compile-error');
  await page.getByRole('button', { name: 'mysort.h, line 3' }).click();
  await expect(page.locator('#source')).toHaveValue(/^\/\/ 排序进行\n/);
  await expect(page.locator('#source')).toBeFocused();
  await expect(page.locator('.pce-line[data-severity=bad]')).toContainText('broken');

  const drop = (name, text) => dropFile(page.locator('#source'), name, text);
  await drop('essay.docx', 'text');
  await expect(page.getByRole('alert')).toContainText('not a C file');
  await drop('mysort.h', '#include <stdint.h>\n');
  await page.getByRole('button', { name: 'Yes' }).click();
  expect(await press(page)).toBe('pass');
});

test('a file copied in a file manager can be pasted', async ({ page }) => {
  await open(page, 'calendar/check');
  await page.locator('#source').evaluate((editor) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File(['int pasted;'], 'month.c'));
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  });
  await expect(page.locator('#source')).toHaveValue('int pasted;');
});

test('the bug is hunted by hand or by the checker, and its input opens in the step-through', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await open(page, 'histogram/check');
  await page.locator('#source').fill('int mine;');
  await page.getByRole('button', { name: 'Find the bug' }).click();
  await expect(page.locator('#source')).toHaveValue(/height/);
  expect(await press(page, '#run', '#run-verdict')).toBe('pass');
  await page.locator('#own-input').fill('2\n3\n4 4 4\n1\n2');
  expect(await press(page, '#run', '#run-verdict')).toBe('wrong');
  await expect(page.locator('#run-verdict')).toContainText('You found it');
  await page.locator('#own-input').fill('1 1 9');
  await press(page, '#run', '#run-verdict');
  await expect(page.locator('#run-verdict')).toContainText('refuses this input');
  await page.locator('#own-input').fill('1, 1, 3');
  await press(page, '#run', '#run-verdict');
  await expect(page.locator('#run-verdict h2')).toHaveText('Beyond the course');

  expect(await press(page)).toBe('wrong');
  const input = '2\n2\n1 1\n1\n1\n';
  expect(await page.locator('#counterexample').textContent()).toBe(input);
  await expect(page.locator('#verdict mark').first()).toHaveText('*');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.getByRole('link', { name: 'See how the answer is worked out' }).click();
  await expect(page.locator('#step')).toBeVisible();
  await expect(page.locator('#input')).toHaveValue(input);
  await visit(page, 'histogram');
  await expect(page.locator('#source')).toHaveValue('int mine;');
});

test('a failed download can be retried, a check cancelled, and the kept compiler needs no network', async ({
  page,
  context,
}) => {
  await context.route('**/compiler/**', (route) => route.fulfill({ body: '<h1>Sign in to the Wi-Fi</h1>' }));
  await open(page, 'flower-numbers/check');
  await page
    .locator('#source')
    .fill(
      rightProgram('flower-numbers').replace(
        'choose(9, n, 0);',
        'for (unsigned i = 0; n == 7; i++); choose(9, n, 0);',
      ),
    );
  await page.locator('#check').click();
  await expect(page.locator('#verdict')).toContainText('could not be downloaded');
  await context.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.locator('#verdict')).toContainText(/Trying input \d of 5/, { timeout: 90_000 });
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.locator('#verdict')).toHaveText('Cancelled.');
  await expect(page.locator('#compiler-size')).toContainText('works offline');

  await context.route('**/compiler/**', (route) => route.abort());
  expect(await check(page, rightProgram('flower-numbers'))).toBe('pass');
});

test('the keyboard alone writes, checks and leaves the editor', async ({ page }) => {
  await open(page, 'flower-numbers/check', { lang: 'zh-Hans' });
  await page.locator('#source').focus();
  await page.keyboard.press('Control+a');
  await page.keyboard.press('Delete');
  await page.keyboard.type('int main() {\nlong a = b;\n}');
  await expect(page.locator('#source')).toHaveValue('int main() {\n    long a = b;\n}');
  await page.keyboard.press('Control+Enter');
  await expect(page.locator('#verdict')).toHaveAttribute('data-state', 'compile-error', { timeout: 90_000 });
  await expect(page.locator('#verdict')).toContainText('没有声明');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(page.locator('#check')).toBeFocused();
  await expectAccessible(page);
});

test('test packs are saved in both layouts, as the command makes them', async ({ page }, info) => {
  await open(page, 'calendar/check');
  await page.getByText('For teachers').click();
  await page.getByLabel('Tests').fill('0');
  await page.getByRole('button', { name: 'DOMjudge' }).click();
  await expect(page.getByText('from 1 to 10000')).toBeVisible();
  await page.getByLabel('Tests').fill('3');
  for (const [name, format, entry] of [
    ['DOMjudge', 'domjudge', 'data/secret/02.ans'],
    ['Hydro', 'flat', '3.out'],
  ]) {
    const saved = page.waitForEvent('download');
    await page.getByRole('button', { name }).click();
    const pack = readFileSync(await (await saved).path(), 'latin1');
    expect(pack).toMatch(new RegExp(`^PK.*SEP. 2019.*${entry}`, 's'));
    xiti([
      'pack',
      'calendar',
      '--seed',
      '1',
      '--count',
      '3',
      '--format',
      format,
      '--out',
      info.outputPath('pack.zip'),
    ]);
    expect(pack).toBe(readFileSync(info.outputPath('pack.zip'), 'latin1'));
  }
  await expectAccessible(page);
});
