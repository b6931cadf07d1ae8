// Stepping through a program: the player, the picture of memory, the streams, and runs that go wrong.

import { readFileSync } from 'node:fs';

import { lastStep, openSteps, readSteps, seek, settled, stepThrough } from './stepper.js';
import { button, expect, expectAccessible, expectNoSidewaysScroll, open, test } from './support.js';

const example = (name) => readFileSync(`src/exercises/scratchpad/${name}.c`, 'utf8');
const cell = (page, name) => page.locator(`[data-var="${name}"]`);
const line = (page, number) => page.locator('.stepper-code li').nth(number - 1);
const expectLine = (page, number) =>
  expect(page.locator('#trace')).toHaveAttribute('data-line', String(number));
const expectValue = (page, name, value) =>
  expect(cell(page, name)).toHaveAttribute('data-value', String(value));
const frames = (page) =>
  page.locator('[data-frame]').evaluateAll((all) => all.map(({ dataset }) => dataset.frame));

async function runTo(page, number) {
  await line(page, number).getByRole('button').click();
  await expectLine(page, number);
}

/** Clicks the middle of a character of the output, whether or not it is out yet. */
async function clickOutput(page, offset) {
  const { x, y } = await page.locator('.printed .stream').evaluate((stream, offset) => {
    const [walker, range] = [document.createTreeWalker(stream, NodeFilter.SHOW_TEXT), new Range()];
    while (walker.nextNode() && offset >= walker.currentNode.length) offset -= walker.currentNode.length;
    range.setStart(walker.currentNode, offset);
    range.setEnd(walker.currentNode, offset + 1);
    const { left, top, width, height } = range.getBoundingClientRect();
    return { x: left + 0.7 * width, y: top + height / 2 };
  }, offset);
  await page.mouse.click(x, y);
}

test.beforeEach(({ page }) => open(page, 'c'));

test('the player steps in, over and out, both ways, by mouse and by key', async ({ page }) => {
  expect(await stepThrough(page, example('pointers'), '3 4')).toBe(0);
  await expect(page.locator('#trace')).toHaveAttribute('data-file', 'main.c');
  await expectValue(page, 'a', '?');
  await expect(page.locator('#consumed')).toBeEmpty();
  const presses = [
    ['Next step', 'ArrowRight', 21],
    ['Step over', 'Shift+ArrowRight', 22],
    ['Step over', 'Shift+ArrowRight', 23],
    ['Next step', 'ArrowRight', 12],
    ['Next step', 'PageDown', 13],
    ['Step out', 'Shift+ArrowDown', 24],
    ['Previous step', 'ArrowLeft', 15],
    ['Step back out', 'Shift+ArrowUp', 23],
    ['Step back over', 'Shift+ArrowLeft', 22],
    ['Step back over', 'Shift+ArrowLeft', 21],
    ['First step', 'Home', 20],
  ];
  for (const byKey of [true, false]) {
    for (const [name, key, number] of presses) {
      await (byKey ? page.keyboard.press(key) : button(page, name).click());
      await expectLine(page, number);
    }
  }

  await runTo(page, 14);
  expect(await frames(page)).toEqual(['main', 'swap']);
  await expect(page.locator('.cell.changed')).toHaveAttribute('data-var', 'a');
  await expect(page.locator('.arrows path')).toHaveCount(2);
  await expect(cell(page, 'y')).toHaveAttribute('title', 'y: points to b');
  await expect(page.locator('#consumed')).toHaveText('3 4');
  expect(await page.locator('#printed').textContent()).toBe('3 4\n');
  await expectAccessible(page);

  await page.locator('#stepper').focus();
  await page.getByLabel('Speed').selectOption('16×');
  await page.keyboard.press('Space');
  await expect(page.locator('#say')).toHaveText('The program has ended.');
  expect(await page.locator('#printed').textContent()).toBe('3 4\n4 3\n');
});

