// What a beginner is told of a mistake, by the real Clang.

import { check, press, visit } from './checker.js';
import { expect, expectAccessible, open, test } from './support.js';

test.describe.configure({ timeout: 300_000 });

const START =
  '#include <stdio.h>\nint add(int a, int b) { return a + b; }\nint main(void) { int n, total = 0; char c;\n';
const program = (line) => `${START}${line}\nreturn total;\n}\n`;
const said = (page) => page.locator('#verdict .check-diagnostics li > div > p:first-child').allTextContents();

test('each error is explained once, on its line, with the compiler’s text folded beneath', async ({
  page,
}) => {
  const errors = [
    ['n = 1', 4, /semicolon ; is missing/],
    ['for (n = 0, n < 3, n++) total++;', 4, /two semicolons/],
    ['if (total) {', 6, /closing brace \} is missing/],
    ['} n = 1; if (n) {', 4, /outside any function|not declared/],
    ['n = add(1, (2 + 3);', 4, /closing parenthesis/],
    ['printf("total: %d, total);', 4, /string is not closed/],
    ["c = 'a;", 4, /a ' on each side/],
    ['if (total) { n = 1; }; else n = 2;', 4, /The ; before this else/],
    ['if (total); n = 1; else n = 2;', 4, /has no if/],
    ['totl = 1; totl++;', 4, /totl is not declared. Did you mean total/],
    ['zebra = 1;', 4, /zebra is not declared here/],
    ['pritnf("a");', 4, /pritnf is not declared. Did you mean printf/],
    ['missing(1);', 4, /missing is used, but no file defines it/],
    ['n = add(1);', 4, /add takes 2 arguments, but this call gives it 1/],
    ['if (total % 2 = 0) n = 1;', 4, /To compare, write ==/],
    ['int total;', 4, /total is defined twice.*line 3/],
    ['int inner(void) { return 1; }', 4, /gcc allows that/],
    ['const int size = 3; int a[size] = {1};', 4, /even a const one/],
    ['n = 2.5 % 2;', 4, /only on whole numbers/],
    ['printf（“%d”，　total）；', 4, /（ is a full-width character/],
    ['n　= 1;', 4, /full-width or invisible space/],
  ];
  await visit(page, 'calendar');
  for (const [line, number, text] of errors) {
    expect.soft(await check(page, program(line)), line).toBe('compile-error');
    expect.soft(await said(page), line).toEqual([expect.stringMatching(text)]);
    expect.soft(await page.locator('#verdict').getAttribute('data-line'), line).toBe(String(number));
    await expect.soft(page.locator('.check-original pre').first(), line).toBeHidden();
  }
  await check(page, '#include <ios>\nusing namespace std;\nint left;\nint main() { return left; }');
  expect((await said(page))[0]).toMatch(/library has a left too.*Rename yours/);
  await check(page, 'int mian(void) { return 0; }');
  expect(await said(page)).toEqual([expect.stringMatching(/No file has a main/)]);
  await check(page, 'int f(void) {\n  return 1;\n\nint main(void) { return f(); }');
  expect(await said(page)).toEqual([expect.stringMatching(/the one above has not ended/)]);
  await page.getByText('own words').click();
  await expect(page.locator('.check-original pre')).toContainText('function definition is not allowed here');
  await expectAccessible(page);
});

test('a likely cause stands above the output, and a warning about correct code is not shown', async ({
  page,
}) => {
  const warnings = [
    ['if (total = 0) total++;', /= in a condition assigns/],
    ['if (total);\n    total++;', /straight after this if/],
    ['for (n = 0; n < 3; n++);\n    total++;', /straight after this for/],
    ['printf("%d", 1.5);', /conversion is for int, but the value is double|asks for a value/],
    ['printf("%f", total);', /conversion is for double, but the value is int|asks for a value/],
    ['printf("%d", 1LL << 40);', /conversion is for int, but the value is long long/],
    ['if (total) scanf("%d", n = 0);', /put & before/],
    ['c = "a";', /wrong quotes/],
    ["if (total) printf('hello');", /wrong quotes/],
    ['c = 0; if (c == "a") total++;', /single quotes/],
    ['if (0 < total < 5) total++;', /a < b && b < c/],
    ['if (total && total > 1 || total < 0) total++;'],
    ['char s[9], *p = s, *q = ""; int unused; scanf("%8s", &s);\n    while (*p++ = *q++);'],
    [
      'long big = 1; printf("%ld %lld %lu %d", big, big, sizeof big, sizeof big); scanf("%ld", &big);',
      /long has 64/,
    ],
  ];
  await visit(page, 'calendar');
  for (const [line, text] of warnings) {
    expect.soft(await check(page, program(line)), line).toBe('wrong');
    expect.soft(await said(page), line).toEqual(text ? [expect.stringMatching(text)] : []);
  }
  await check(page, program(warnings[0][0]));
  await expect(page.locator('#verdict .check-diagnostics ~ .check-texts')).toBeVisible();
});

test('a function defined twice names both files', async ({ page }) => {
  const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  await visit(page, 'calendar');
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles([file('a.c', program('')), file('b.c', '\nint add(int a, int b) { return 0; }')]);
  await expect(page.locator('#source')).toHaveValue(/total/);
  expect(await press(page)).toBe('compile-error');
  expect(await said(page)).toEqual([expect.stringMatching(/add is defined twice: in a.c and in b.c/)]);
});

test('full-width punctuation is explained in Chinese, and one press mends it', async ({ page }) => {
  await open(page, 'calendar/check', { lang: 'zh-Hans' });
  expect(await check(page, program('printf（“年份，月份：”）；\nn = 1； // 好，'))).toBe('compile-error');
  expect(await said(page)).toEqual([
    expect.stringContaining('全角字符'),
    expect.stringContaining('全角字符'),
  ]);
  await expect(page.locator('.pce-line[data-severity=bad]').first()).toHaveAttribute('data-note', /全角字符/);
  expect(await press(page, '#mend')).toBe('wrong');
  await expect(page.locator('#source')).toHaveValue(program('printf("年份，月份：");\nn = 1; // 好，'));
});
