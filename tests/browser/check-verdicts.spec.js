// Real Clang on real programs. Each test loads the compiler once.

import { check, planted, press, rightProgram, visit } from './checker.js';
import { expect, test } from './support.js';

test.describe.configure({ timeout: 300_000 });

for (const slug of new Set(planted.map(({ slug }) => slug))) {
  test(`${slug}: a right program passes, and each planted bug is found`, async ({ page }) => {
    const verdict = page.locator('#verdict');
    await visit(page, slug);
    expect(await press(page), 'the skeleton').toBe('wrong');
    expect(await check(page, rightProgram(slug))).toBe('pass');
    await expect(verdict).toContainText(
      slug === 'flower-numbers' ? 'all 5 inputs' : /all [5-9]\d\d inputs.*not a proof/,
    );
    await expect(verdict.locator('.check-warning, .badge.warn, .badge.bad')).toHaveCount(0);
    for (const { bug, right, wrong } of planted.filter((one) => one.slug === slug)) {
      const program = rightProgram(slug).replace(right, () => wrong);
      expect(await check(page, program), bug).toMatch(/wrong|crash/);
      await expect(verdict, bug).toContainText('no single further step');
    }
  });
}

const OLD_CALENDAR = `#include <conio.h>
void main()
{
    int y, m, d, n, i;
    system("cls");
    srand(time(0));
    printf("請輸入年份和月份：");
    scanf("%d%d", &y, &m);
    for (d = 0, i = 1900; i < y; i++) d += 365 + leap(i);
    for (i = 1; i < m; i++) d += days(y, i);
    heading(y, m);
    for (i = 0; i < d % 7; i++) printf("    ");
    for (n = 1; n <= days(y, m); n++) printf((d + n) % 7 ? "%3d " : "%3d \\n", n);
    printf("\\nPress any key");
    getch();
    return;
}
leap(y) { return y % 4 == 0 && y % 100 || y % 400 == 0; }
int days(int y, int m) { return m == 2 ? 28 + leap(y) : 30 + (m + m / 8) % 2; }
void heading(int y, int m)
{
    printf("%.3s. %d\\n", &"JANFEBMARAPRMAYJUNJULAUGSEPOCTNOVDEC"[3 * m - 3], y);
    printf("Mon Tue Wed Thu Fri Sat Sun\\n---------------------------\\n");
}`;

const LINUX_TABLES = `#include <stdio.h>
#include <stdlib.h>
int64_t t[32];
void read() {
    for (int i = 0; i < 32; i++) {
        if (i % 4 == 0) printf("Row %d of table %d? ", i / 4 % 4, i / 16);
        scanf("%ld", &t[i]);
    }
}
int main() {
    read();
    printf("\\nSum:\\n");
    for (int i = 0; i < 16; i++) {
        int64_t sum = t[i] + t[i + 16];
        printf("%s%ld%c", sum < 0 ? "-" : "", labs(sum), i % 4 == 3 ? '\\n' : '\\t');
    }
}`;

test("programs are judged as on the student's own machine, and told what was adjusted", async ({ page }) => {
  const verdict = page.locator('#verdict');
  await visit(page, 'calendar');
  expect(await check(page, OLD_CALENDAR)).toBe('pass');
  for (const note of [
    'void main was read as int main',
    '#include <time.h>',
    'conio.h is not standard',
    'heading is called above',
    'end in spaces',
  ]) {
    await expect(verdict).toContainText(note);
  }

  await visit(page, 'table-sum');
  expect(await check(page, LINUX_TABLES)).toBe('pass');
  await expect(verdict).toContainText('%ld was read as %lld');
  expect(await check(page, LINUX_TABLES.replaceAll('int64_t', 'long'))).toBe('wrong');
  await expect(verdict).toContainText('long has 32 bits');

  await visit(page, 'histogram');
  const asking = rightProgram('histogram').replace(
    'scanf("%d", &n);',
    'printf("How many? "); scanf("%d", &n);',
  );
  expect(await check(page, asking)).toBe('pass');

  await visit(page, 'parity-sort');
  expect(
    await check(page, `${rightProgram('parity-sort')}\nint main() { int32_t a[] = {1}; myprint(a, 1); }`),
  ).toBe('pass');
  await expect(verdict).toContainText('main was set aside');
});