test('a click on the output, a value or a line goes to its step, and so do the keys', async ({ page }) => {
  await stepThrough(page, example('pointers'), '3 4');
  await page.keyboard.press('End');
  await expect(page.locator('#printed')).toContainText('4 3');
  await clickOutput(page, 4);
  await expectLine(page, 24);
  await cell(page, 'b').click();
  await expectLine(page, 14);
  await expect(page.locator('#say')).toContainText('This step sets it.');
  await cell(page, 'b').click();
  await expectLine(page, 20);
  await cell(page, 'b').click();
  await expect(page.locator('#say')).toContainText('No earlier step sets that.');

  const keys = async (pane, ...all) => {
    await page.locator(`${pane} .pane-body`).focus();
    for (const key of all) await page.keyboard.press(key);
  };
  await keys('.stepper-code', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter');
  await expectLine(page, 23);
  await keys('.printed', 'ArrowUp');
  await expectLine(page, 22);
  await keys('.printed', 'ArrowDown');
  await expectLine(page, 23);
  await keys('.stepper-memory', 'ArrowDown', 'Enter');
  await expectLine(page, 20);
  await button(page, 'Close the steps').press('Enter');
  await expect(page.locator('#debug')).toBeFocused();
  await expect(page.locator('#trace')).toHaveCount(0);
});

test('arrays, grids, strings and structs are drawn, with their indexes and what is unset', async ({
  page,
}) => {
  const source = `struct point { int x, y; };
struct point half(void) { struct point p; p.x = 1; return p; }
int big[100000];
int main(void) {
    int m[2][3], a[4] = {5, 6}, i = 1, j = 2, far = 70000;
    char word[8] = "hi", letters[4];
    struct point p;
    p = half();
    m[i][j] = a[j - 1];
    big[far] = 9;
    for (int i = 7; i < 8; i++)
        letters[0] = 'a' + i;
    return 0;
}`;
  await stepThrough(page, source);
  await runTo(page, 12);
  await expectValue(page, 'i', 7);
  await runTo(page, 13);
  const values = {
    'm[1][2]': 6,
    'm[1][0]': '?',
    'a[2]': 0,
    'p.x': 1,
    'p.y': '?',
    'letters[0]': 104,
    'letters[1]': '?',
    'big[70000]': 9,
  };
  for (const [name, value] of Object.entries(values)) await expectValue(page, name, value);
  await expect(cell(page, 'word[2]')).toHaveText("'\\0'");
  await expect(page.locator('.text')).toHaveText('"hi"');
  await expect(page.locator('.index-mark')).toHaveText(['far', 'j', 'i', 'j-1']);
  const indexed = await page.locator('.indexed').evaluateAll((all) => all.map(({ dataset }) => dataset.var));
  expect(indexed).toEqual(['big[70000]', 'm[1][2]', 'a[1]']);

  await expect(cell(page, 'big[50]')).toHaveCount(0);
  await button(page, 'Show items 8 to 69997').click();
  await expectValue(page, 'big[50]', 0);
  expect(await page.locator('[data-var]').count()).toBeLessThan(200);
  await cell(page, 'big[70000]').click();
  await expectLine(page, 10);
});

test('a list looks like one, and what dangles or is lost is marked', async ({ page }) => {
  await stepThrough(page, example('list'), '1 2 3');
  await runTo(page, 21);
  await expect(page.locator('.chain [data-var$=value]')).toHaveText(['3', '2', '1']);
  const boxes = await Promise.all(
    (await page.locator('.heap-block').all()).map((block) => block.boundingBox()),
  );
  expect(boxes.map(({ y }) => y)).toEqual(Array(3).fill(boxes[0].y));
  await expect(page.locator('.arrows path')).toHaveCount(3);
  await runTo(page, 24);
  await expect(page.locator('[data-dangling]')).toHaveAttribute('data-var', 'head');
  await expect(page.locator('[data-block=freed]')).toHaveText('freed on line 23');
  await expect(page.locator('.arrows .dangling')).toHaveCount(1);

  await stepThrough(page, example('list').replace('fresh->next = head', 'fresh->next = NULL'), '1 2');
  await runTo(page, 21);
  await expect(page.locator('[data-block=lost]')).toContainText('no variable leads here');

  await stepThrough(
    page,
    'int *f(void) { int x = 1; return &x; }\nint main(void) {\nint *p = f();\nreturn 0;\n}',
  );
  await runTo(page, 4);
  await expect(page.locator('[data-dangling]')).toHaveText('x is gone');
});

test('a block is drawn at its true size, and is not called lost on its way to a variable', async ({
  page,
}) => {
  const source = `#include <stdlib.h>
struct node { int value; struct node *next; };
struct node *make(void) {
    return calloc(1, sizeof(struct node));
}
int differ(struct node *a, struct node *b) { return a != b; }
int main(void) {
    int *odd = malloc(5), *inner;
    struct node *small = malloc(sizeof small);
    {
        int t = 1;
        inner = &t;
    }
    small = 0;
    return differ(make(), make());
}`;
  await stepThrough(page, source);
  await runTo(page, 14);
  await expect(page.locator('.heap')).toContainText('5 bytes');
  await expect(page.locator('.record')).toHaveText('value?nextno room');
  await expect(cell(page, 'inner')).toHaveText('t is gone');

  await stepThrough(page, source.replace('malloc(sizeof small)', '0'));
  await runTo(page, 4);
  await runTo(page, 4);
  await expect(page.locator('[data-frame=main] small')).toHaveText('line 15');
  for (let step = await settled(page); step < (await lastStep(page)) - 1; step++) {
    await seek(page, step);
    await expect(page.locator('[data-block=lost]')).toHaveCount(0);
  }
  await seek(page, await lastStep(page));
  await expect(page.locator('[data-block=lost]')).toContainText(Array(3).fill('never freed'));
  await expect(page.locator('.call')).toContainText('as it was when it returned');
  await expect(page.locator('[data-frame]')).toHaveCount(0);
});

test('C++ strings and containers are shown by their contents', async ({ page }) => {
  const source = `#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <vector>
int main() {
    std::string word, longer(30, 'x');
    std::vector<int> v{3, 1};
    std::vector<bool> seen{false, true};
    std::map<char, double> shares{{'b', 0.5}, {'a', 2}};
    std::queue<long> waiting;
    std::cin >> word;
    for (int &item : v)
        waiting.push(item *= 2);
    v.push_back(4);
    std::cout << word;
    return 0;
}`;
  await stepThrough(page, source, 'hello there');
  await runTo(page, 14);
  await expectValue(page, 'item', 3);
  await runTo(page, 16);
  await expect(page.locator('.text')).toHaveText(['"hello"', `"${'x'.repeat(30)}"`]);
  const values = {
    'v[0]': 6,
    'v[2]': 4,
    'seen[1]': 1,
    'shares[0].first': 97,
    'shares[1].second': 0.5,
    'waiting[1]': 2,
  };
  for (const [name, value] of Object.entries(values)) await expectValue(page, name, value);
  await expect(cell(page, 'v[2]')).toHaveClass(/changed/);
  await expect(page.locator('#consumed')).toHaveText('hello');
  await cell(page, 'word[1]').click();
  await expectLine(page, 12);
  await page.keyboard.press('End');
  await expect(page.locator('#printed')).toHaveText('hello');
});

test('a run of ten million steps is sought anywhere, and the clock and rand repeat', async ({ page }) => {
  const source = `#include <stdlib.h>
#include <time.h>
int main(void) {
    srand(time(0));
    long sum = 0, dice = rand();
    for (int i = 0; i < 5000000; i++)
        sum += i;
    return 0;
}`;
  await stepThrough(page, source);
  expect(await lastStep(page)).toBe(10_000_005);
  const dice = new Set();
  for (const i of [4_999_999, 17, 2_500_000]) {
    await seek(page, 3 + 2 * i);
    await expectValue(page, 'i', i);
    await expectValue(page, 'sum', (i * (i - 1)) / 2);
    dice.add(await cell(page, 'dice').getAttribute('data-value'));
  }
  expect(dice.size).toBe(1);
  for (let presses = 0; presses < 100; presses++) await page.keyboard.press('ArrowLeft');
  await expectValue(page, 'i', 2_499_950);
  await runTo(page, 8);
  await cell(page, 'dice').click();
  await expectLine(page, 5);
});

test('a run that never ends, crashes or floods is stepped up to where it was stopped', async ({ page }) => {
  const runs = [
    ['int main(void) {\nunsigned i = 0;\nwhile (1) {\ni++;\n}\n}', 1_000_000, [3, 4]],
    ['#include <stdio.h>\nint main(void) {\nfor (;;)\nputs("again");\n}', 50_000, [3, 4]],
    ['int main(void) {\nint *p = 0, n = 3;\nn++;\n*p = n;\n}', 3, [4]],
    ['int down(int n) {\nreturn down(n + 1) + 1;\n}\nint main(void) { return down(0); }', 100_000, [1, 2]],
  ];
  for (const [source, least, lines] of runs) {
    await stepThrough(page, source);
    const last = await lastStep(page);
    expect(last).toBeGreaterThanOrEqual(least);
    await seek(page, last);
    await expect(page.locator('#say')).toContainText('The program was stopped here.');
    expect(lines).toContain(Number(await page.locator('#trace').getAttribute('data-line')));
    await page.keyboard.press('ArrowLeft');
    expect(await settled(page)).toBe(last - 1);
  }
  const folded = await frames(page);
  expect([folded.length, folded[0]]).toEqual([12, 'main']);
  await page.getByRole('button', { name: /more calls$/ }).click();
  await expect(page.locator('[data-frame]')).toHaveCount(52);
});

test('an edit marks the steps as old, and errors are shown as for a run', async ({ page }) => {
  await openSteps(page);
  const before = await readSteps(page);
  await page.locator('#source').fill('int main(void) { return x; }');
  await expect(page.locator('#stepper')).toContainText('These steps are old');
  await expect(page).not.toHaveURL(/debug=/);
  expect(await readSteps(page)).toEqual(before);
  expect(before.at(-1).printed).toBe('14\n');

  await button(page, 'Step through it as it is now').click();
  await expect(page.locator('#run-verdict')).toHaveAttribute('data-state', 'compile-error');
  await expect(page.locator('#stepper')).toHaveCount(0);

  await stepThrough(page, example('recursion'), '3');
  await expect(page.locator('#trace')).not.toHaveAttribute('data-old');
  await page.locator('#own-input').fill('4');
  await expect(page.locator('#trace')).toHaveAttribute('data-old', 'true');
});

test('a worker that never takes up a later question is given up on after 20 seconds', async ({ page }) => {
  await page.clock.install();
  await stepThrough(page, 'int main(void)\n{\n    for (int i = 0; i < 99999; i++)\n        i = i + 0;\n}');
  await page.evaluate(() => (Worker.prototype.postMessage = () => (window.wasAsked = true)));
  await page.locator('#step').fill('50000');
  await expect.poll(() => page.evaluate(() => window.wasAsked)).toBe(true);
  await page.clock.fastForward('00:21');
  await expect(page.locator('#stepper')).toContainText('The checker stopped answering');
});

test('it fits a phone, in each language', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await stepThrough(page, example('list'), '1 2 3 4 5 6 7');
  await runTo(page, 21);
  for (const part of ['#step', '.stepper-code [aria-current]', '[data-frame]'])
    await expect(page.locator(part)).toBeInViewport();
  for (const [lang, said] of [
    ['繁體', '即將執行'],
    ['简体', '即将执行'],
    ['EN', 'is about to run'],
  ]) {
    await button(page.locator('.site-header'), lang).click();
    await expect(page.locator('#say')).toContainText(said);
    await expectNoSidewaysScroll(page);
  }
  await expectAccessible(page);
});
