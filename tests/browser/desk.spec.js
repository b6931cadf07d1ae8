// Writing the program: the assignment beside the editor, a phone's keys, classic mistakes and saving.

import { readFileSync } from 'node:fs';

import { fileOf } from '../../scripts/site/pages.js';
import { EXERCISES, xiti } from './catalogue.js';
import { check, planted, rightProgram, visit } from './checker.js';
import { button, expect, expectAccessible, expectNoSidewaysScroll, open, saved, test } from './support.js';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

test('the assignment stands beside the editor, with a sample that the command agrees with', async ({
  page,
}) => {
  for (const slug of EXERCISES.filter((slug) => planted.some((bug) => bug.slug === slug))) {
    await visit(page, slug);
    const [editor, assignment] = await Promise.all(
      ['.check-source', '#assignment'].map((part) => page.locator(part).boundingBox()),
    );
    expect([assignment.y, assignment.x > editor.x + editor.width], slug).toEqual([editor.y, true]);
    await expect(page.locator('#check'), slug).toBeInViewport({ ratio: 1 });
    await expect(page.locator('#assignment .formats dd')).toHaveCount(2);
    const sample = readFileSync(fileOf(slug, 'sample.txt'), 'utf8');
    expect(await page.locator('.sample pre').allTextContents()).toEqual([sample, xiti([slug], sample)]);
  }
  await open(page, 'riichi-yaku/check');
  await page.getByText('Every yaku').click();
  await expect(page.locator('#assignment')).toContainText('Straight, 2 han, or 1 han if open.');
  await expectAccessible(page);
});

test('the editor holds what was typed: no brace, bracket or quote is doubled or swallowed', async ({
  page,
}) => {
  const source = page.locator('#source');
  await open(page, 'histogram/check');
  await source.fill('');
  await source.pressSequentially('int f(void) {\nif (a[0]) {\nputs("}"); // {\ng(\'{\');\n} else {}\n}\n');
  const lines = (await source.inputValue()).split('\n');
  expect(lines.map((line) => line.trim()).join(' ')).toBe(
    'int f(void) { if (a[0]) { puts("}"); // { g(\'{\'); } else {} } ',
  );
  expect([lines[2], lines[4], lines[5]]).toEqual(['        puts("}"); // {', '    } else {}', '}']);
  await source.fill('{f(x)}');
  await source.press('ArrowLeft');
  await source.pressSequentially('}');
  await source.press('ArrowLeft');
  await source.press('ArrowLeft');
  await source.pressSequentially(')');
  await expect(source).toHaveValue('{f(x))}}');
});

test('Save takes a name, such as a student number', async ({ page }) => {
  await open(page, 'calendar/check');
  await page.locator('#source').fill('int main(void) {}\n');
  expect((await saved(page, '.check-saving button')).name).toBe('main.c');
  await page.getByLabel('File name').fill('４1047001S');
  const { name, buffer } = await saved(page, '.check-saving button');
  expect([name, buffer.toString()]).toEqual(['41047001S.c', 'int main(void) {}\n']);
});

const FAULTY = [
  ['table-sum', 'Counting from 1', /= 0; (row|column) < SIZE/g, '= 1; $1 <= SIZE'],
  ['histogram', 'count[5] in an array of five', 'count[6]', 'count[5]'],
  ['table-sum', null, 'column < SIZE', 'column <= SIZE'],
  ['six-boxes', 'Forgetting that it is a ring', 'num == 6 ? 1 : num + 1', 'num + 1'],
];

test('a fault is taken for a classic mistake only where it is that one', async ({ page }) => {
  for (const [slug, mistake, right, wrong] of FAULTY) {
    await visit(page, slug);
    await check(page, rightProgram(slug).replace(right, wrong));
    await expect(page.locator('#verdict')).toHaveAttribute('data-fault', 'bounds');
    await expect(page.locator('#classic h3')).toHaveText(mistake ? [mistake] : []);
  }
  await button(page, 'Run on an input that shows it').click();
  await expect(page.locator('#own-input')).toHaveValue('6\n');
  await expect(page.locator('#run-verdict')).toHaveAttribute('data-fault', 'bounds');
  await expect(page.locator('#run-verdict h2')).toBeInViewport();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the row of keys types, indents and undoes, and the editor keeps the focus', async ({ page }) => {
    const source = page.locator('#source');
    await open(page, 'calendar/check');
    await source.fill('');
    for (const key of ['Tab', '{', '(', '&', '"', '"', ')', ')', ';']) await button(page, key).tap();
    await page.keyboard.press('Enter');
    await button(page, '}').tap();
    await expect(source).toHaveValue('    {(&""));\n    }');
    await expect(source).toBeFocused();
    await button(page, 'Undo').tap();
    await expect(source).not.toHaveValue(/}/);
    await expectAccessible(page);
  });

  test('the line that is typed stays in view above the row of keys', async ({ page }) => {
    const expectAboveKeys = async () => {
      const [line, dock] = await Promise.all(
        ['.pce-line.active-line', '.check-dock'].map((part) => page.locator(part).boundingBox()),
      );
      expect(line.y + line.height).toBeLessThanOrEqual(dock.y);
      await expect(page.locator('.pce-line.active-line')).toBeInViewport({ ratio: 0.99 });
    };
    await open(page, 'calendar/check');
    await page.locator('#source').fill('');
    await page.keyboard.type(';\n'.repeat(50));
    await expectAboveKeys();
    for (const key of [';', 'Tab', '}', 'Undo']) {
      await page.evaluate(() => scrollTo({ top: 0 }));
      await page.locator('.prism-code-editor').evaluate((editor) => editor.scrollTo({ top: 0 }));
      await button(page, key).tap();
      await expectAboveKeys();
    }
  });

  test('Check is in reach anywhere, lines wrap, and the verdict and its line come into view', async ({
    page,
  }) => {
    await open(page, 'calendar/check');
    const long = `int main(void) {\n${'    ;\n'.repeat(60)}    int ${'a_long_name, '.repeat(8)}z = ;\n}\n`;
    await page.locator('#source').fill(long);
    for (const top of [0, 700, 1e5]) {
      await page.evaluate((top) => scrollTo({ top }), top);
      await expect(page.locator('#check')).toBeInViewport({ ratio: 1 });
    }
    await expect(page.locator('.site-footer a').last()).toBeInViewport({ ratio: 1 });
    await page.evaluate(() => scrollTo({ top: 0 }));
    await page.locator('#check').tap();
    await expect(page.locator('#verdict')).toHaveAttribute('data-state', 'compile-error', {
      timeout: 90_000,
    });
    await expect(page.locator('#verdict h2')).toBeInViewport({ ratio: 1 });
    await page.locator('#verdict .chip').first().tap();
    await expect(page.locator('.pce-line[data-severity=bad]')).toBeInViewport({ ratio: 0.99 });
    await expect(page.locator('.check-editor')).toHaveAttribute('data-note', /\w/);
    const spill = (editor) => editor.scrollWidth - editor.clientWidth;
    expect(await page.locator('.prism-code-editor').evaluate(spill)).toBe(0);
    await expectNoSidewaysScroll(page);
  });
});
