// Real Clang on real programs. Each test loads the compiler once.

import { check, planted, press, rightProgram, visit } from './checker.js';
import { expect, expectAccessible, test } from './support.js';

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
    await expect(verdict).not.toHaveAttribute('data-fault');
    await expect(verdict.locator('.check-warning, .check-beyond, .badge.warn, .badge.bad')).toHaveCount(0);
    for (const { bug, right, wrong, mistake } of planted.filter((one) => one.slug === slug)) {
      const program = rightProgram(slug).replace(right, () => wrong);
      expect(await check(page, program), bug).toMatch(/wrong|crash/);
      await expect(verdict, bug).toContainText('no single further step');
      const classics = mistake ? [mistake.replaceAll('`', '')] : [];
      await expect(verdict.locator('#classic h3'), bug).toHaveText(classics);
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
    'conio.h is not a standard header',
    'heading is called above',
    'end in spaces',
  ]) {
    await expect(verdict).toContainText(note);
  }

  await visit(page, 'table-sum');
  expect(await check(page, LINUX_TABLES)).toBe('pass');
  const wide = LINUX_TABLES.replaceAll('int64_t', 'long').replace(
    't[i] + t[i + 16]',
    '(t[i] + t[i + 16]) * 8 / 8',
  );
  expect(await check(page, wide)).toBe('pass');
  await expect(verdict).toContainText('long has 64 bits');
  await page.locator('#long').selectOption('32');
  await expect(page).toHaveURL(/long=32/);
  await expect(verdict).toContainText('changed since');
  expect(await press(page)).toBe('wrong');
  await expect(verdict).toHaveAttribute('data-fault', 'overflow');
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

test('a harder input gives a note, right output with a fault is amber, and Got holds the prompts', async ({
  page,
}) => {
  const verdict = page.locator('#verdict');
  const inInt = rightProgram('table-sum').replace('(long long)a[i][j] +', 'a[i][j] +');
  await visit(page, 'table-sum');
  expect(await check(page, inInt)).toBe('pass');
  await expect(verdict).not.toHaveAttribute('data-fault');
  await page.getByText('Beyond the course').click();
  await expect(page.locator('.check-beyond')).toContainText('2147483647 + 1');
  const green = await verdict.locator('h2').evaluate((title) => getComputedStyle(title).color);

  const lucky = inInt.replace(/int main\(void\)\s*\{/, '$& int a0[2] = {0}; printf("Two tables? ", a0[2]);');
  expect(await check(page, lucky)).toBe('pass');
  await expect(verdict).toHaveAttribute('data-fault', 'bounds');
  await expect(verdict.locator('h2')).toHaveText('Right only by luck');
  await expect(verdict.locator('h2')).not.toHaveCSS('color', green);
  await expect(page.locator('#counterexample')).toHaveText(/^(0\s+){32}$/);
  await expect(verdict.locator('.check-prompt').first()).toContainText('Two tables?');
  await expectAccessible(page);
});

test('nothing a program does harms the page, or depends on the device’s clock', async ({ page }) => {
  const start =
    '#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nint main(void) { int n; scanf("%d", &n);\n';
  const programs = [
    ['int *p = malloc(1u << 30); *p = 1;', 'crash', /line 5.*malloc returned NULL/],
    ['*(int *)0x7FFFFFF0 = n;', 'crash', /line 5.*points at no variable/],
    ['int a[3]; for (;;) a[n++ - 1900] = 0;', 'crash', /line 5\s*a\[3\] is outside/],
    ['for (;;) ;', 'timeout', /line 5.*never ends/],
    [
      'char *p = calloc(1 << 24, 1); memset(p, 1, (1 << 24) - 1); for (;;) n ^= strspn(p, "\\1") + rand();',
      'timeout',
      /line 5/,
    ],
    ['main();', 'crash', /line 5.*calls deep/],
    ['abort();', 'crash', /line 5.*abort/],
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
    expect(await page.locator('#counterexample').textContent()).toBe('1900 1\n');
  }
});

test('a slow device and a worker that dies give no verdict, and trying again does', async ({ page }) => {
  const verdict = page.locator('#verdict');
  await visit(page, 'calendar');
  expect(await check(page, rightProgram('calendar'))).toBe('pass');
  const breakdowns = [
    [
      () =>
        (performance.now = (
          (now) => () =>
            (now += 100_000)
        )(0)),
      'took too long',
    ],
    [
      () => (self.machine.compile = () => new Promise(() => setTimeout(() => self.missing()))),
      'or it stopped',
    ],
  ];
  for (const [spoil, cause] of breakdowns) {
    await page.workers().at(-1).evaluate(spoil);
    expect(await check(page, `${rightProgram('calendar')}// ${cause}`)).toBeNull();
    await expect(verdict).toContainText(cause);
  }
  expect(await press(page, '#verdict button')).toBe('pass');
});

test('a worker that falls silent gives no verdict and no steps, and trying again does', async ({ page }) => {
  await page.clock.install();
  await visit(page, 'calendar');
  await page.locator('#source').fill(rightProgram('calendar'));
  expect(await press(page)).toBe('pass');
  for (const [button, outcome] of [
    ['#debug', '#stepper'],
    ['#check', '#verdict'],
  ]) {
    await page.locator('#source').fill(`${rightProgram('calendar')}// ${button}`);
    const worker = page.workers().at(-1);
    await worker.evaluate(() => (self.machine.compile = () => new Promise(() => {})));
    await page.locator(button).click();
    await expect(page.locator(outcome)).toContainText('Compiling');
    await page.clock.fastForward('02:50');
    await expect(page.locator(outcome)).toContainText('Compiling');
    await page.clock.fastForward('00:11');
    await expect(page.locator(outcome)).toContainText('The compiler stopped answering');
    expect(await press(page)).toBe('pass');
  }
});

test('Check and Cancel in turn share one worker while the compiler loads', async ({ page, context }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await context.route('**/compiler/**', async (route) => route.continue(await held));
  let started = 0;
  page.on('worker', () => started++);
  await visit(page, 'calendar');
  for (let turn = 0; turn < 12; turn++) {
    await page.locator('#check').click();
    await page.getByRole('button', { name: 'Cancel' }).click();
  }
  release();
  expect(await check(page, rightProgram('calendar'))).toBe('pass');
  expect(started).toBe(1);
});

test('the C++ library is fetched only for C++, which is recognised when it is pasted', async ({
  page,
  context,
}) => {
  const fetched = [];
  context.on('request', (request) => fetched.push(request.url()));
  await visit(page, 'calendar');
  expect(await check(page, rightProgram('calendar'))).toBe('pass');
  expect(fetched.join()).not.toContain('/cpp.');
  expect(await check(page, rightProgram('calendar').replace('<stdio.h>', '<cstdio>'))).toBe('pass');
  await expect(page.locator('#verdict')).toContainText('compiled as C++17');
  expect(fetched.join()).toContain('/cpp.');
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

test('the compiler’s worker is replaced after many calls', async ({ page }) => {
  await visit(page, 'calendar');
  expect(await press(page)).toBe('wrong');
  const worker = page.workers().at(-1);
  await worker.evaluate(async () => {
    for (let call = 0; call < 150; call++) await self.machine.compile(['clang', '--version'], [], false);
  });
  expect(await press(page)).toBe('wrong');
  await expect.poll(() => page.workers()).not.toContain(worker);
  expect(await check(page, rightProgram('calendar'))).toBe('pass');
});