test('faults name their lines, and nothing a program does harms the page', async ({ page }) => {
  const start =
    '#include <stdio.h>\n#include <stdlib.h>\nint down(int n) { return n ? down(n + 1) + 1 : 0; }\nint main(void) { int n; scanf("%d", &n);\n';
  const programs = [
    ['n = n +;', 'compile-error', /line 5\s*expected expression/],
    ['missing(n);', 'compile-error', /missing is needed/],
    ['n *= 2000000;', 'wrong', /line 5\s*Overflow/],
    ['int a[3]; a[n] = 1;', 'wrong', /line 5\s*An array index/],
    ['n /= n - n;', 'crash', /line 5\s*Division by zero/],
    ['int *p = malloc(1u << 30); *p = 1;', 'crash', /line 5\s*A null pointer/],
    ['scanf("%d", n);', 'wrong', /put & before/],
    ['for (;;) ;', 'timeout', /far longer/],
    ['for (;;) puts("again and again and again");', 'timeout', /kept printing/],
    ['down(n);', 'crash', /recursion went thousands/],
    ['int huge[100000000] = {0};', 'crash', /Stack overflow/],
    [
      'printf("<b>%s</b>", fopen("/usr/include/stdarg.h", "r") || getenv("PATH") ? "found" : "nothing");',
      'wrong',
      /<b>nothing<\/b>/,
    ],
  ];
  await visit(page, 'calendar');
  for (const [line, state, said] of programs) {
    expect(await check(page, `${start}${line}\n}`), line).toBe(state);
    await expect(page.locator('#verdict')).toContainText(said);
    expect(await page.locator('#counterexample').textContent()).toBe(
      state === 'compile-error' ? '' : '1900 1\n',
    );
  }
});

test('a program that is stuck inside the C library is ended, and the next check works', async ({ page }) => {
  const searching =
    '#include <stdlib.h>\n#include <string.h>\nint main(void) { char *p = calloc(1 << 27, 1); memset(p, 1, (1 << 27) - 1); for (;;) p[strspn(p, "\\1\\2") % 2] = 1; }';
  await visit(page, 'calendar');
  expect(await check(page, searching)).toBe('timeout');
  await expect(page.locator('#verdict')).toContainText('stopped answering');
  expect(await check(page, rightProgram('calendar'))).toBe('pass');
});

test('stack-overflow runs with the chosen stack', async ({ page }) => {
  await visit(page, 'stack-overflow');
  expect(await press(page)).toBe('crash');
  await expect(page.locator('#verdict')).toContainText('Stack overflow');
  await page.getByLabel('Stack size').selectOption('512');
  expect(await press(page)).toBe('pass');
  await page.getByLabel('Stack size').selectOption('8');
  expect(await check(page, rightProgram('stack-overflow'))).toBe('crash');
  await expect(page.locator('#verdict')).toContainText(/static: 0\s+heap: 0/);
});

test('the compiler can give IR, and its worker is replaced after many calls', async ({ page }) => {
  await visit(page, 'calendar');
  expect(await press(page)).toBe('wrong');
  const worker = page.workers().at(-1);
  const texts = await worker.evaluate(async () => {
    const file = (name) => [`${name}.c`, new TextEncoder().encode(`int ${name}(void) { return 7; }`)];
    const made = await self.machine.compile(['-S', '-emit-llvm', 'a.c', 'b.c'], [file('a'), file('b')]);
    for (let call = 0; call < 50; call++) await self.machine.compile(['--version'], []);
    return ['a.ll', 'b.ll'].map((name) => new TextDecoder().decode(made.file(name)));
  });
  expect(texts).toEqual([expect.stringMatching(/define .*@a\(/), expect.stringMatching(/define .*@b\(/)]);
  expect(await press(page)).toBe('wrong');
  await expect.poll(() => page.workers()).not.toContain(worker);
  expect(await check(page, rightProgram('calendar'))).toBe('pass');
});
