// The text box and the output, which every exercise shares.

import { writeFileSync } from 'node:fs';

import { dropFile, expect, expectOutput, open, test } from './support.js';

test('a refusal marks its place', async ({ page }) => {
  await open(page, 'radix-sort', { in: '1 2\r\n３ ｘ 5' });
  await expect(page.locator('#error')).toContainText('line 2, word 2: “x” is not a whole number');
  await expect(page.locator('.editor mark')).toHaveText('ｘ');
  await page.locator('#input').fill(`${' '.repeat(9000)}\n12 y 34\n5`);
  await expect(page.locator('.excerpt')).toHaveText('12 y 34');
  await expect(page.locator('.excerpt mark')).toHaveText('y');
});

test('a pasted transcript is read, and the page says what it set aside', async ({ page }) => {
  await open(page, 'radix-sort', {
    in: '$ ./q2\nNo.of positive integers to be sorted: 2\nEnter a 2-digit integer: 7\nEnter a 2-digit integer: 3\nAfter pass 1 :\n3 7',
  });
  await expectOutput(page, 'After pass 1 :\n3 7\n');
  await expect(page.getByText('From line 5 on')).toBeVisible();
});

test('a dropped file becomes the input', async ({ page }) => {
  await open(page, 'radix-sort', { in: '2 1' });
  await dropFile(page.locator('#input'), 'numbers.txt', '7 3');
  await expectOutput(page, 'After pass 1 :\n3 7\n');
});

test('showing spaces leaves the output exact', async ({ page }) => {
  await open(page, 'radix-sort', { in: '2 1' });
  await page.getByLabel('Show spaces').check();
  await expect(page.locator('.spaces')).toContainText('·');
  await expectOutput(page, 'After pass 1 :\n1 2\n');
});

test('an input method is never interrupted', async ({ page }) => {
  const keyboard = await page.context().newCDPSession(page);
  const compose = async (...stages) => {
    for (const text of stages)
      await keyboard.send('Input.imeSetComposition', {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
  };
  await open(page, 'table-sum');
  const cell = page.getByLabel('row 1, column 1 of table 1');
  for (const [field, typed] of [
    [cell, '９'],
    [page.locator('#input'), '條'],
  ]) {
    await field.focus();
    await page.keyboard.press('Control+A');
    await compose('t', 'ti', 'tiao');
    await expect(field).toHaveValue('tiao');
    await expect(page.locator('#error')).toBeEmpty();
    await keyboard.send('Input.insertText', { text: typed });
    await expect(field).toHaveValue(typed);
    if (field === cell) await expect(page.locator('#output')).toContainText('9 3 3 5');
  }
  await expect(page.locator('#error')).toContainText('條');
});

test('a paste of thousands of lines shows its start, and is edited whole', async ({ page }) => {
  await open(page, 'radix-sort', { in: '' });
  const [area, pasted] = [page.locator('#input'), `7${'\n'.repeat(3000)}3`];
  await area.focus();
  await area.evaluate((area, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', pasted);
    area.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, pasted);
  await expectOutput(page, 'After pass 1 :\n3 7\n');
  await expect(area).toHaveValue(pasted);
  await expect(area).toHaveCSS('content-visibility', 'hidden');
  await expect(page.locator('.mirror')).toContainText('7');
  await area.click();
  await page.keyboard.press('Control+End');
  await page.keyboard.type(' 5');
  await expectOutput(page, 'After pass 1 :\n3 5 7\n');
});

test('files open in any encoding, and a large one is summarised', async ({ page }, info) => {
  await open(page, 'radix-sort');
  const choose = (buffer) =>
    page
      .locator('.text-box input[type=file]')
      .setInputFiles({ name: 'in.txt', mimeType: 'text/plain', buffer });
  await choose(Buffer.from('\ufeff4 3', 'utf16le'));
  await expectOutput(page, 'After pass 1 :\n3 4\n');
  await choose(Buffer.from(`6${' '.repeat(400_000)}5`));
  await expectOutput(page, 'After pass 1 :\n5 6\n');
  await expect(page.getByText('too large to edit here')).toBeVisible();
  await page.getByRole('button', { name: 'Share' }).click();
  const saved = page.waitForEvent('download');
  await page.getByRole('dialog').getByRole('button', { name: 'Save the input as a file' }).click();
  expect((await saved).suggestedFilename()).toBe('radix-sort.txt');
  // From disk, since sending so large a buffer to the browser takes seconds.
  writeFileSync(info.outputPath('huge.txt'), Buffer.alloc((32 << 20) + 1));
  await page.locator('.text-box input[type=file]').setInputFiles(info.outputPath('huge.txt'));
  await expect(page.getByText('limit of 32 MiB')).toBeAttached();
});
