// Homework as it is handed in: a zip or a folder, with other exercises' programs in it.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

import { press, rightProgram, visit } from './checker.js';
import { zip } from './marking.js';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support.js';

const HOMEWORK = {
  'hw04/Makefile': 'all:\n\tgcc one.c mysort.c -o one\n',
  'hw04/README.md': '# Homework 4\n',
  'hw04/one.c': '#include "mysort.h"\nint main() { int32_t a[] = {1}; mysort(a, 1); }',
  'hw04/mysort.c': rightProgram('parity-sort'),
  'hw04/mysort.h': '#include <stdint.h>\nvoid mysort(int32_t array[], int32_t size);\n',
  'hw04/two.c': rightProgram('derivative'),
  'hw04/five.C': rightProgram('riichi-yaku'),
  '__MACOSX/hw04/._two.c': '\0',
};

const openZip = (page, buffer) =>
  page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'hw04.zip', mimeType: 'application/zip', buffer });
const ticked = (page) => page.locator('#submission label:has(:checked)');

test('each exercise finds its own files in one zip, and the choice can be changed', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  for (const [slug, files] of [
    ['parity-sort', ['hw04/mysort.c', 'hw04/mysort.h']],
    ['riichi-yaku', ['hw04/five.C']],
    ['derivative', ['hw04/two.c']],
  ]) {
    await visit(page, slug);
    await openZip(page, zip(HOMEWORK));
    await expect(ticked(page)).toHaveText(files);
    expect(await press(page), slug).toBe('pass');
  }
  await expect(page.locator('#submission summary')).toContainText('Using 1 of the 5');
  await page.getByLabel('hw04/five.C').check();
  expect(await press(page)).toBe('compile-error');
  await expect(page.locator('#verdict')).toContainText('main is defined twice: in two.c and in five.C');
  await page.getByLabel('hw04/two.c').uncheck();
  await expect(page.locator('#source')).toHaveValue(HOMEWORK['hw04/five.C']);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test('a folder is opened as a zip is, and never replaces work without asking', async ({ page }, info) => {
  for (const [file, text] of Object.entries(HOMEWORK)) {
    mkdirSync(path.dirname(info.outputPath(file)), { recursive: true });
    writeFileSync(info.outputPath(file), text);
  }
  await visit(page, 'derivative');
  await page.locator('#source').fill('int mine;');
  await page.locator('input[webkitdirectory]').setInputFiles(info.outputPath('hw04'));
  await page.getByRole('button', { name: 'keep my draft' }).click();
  await expect(page.locator('#source')).toHaveValue('int mine;');

  const { x, y } = await page.locator('#source').boundingBox();
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [info.outputPath('hw04')], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await browser.send('Input.dispatchDragEvent', { type, x: x + 50, y: y + 10, data });
  await page.getByRole('button', { name: 'Yes' }).click();
  await expect(ticked(page)).toHaveText(['hw04/two.c']);
  await expect(page.locator('#source')).toHaveValue(readFileSync(info.outputPath('hw04/two.c'), 'utf8'));
});

test('a zip that cannot be read names the cause, and the draft stays', async ({ page }) => {
  await visit(page, 'calendar');
  await page.locator('#source').fill('int mine;');
  for (const [bytes, cause] of [
    [zip(HOMEWORK).subarray(0, 900), 'damaged or cut short'],
    [zip(HOMEWORK, 1), 'is encrypted'],
    [zip({ 'bomb.c': ' '.repeat(64 << 20) }), 'unpack to more than 16 MiB'],
    [Buffer.alloc(33 << 20), 'the limit is 32 MiB'],
    [zip({ 'essay.docx': 'text' }), 'no C or C++ file'],
  ]) {
    await openZip(page, bytes);
    await expect(page.getByRole('alert')).toContainText(cause);
    await expect(page.locator('#source')).toHaveValue('int mine;');
  }
});
