// Marking a class.

import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';

import { check, rightProgram } from './checker.js';
import { column, fromMoodle, handIn, untilMarked, zip } from './marking.js';
import { SUM, WRONG_SUM, goTo, onTab, publish } from './own.js';
import { button, expect, expectAccessible, expectNoSidewaysScroll, open, saved, test } from './support.js';

const RIGHT = rightProgram('table-sum');
const SWAPPED = RIGHT.replace('+ b[i][j]', '+ b[j][i]');
/** How many hand in each program, and its state. */
const CLASS = [
  [18, RIGHT, 'pass'],
  [5, SWAPPED, 'wrong'],
  [1, `// Mine.\n${SWAPPED.replaceAll('read_table', 'load')}`, 'wrong'],
  [2, RIGHT.replace('return 0;', 'return 0'), 'compile-error'],
  [1, RIGHT.replace('%lld%c', '%5lld%c'), 'wrong'],
  [1, RIGHT.replace('i < SIZE; i++', 'i < SIZE; i += 0'), 'timeout'],
  [2, RIGHT.replace('read_table(b);', 'int *none = 0;\n    read_table(b);\n    *none = 1;'), 'crash'],
].flatMap(([count, source, state]) => Array(count).fill({ source, state }));
const STUDENTS = CLASS.map(({ source }, at) => [`Student ${at + 1}`, 501 + at, source]);

const savedText = async (page, button) => (await saved(page, button)).buffer.toString();
const rowOf = (page, name) => page.locator(`tr[data-student="${name}"]`);
const choose = (page, id, text) =>
  page.locator(id).setInputFiles({ name: 'table.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
const stored = (page) => page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));

test('a class of 30 is marked from one Moodle zip, looked into, projected and exported', async ({ page }) => {
  await open(page, 'table-sum/check');
  await page.locator('#source').fill('int mine;');
  await page.goto('./#/table-sum/mark?strict=1');
  await expect(page.locator('#mark-compiler')).toContainText('downloads the C compiler');
  await expect(page.locator('input[type=file]').first()).toHaveId('submissions');
  await handIn(page, fromMoodle(STUDENTS));
  await untilMarked(page);
  expect(await column(page, 'state')).toEqual(CLASS.map(({ state }) => state));
  expect(await column(page, 'id')).toEqual(STUDENTS.map(([, id]) => String(id)));
  await expect(rowOf(page, 'Student 24')).toHaveAttribute('data-alike', '2');
  await expect(rowOf(page, 'Student 27')).toHaveAttribute('data-layout', 'true');
  await expect(rowOf(page, 'Student 27')).toHaveAttribute('data-points', '80');
  await expect(rowOf(page, 'Student 28')).toHaveAttribute('data-fault', 'loop');
  await expect(page.locator('[data-group] h3')).toContainText(['6 students', '2 st', '2 st', '1 st', '1 st']);
  await expectAccessible(page);

  const before = await stored(page);
  await rowOf(page, 'Student 29').getByRole('button', { name: 'Student 29' }).press('Enter');
  await expect(page.locator('#verdict')).toHaveAttribute('data-fault', 'null');
  await expect(page.locator('#source')).toHaveValue(CLASS[28].source);
  await page.locator('#source').fill('int changed;');
  await page.locator('#previous-student').click();
  await expect(page.locator('#verdict')).toHaveAttribute('data-state', 'timeout');
  await expect(page.locator('#previous-student')).toBeFocused();
  const traces = await page.evaluate(() => [location.href, document.title, history.state].join());
  expect(traces).not.toContain('Student');
  await page.goBack();
  await expect(button(rowOf(page, 'Student 28'), 'Student 28')).toBeFocused();
  expect(await stored(page)).toBe(before);

  const input = await page.locator('[data-group] pre').first().textContent();
  await page.locator('.mark-project').first().click();
  await expect(page.locator('.present #input')).toHaveValue(input);
  await page.goBack();
  await expect(page.locator('#marks[data-done] tr[data-student]')).toHaveCount(30);

  await page.getByLabel('Points for Student 19').fill('42.5');
  const table = await savedText(page, '#export');
  expect(table).toMatch(/^\ufeffStudent,/);
  expect(table).toContain('Student 19,,519,Wrong answer,wrong,,,42.5,Yes,');
  expect(await savedText(page, '#export-notes')).toContain(
    'Student 19 519\n\nVerdict: Wrong answer\nPoints: 42.5',
  );
  await page.locator('#export-moodle').click();
  const lines = [519, 501, 999].map((id) => `參與者${id},-,,100.00,\n`).join('');
  await choose(page, '#worksheet', `識別碼,全名,成績,最高成績,回饋評語\n${lines}`);
  await expect(page.locator('#worksheet-matched')).toContainText("2 of the worksheet's 3 rows");
  await expect(page.locator('#feedback-column')).toHaveValue('4');
  await page.locator('#feedback-column').selectOption('0');
  expect(await savedText(page, '#save-worksheet')).toContain(
    '參與者519,-,42.5,100.00,\r\n參與者501,-,100,100.00,\r\n參與者999,-,,100.00,\r\n',
  );
  await page.keyboard.press('Escape');
  await page.setViewportSize({ width: 320, height: 640 });
  await expectNoSidewaysScroll(page);
  expect(await stored(page)).not.toContain('Student');
});

