// Writing an exercise on #/new, and doing it on #/own.

import fs from 'node:fs';
import { inflateRawSync } from 'node:zlib';

import { check, press } from './checker.js';
import { SUM, WRONG_SUM, goTo, onTab, publish, write } from './own.js';
import { packed } from './packed.js';
import { openSteps } from './stepper.js';
import {
  button,
  dropFile,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  expectOutput,
  open,
  saved,
  test,
} from './support.js';

const frozen = (name) => fs.readFileSync(`tests/frozen/${name}`, 'utf8');
const [FACTORIALS, SORTED_WORDS] = frozen('links-1.txt').split('\n');
const FILE = {
  name: 'a.xiti.json',
  mimeType: 'text/plain',
  buffer: Buffer.from(frozen('exercise-1.xiti.json')),
};
const SLOWLY = { timeout: 90_000 };

/** The paths of the compiler's files that a context asks for from now on. */
function compilerRequests(context) {
  const paths = [];
  context.on('request', (request) => request.url().includes('/compiler/') && paths.push(request.url()));
  return paths;
}

test('a link gives a fresh profile answers, verdicts, steps, packs and worksheets', async ({
  page,
  browser,
}) => {
  await open(page, 'new');
  const statement = '<b>Add</b> them.\n```\n  a  b\n```';
  const link = await publish(page, { ...SUM, statement, hints: 'Loop.\nUse +=.' });
  expect(link).toMatch(/^#\/own\?ex=1-[\w-]{500,4000}$/);
  await expectAccessible(page);
  const file = JSON.parse((await saved(page, '#exercise-file')).buffer);
  for (const packed of [link, file.link, file.program]) {
    const bytes = Buffer.from(packed.replace(/.*?1-\w{8}-/, ''), 'base64url');
    expect(inflateRawSync(bytes).toString('latin1')).not.toMatch(/secret|#include/);
  }

  const context = await browser.newContext();
  const [student, fetched] = [await context.newPage(), compilerRequests(context)];
  await goTo(student, link);
  await expect(student.locator('#statement p')).toHaveText('<b>Add</b> them.');
  expect(await student.locator('#statement pre').textContent()).toBe('  a  b');
  await expect(student.locator('main')).toContainText('not by Xiti');
  await expect(student.locator('.sample')).toContainText('Sum: 6');
  await expect(student.locator('#start')).toContainText(/downloads the C compiler: \d+ MB/);
  expect([await student.locator('#output').textContent(), fetched]).toEqual(['', []]);
  await expectAccessible(student);
  await student.locator('#start').click();
  await expectOutput(student, 'Sum: 6\n', SLOWLY);
  await student.locator('#input').fill('2\n500 -8');
  await expectOutput(student, 'Sum: 492\n');
  await expect(student.locator('.output')).toContainText('not of the shape or the range');
  await student.locator('#input').fill('two');
  await expect(student.locator('#error')).toContainText('not written for this input');
  await expectOutput(student, '');

  await button(student, 'Worksheet').click();
  await expect(student.locator('.answers pre')).toHaveCount(4);
  const numbers = (await student.locator('.sheet li pre').first().textContent()).split(/\s/).slice(1);
  await expect(student.locator('.answers pre').first()).toHaveText(
    `Sum: ${numbers.reduce((a, b) => a + +b, 0)}`,
  );
  await student.goBack();

  await student.getByRole('link', { name: 'Check my program' }).click();
  expect(await check(student, SUM.source.replace('scanf', 'printf("n? "); scanf'))).toBe('pass');
  expect(await check(student, SUM.source.replace(' = 0;', ';'))).not.toBe('pass');
  await expect(student.locator('#verdict')).toHaveAttribute('data-fault', 'unset');
  expect(await check(student, SUM.source.replace('Sum:', 'sum ='))).toBe('wrong');
  await expect(student.locator('#verdict')).toContainText('Look at the spacing');
  expect(await check(student, WRONG_SUM)).toBe('wrong');
  expect(await student.locator('#counterexample').textContent()).toBe('1\n1\n');
  await openSteps(student, '#why');
  await expect(student.locator('#trace')).toHaveAttribute('data-line', '10');
  await student.getByText('For teachers').click();
  const pack = await saved(student, 'button:has-text("Hydro")');
  expect(pack.buffer.toString('latin1')).toMatch(/1\.in3\n1 2 3\n.*1\.outSum: 6\n.*20\.out/s);

  await goTo(student, '#/');
  await student.getByRole('link', { name: SUM.title }).click();
  await student.getByRole('link', { name: 'Check my program' }).click();
  await expect(student.locator('#source')).toHaveValue(WRONG_SUM);
  await expect(student.locator('.own-hint')).toHaveCount(2);
  await goTo(student, onTab(FACTORIALS, 'check') + '&homework=1');
  await expect(student.locator('#source')).toHaveValue('int main(void) {}\n');
  await expect(student.locator('.own-hint')).toHaveCount(1);
  await context.close();
});

test('a solution that goes wrong is reported as a student’s would be, and not published', async ({
  page,
}) => {
  await open(page, 'new');
  await page.locator('#publish').click();
  await expect(page.locator('#error')).toContainText('Give the exercise a title');
  await write(page, SUM);
  const changed = (from, to) => SUM.source.replace(from, to);
  const faulty = [
    [changed('int n,', 'int n'), 'compile-error', null, 'could not be built'],
    [changed('+= x', '+= 100 / x'), 'crash', 'division', 'line 8'],
    [changed('+= x', '+= x * 100000000'), 'crash', 'overflow', 'line 8'],
    [changed('secret_total += x;', 'while (x == 100);'), 'timeout', 'loop', 'line 8'],
    [`#include <time.h>\n${changed('= 0;', '= time(0) % 1000;')}`, 'wrong', null, 'varies'],
    [changed('i < n', 'i < 2 * n'), 'crash', 'scanf', 'goes on reading'],
    [changed('%d\\n", secret_total', '%f\\n", 0.0 / secret_total'), 'crash', 'division', 'no number'],
    [changed('return 0', 'return n == 3'), 'wrong', null, 'Sample 1 has no answer'],
    [changed(/printf.*/, ''), 'wrong', null, 'prints nothing'],
  ];
  for (const [source, state, fault, words] of faulty) {
    await write(page, { source });
    expect([
      await press(page, '#publish'),
      await page.locator('#verdict').getAttribute('data-fault'),
    ]).toEqual([state, fault]);
    await expect(page.locator('#verdict')).toContainText(words);
    await expect(page.locator('#exercise-link, #exercise-file')).toHaveCount(0);
    if (fault === 'division') expect(await page.locator('#counterexample').textContent()).toBe('1\n0\n');
  }
  await write(page, { ...SUM, recursion: 'required' });
  expect(await press(page, '#publish')).toBe('compile-error');
  await publish(page, { recursion: '' });
  await expect(page.locator('#verdict .warn')).toHaveCount(0);
  await publish(page, { source: changed('Sum: %d', ' %d.5'), sample: '1 500' });
  await expect(page.locator('#verdict .warn')).toContainText(['does not fit', 'indented', 'decimals']);
  await write(page, { format: '1..5' });
  await expect(page.locator('#exercise-link')).toHaveCount(0);
});

test('a format shows inputs as it is typed, and work outlasts a reload, a starter and a file', async ({
  page,
}) => {
  await open(page, 'new');
  await write(page, { ...SUM, format: '' });
  await page.locator('#format').pressSequentially('n=1..3\n7{m}');
  await expect(page.locator('#format-error')).toContainText(/line 2.*m/i);
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('n} 1..9');
  await expect(page.locator('#examples pre')).toHaveText(Array(5).fill(/^[123]\s(7 ){1,3}\d\s*$/));
  await expect(page.locator('.new-samples')).toContainText('does not fit the format');
  await page.reload();
  await expect(page.locator('#format')).toHaveValue('n=1..3\n7{n} 1..9');
  await expect(page.locator('#source')).toHaveValue(SUM.source);

  const file = await saved(page, '#save-author-file');
  expect(file.name).toBe('sum-of-a-list.SOLUTION.json');
  await page.getByRole('button', { name: /a grid/ }).click();
  await expect(page.locator('#format')).toHaveValue(/\[\.#\]/);
  await button(page, 'Bring back my exercise').click();
  await expect(page.locator('#sample')).toHaveValue(SUM.sample);
  await page.locator('#author-file').setInputFiles('tests/frozen/author-1.json');
  await expect(page.locator('#comparison')).toHaveValue('numbers');
  await expect(page.locator('#sample-2')).toHaveValue('1\nz 1');
  await page.locator('#author-file').setInputFiles(file);
  await expect(page.locator('#source')).toHaveValue(SUM.source);
  await page.locator('#author-file').setInputFiles(FILE);
  await expect(page.locator('.new-notices')).toContainText('This is the file for students');
  await page.setViewportSize({ width: 320, height: 640 });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test('each starting point is published, and its own solution passes from the link', async ({ page }) => {
  await open(page, 'new');
  for (let at = 1; at <= 6; at++) {
    await page.locator('.samples .chip').nth(at).click();
    const [link, source] = [await publish(page), await page.locator('#source').inputValue()];
    await goTo(page, onTab(link, 'check'));
    expect(await press(page)).toBe('wrong');
    expect(await check(page, source)).toBe('pass');
    await goTo(page, '#/new');
  }
});

test('a function is written against a header with `long` in it, in C or in C++', async ({ page }) => {
  await open(page, 'new');
  const source = '#include "big.h"\nlong twice(long n) { return 2 * n; }\n';
  const link = await publish(page, {
    title: 'Twice',
    source,
    format: '0..4000000000',
    'supplied-header': 'long twice(long n);',
    'supplied-main':
      '#include <stdio.h>\n#include "big.h"\nint main(void) { long n; scanf("%ld", &n); printf("%ld\\n", twice(n)); }',
  });
  await goTo(page, onTab(link, 'check'));
  expect(await press(page)).toBe('compile-error');
  await expect(page.locator('#verdict')).toContainText('twice');
  expect(await check(page, `${source}int main() { return 1; }`)).toBe('pass');
  expect(await check(page, 'long twice(long n) { long &same = n; return (unsigned)(same + n); }')).toBe(
    'wrong',
  );
  expect(await page.locator('#counterexample').textContent()).toBe('2147483648\n');
});

test('version 1 of a link still answers and judges, in C and in C++', async ({ page }) => {
  const runtime = packed('runtime.bin').toString('latin1');
  const names = new Set(runtime.match(/__xiti_\w+/g));
  expect(
    frozen('runtime-1.txt')
      .trim()
      .split('\n')
      .filter((name) => !names.has(name)),
  ).toEqual([]);

  await goTo(page, `${FACTORIALS}&in=3%0Aa%205%0Ab%2019%0Ac%2020`);
  await page.locator('#start').click();
  await expectOutput(
    page,
    'c: 2432902008176640000 1.000 4\nb: 121645100408832000 0.050 10\na: 120 0.000 0\n',
    SLOWLY,
  );
  await page.locator('#input').fill('4');
  await expect(page.locator('#error')).toContainText('exits with status 1');
  await goTo(page, onTab(FACTORIALS, 'check'));
  await expect(page.locator('#rules')).toHaveText('Rules: Do not use pow. Define factorial. Use recursion.');
  expect(await check(page, JSON.parse(frozen('author-1.json')).exercise.source)).toBe('pass');

  await goTo(page, `${SORTED_WORDS}&in=kiwi%20date%20lime`);
  await page.locator('#start').click();
  await expectOutput(page, 'date\nkiwi\nlime\n', SLOWLY);
});

test('a dropped exercise opens', async ({ page }) => {
  await open(page, 'own');
  await dropFile(page.locator('.own-opener'), FILE.name, FILE.buffer.toString());
  await expect(page.locator('#start')).toContainText('needs no compiler');
});

test('version 1 of a file answers without the compiler, opened or from beside the site', async ({
  page,
  context,
}) => {
  const fetched = compilerRequests(context);
  const expectAnswers = async () => {
    await expect(page.locator('#start')).toContainText('needs no compiler');
    await page.locator('#start').click();
    await page.locator('#input').fill('1\nq 4');
    await expectOutput(page, 'q: 24 1.000 4\n');
  };
  await open(page, 'own');
  await page.locator('#exercise').setInputFiles('tests/frozen/author-1.json');
  await expect(page.locator('#error')).toContainText("This is an author's file");
  await page.locator('#exercise').setInputFiles(FILE);
  await expectAnswers();
  await page.reload();
  await expectAnswers();

  await context.route('**/week/3.json', (route) => route.fulfill({ body: FILE.buffer }));
  await context.route('**/settings.txt', (route) => route.fulfill({ body: 'homework: 3.json' }));
  await page.evaluate(() => sessionStorage.clear());
  await open(page, 'own', { file: 'week/3.json' });
  await expectAnswers();
  await expect(page.locator('.own-hint')).toHaveCount(1);
  await button(page, 'Share').click();
  await expect(page.locator('.qr')).toBeVisible();
  expect(fetched).toEqual([]);
});

test('a link that is cut short, or names a file elsewhere, gets a message and a way on', async ({
  page,
  baseURL,
}) => {
  // Another origin for the same test server.
  const elsewhere = baseURL.replace('127.0.0.1', 'localhost');
  const links = [
    [FACTORIALS.slice(2, 900), 'cut short'],
    ['own?file=missing.json', 'could not be fetched'],
    ['own/check?file=index.html', 'not an exercise'],
    ...[elsewhere, elsewhere.slice(5), elsewhere.slice(5).replaceAll('/', '\\'), 'data:,x'].map((file) => [
      `own?file=${encodeURIComponent(file)}`,
      'another site',
    ]),
  ];
  for (const [link, message] of links) {
    await open(page, link);
    await expect(page.locator('#error')).toContainText(message);
  }
  await expectAccessible(page);
});

test('the thirty exercises are published, and their wrong programs are found and shrunk', async ({
  page,
}) => {
  test.slow();
  // The native tests take all thirty, with gcc.
  const names = fs.readdirSync('tests/exercises').filter((name) => !name.includes('.'));
  for (const name of names.filter((_, at) => process.env.ALL_EXERCISES || at % 6 === 4)) {
    const read = (file) => fs.readFileSync(`tests/exercises/${name}/${file}`, 'utf8');
    const { sample, tolerance, by_lines: byLines, right, wrong, shrunk } = JSON.parse(read('exercise.json'));
    const comparison = tolerance ? 'numbers' : byLines ? 'lines' : 'words';
    const fields = {
      title: name,
      source: read('solution.c'),
      format: read('format.txt'),
      sample,
      comparison,
    };
    await goTo(page, '#/new');
    await goTo(
      page,
      onTab(await publish(page, { ...fields, ...(tolerance && { tolerance: String(tolerance) }) }), 'check'),
    );
    expect
      .soft(
        await check(
          page,
          fields.source.replace(right, () => wrong),
        ),
        name,
      )
      .not.toBe('pass');
    const found = await page.locator('#counterexample').textContent();
    expect.soft(found.length, `${name}: ${found}`).toBeLessThanOrEqual(shrunk.length);
  }
});