test('Canvas, a roster and bad submissions, with points and a seed that outlast a reload', async ({
  page,
}) => {
  const files = {
    'aa_11_901_main.c': `#include "size.h"\n${RIGHT.replace('#define SIZE 4', '')}`,
    'aa_11_902_size-1.h': '#define SIZE 4\n',
    'aa_LATE_12_903_hw.zip': zip({ 'a.c': RIGHT }, 1),
    '<b>cc_13_904_a.c': '\x7fELF\0',
    'dd_14_905_essay.pdf': '%PDF',
  };
  await open(page, 'table-sum/mark');
  await choose(page, '#roster', 'Class 1\n\nName;ID\nFirst;11\nSecond;12\nAway;15\n');
  await expect(page.locator('#roster-size')).toContainText('3 students');
  await handIn(page, files);
  await untilMarked(page);
  expect(await column(page, 'student')).toEqual(['<b>cc', 'aa', 'aa', 'dd', 'Away']);
  expect(await column(page, 'state')).toEqual(['missing', 'pass', 'missing', 'missing', 'missing']);
  await expect(page.locator('[data-id="12"]')).toContainText('is encrypted');
  await expect(rowOf(page, '<b>cc')).toContainText('<b>cc');

  await page.getByLabel('Points for Second').fill('3');
  await page.locator('#scheme summary').click();
  await page.locator('#points-pass').fill('10');
  await page.locator('#seed').fill('1');
  await expect(page.locator('#seed')).toHaveAttribute('aria-invalid', 'true');
  await page.locator('#seed').fill('77');
  await expect(page.locator('#marks')).not.toHaveAttribute('data-done');
  await untilMarked(page);
  expect((await savedText(page, '#export-canvas')).replace(/,[^,]*\r\n/, ',…\r\n')).toBe(
    'Student,ID,Section,…\r\n<b>cc,13,,0\r\nFirst,11,,10\r\nSecond,12,,3\r\ndd,14,,0\r\nAway,15,,0\r\n',
  );

  await page.reload();
  await expect(page.locator('#scheme summary')).toContainText('10 for a pass, seed 77');
  await handIn(page, files);
  await expect(page.locator('[data-id="12"]')).toHaveAttribute('data-points', '3');
  await handIn(page, Object.fromEntries(Array.from({ length: 1001 }, (_, at) => [`${at}.c`, ''])));
  await expect(page.getByRole('alert')).toContainText('more than 1000 students');
  await expect(page.locator('[data-id="12"]')).toBeVisible();
});

test('a dropped folder can be cancelled, survives a dying worker, and follows the rules', async ({
  page,
}, info) => {
  for (const [file, text] of Object.entries({
    'a.c': RIGHT,
    'b/hw.c': `${RIGHT}// doomed`,
    'c.c': SWAPPED,
  })) {
    mkdirSync(path.dirname(info.outputPath('class', file)), { recursive: true });
    writeFileSync(info.outputPath('class', file), text);
  }
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.deaths = 0;
    Worker.prototype.postMessage = function (message, transfer) {
      const isDoomed =
        message.call === 'check' && new TextDecoder().decode(message.request).includes('doomed');
      if (!isDoomed || window.deaths === 2) return postMessage.call(this, message, transfer);
      window.deaths += 1;
      setTimeout(() => this.dispatchEvent(new Event('error')));
    };
  });
  await open(page, 'table-sum/mark');
  const { x, y } = await page.locator('#mark-drop-title').boundingBox();
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [info.outputPath('class')], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await browser.send('Input.dispatchDragEvent', { type, x: x + 50, y: y + 10, data });
  await button(page.locator('#mark-progress'), 'Cancel').click();
  await expect(page.locator('#mark-progress')).toContainText('Stopped, with 0 of 3');
  await page.locator('#go-on').press('Enter');
  await untilMarked(page);
  expect(await column(page, 'state')).toEqual(['pass', 'unmarked', 'wrong']);
  expect(await column(page, 'points')).toEqual(['100', '', '0']);
  await button(rowOf(page, 'b'), 'Try again').click();
  await expect(rowOf(page, 'b')).toHaveAttribute('data-state', 'pass', { timeout: 60_000 });

  await page.goto('./#/table-sum/mark?recursion=required');
  await expect(page.locator('[data-group="3"]')).toContainText('Breaks a rule', { timeout: 60_000 });
});

test('a new exercise is published, solved in a fresh profile, and marked for a class of 30', async ({
  page,
  browser,
}) => {
  const lang = process.env.TEST_LANG ?? 'zh-Hant';
  await open(page, 'new', { lang });
  const link = `${await publish(page, { ...SUM, title: '總和', forbid: 'abs' })}&lang=${lang}`;
  const student = await browser.newPage();
  await goTo(student, onTab(link, 'check'));
  expect(await check(student, SUM.source)).toBe('pass');
  await student.close();

  const kinds = [
    [20, SUM.source, 'pass', '100'],
    [5, WRONG_SUM, 'wrong', '0'],
    [3, SUM.source.replace('Sum: ', 'sum='), 'wrong', '80'],
    [2, SUM.source.replace('+= x', '+= abs(x)'), 'compile-error', '0'],
  ].flatMap(([count, ...kind]) => Array(count).fill(kind));
  await goTo(page, onTab(link, 'mark'));
  await handIn(page, fromMoodle(kinds.map(([source], at) => [`學生${at + 1}`, at + 1, source])));
  await untilMarked(page);
  expect(await column(page, 'state')).toEqual(kinds.map(([, state]) => state));
  expect(await column(page, 'points')).toEqual(kinds.map(([, , points]) => points));
  await page.locator('.mark-project').first().click();
  await expect(page.locator('.own-projected pre').first()).toHaveText('1 1');
  await page.locator('#start').click();
  await expect(page.locator('#output')).toHaveText('Sum: 1');
  await page.goBack();
  await expect(page.locator('#marks[data-done] tr[data-student]')).toHaveCount(30);
});
