import { readFileSync } from 'node:fs';

import {
  button,
  expect,
  expectAccessible,
  expectLinkToCarryState,
  expectNoSidewaysScroll,
  expectOutput,
  open,
  test,
} from './support.js';

const START = 'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w';
const BARE = '4k4/9/9/9/9/9/9/9/9/3K5 w';
const HORSE_CANNON = '2b1k1b2/4a4/5a3/1N7/9/9/9/8C/9/4K4 w\n2\n';

const point = (page, iccs) => page.locator(`#point-${iccs}`);
const tray = (page, name) => page.getByRole('group', { name: 'Tray' }).getByRole('button', { name });
const news = (page) => page.locator('.xq-news');
const expectInput = (page, text) => expect(page.locator('#input')).toHaveValue(text);

async function move(page, iccs) {
  await point(page, iccs.slice(0, 2)).click();
  await point(page, iccs.slice(2)).click();
}

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function drag(page, from, to) {
  await page.locator('#stage').evaluate((stage) => stage.scrollIntoView());
  const [start, end] = [await centre(from), await centre(to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await expect(page.locator('.xq-ghost')).toBeVisible();
  await page.mouse.up();
}

/** Walks the focus to a point with the arrow keys, and presses `key` there. */
async function pressOn(page, iccs, key) {
  const here = (await page.evaluate(() => document.activeElement.id)).slice('point-'.length);
  const walk = async (by, less, more) => {
    for (let step = 0; step < Math.abs(by); step++) await page.keyboard.press(by < 0 ? less : more);
  };
  await walk(iccs.charCodeAt(0) - here.charCodeAt(0), 'ArrowLeft', 'ArrowRight');
  await walk(iccs[1] - here[1], 'ArrowDown', 'ArrowUp');
  await page.keyboard.press(key);
}

async function tabTo(page, locator, key = 'Tab') {
  for (
    let presses = 0;
    presses < 60 && !(await locator.evaluate((it) => it === document.activeElement));
    presses++
  ) {
    await page.keyboard.press(key);
  }
  await expect(locator).toBeFocused();
}

test('a position is clicked together and answered, and its link shows the same', async ({
  page,
  browser,
}) => {
  await open(page, 'xiangqi-checks');
  await expect(page.locator('.xq-arrow')).toHaveCount(3);
  await button(page, 'Clear').click();
  await expectOutput(page, '-1\n');
  await tray(page, 'red general').click();
  await expect(page.locator('.xq-points .open')).toHaveCount(9);
  await point(page, 'd0').click();
  for (const [name, at] of [
    ['black general', 'f9'],
    ['red horse', 'a0'],
  ]) {
    await tray(page, name).click();
    await point(page, at).click();
  }
  await move(page, 'a0h5');
  await expect(tray(page, 'red horse')).toHaveAccessibleName('red horse, 1 left');
  await expectOutput(page, '1) Move Horse from (5,7) to (7,6)\n1\n');
  await expectLinkToCarryState(page, browser);
  await expectAccessible(page);
});

test('pieces are dragged on, about and off; every tool can be undone', async ({ page }) => {
  await open(page, 'xiangqi-checks', { in: BARE });
  await drag(page, tray(page, 'red chariot'), point(page, 'a4'));
  await drag(page, point(page, 'a4'), point(page, 'b5'));
  const placed = '4k4/9/9/9/1R7/9/9/9/9/3K5 w\n';
  await expectInput(page, placed);
  for (const [tool, text] of [
    ['Mirror', '4k4/9/9/9/7R1/9/9/9/9/5K3 w\n'],
    ['Swap colours', '5k3/9/9/9/9/7r1/9/9/9/4K4 w\n'],
    ['Start position', `${START}\n`],
  ]) {
    await button(page, tool).click();
    await expectInput(page, text);
    await button(page, 'Undo').click();
    await expectInput(page, placed);
  }
  await drag(page, point(page, 'b5'), news(page));
  await expectInput(page, `${BARE}\n`);
  await point(page, 'a0').press('Control+z');
  await expectInput(page, placed);
  await button(page, 'Redo').click();
  await expectInput(page, `${BARE}\n`);
});

test('a finger taps and drags on a narrow phone', async ({ browser, baseURL }) => {
  const context = await browser.newContext({
    baseURL,
    hasTouch: true,
    viewport: { width: 320, height: 700 },
    serviceWorkers: 'block',
  });
  const page = await context.newPage();
  await open(page, 'xiangqi-checks', { in: BARE });
  await tray(page, 'red cannon').tap();
  await point(page, 'b2').tap();
  await page.locator('#stage').evaluate((stage) => stage.scrollIntoView());
  const [start, end] = [await centre(point(page, 'b2')), await centre(point(page, 'h4'))];
  const device = await context.newCDPSession(page);
  for (const [type, touchPoints] of [
    ['touchStart', [start]],
    ['touchMove', [end]],
    ['touchEnd', []],
  ]) {
    await device.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await expectInput(page, '4k4/9/9/9/9/7C1/9/9/9/3K5 w\n');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await context.close();
});

test('an invalid board names each fault on its piece, and can be repaired', async ({ page }) => {
  await open(page, 'xiangqi-checks');
  await button(page, 'An invalid board').click();
  await expect(page.locator('.xq-faults li')).toHaveCount(3);
  await expect(point(page, 'e5')).toHaveAccessibleName('(5,4) red elephant, fault 1');
  await expectAccessible(page);
  await button(page, 'Remove').click();
  for (const at of ['e5', 'c4', 'd8']) await point(page, at).click();
  await expect(page.locator('.xq-faults')).toHaveCount(0);
  await expect(page.locator('#output')).toContainText('Move General');
});

test('checks that the course leaves out stand apart, and mates are marked', async ({ page }) => {
  await open(page, 'xiangqi-checks');
  await button(page, 'A mate among the checks').click();
  const aside = page.locator('.xq-group', { hasText: 'leaves out' });
  await aside.getByRole('button', { name: /\(5,1\)→\(5,4\) new screen mate/ }).click();
  await expect(news(page)).toContainText('Checkmate. Red wins. Double cannons');
});

test('both sides play; refusals are explained; the list steps in four notations', async ({ page }) => {
  await open(page, 'xiangqi-checks', { in: START, mode: 'play' });
  await point(page, 'b0').click();
  await expect(page.locator('.xq-points .open')).toHaveCount(2);
  await point(page, 'd1').click();
  await expect(news(page)).toContainText("the piece on (0,2) blocks the horse's leg");
  await move(page, 'h2e2');
  await drag(page, point(page, 'h9'), point(page, 'g7'));
  for (const [notation, names] of [
    ['iccs', ['h2e2', 'h9g7']],
    ['wxf', ['C2=5', 'H8+7']],
    ['chinese', ['炮二平五', '馬８進７']],
    ['ij', ['(2,7)→(2,4)', '(9,7)→(7,6)']],
  ]) {
    await page.getByLabel('Notation').selectOption(notation);
    await expect(page.locator('.xq-moves li')).toHaveText(names);
  }
  await button(page, 'One move back').click();
  await expect(point(page, 'h9')).toHaveAccessibleName('(9,7) black horse');
  await expectAccessible(page);
  await button(page, 'To the end').click();
  await button(page, 'Use this position').click();
  await expectInput(page, 'rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w\n');
});

test("the board's link keys are frozen, and moves go with their position", async ({ page }) => {
  await open(page, 'xiangqi-perft', {
    in: `${START}\n1`,
    mode: 'play',
    moves: 'h2e2.h9g7',
    ply: 1,
    flip: 1,
    letters: 1,
    notation: 'wxf',
  });
  await expect(page.locator('.xq-moves [aria-current]')).toHaveText('C2=5');
  await expect(page.locator('.xq-points button').first()).toHaveAttribute('id', 'point-i0');
  await expect(page.locator('.xq-board text', { hasText: 'P' })).toHaveCount(10);
  await point(page, 'i0').press('ArrowRight');
  await expect(point(page, 'h0')).toBeFocused();
  await page.locator('#input').fill(`${START.replace('RNBAKABNR', 'RNBAKABN1')}\n1`);
  await expect(page.locator('.xq-moves')).toHaveCount(0);
});

test('a position is copied, pasted and saved', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, 'xiangqi-perft', { in: `${START}\n1\n` });
  await button(page, 'Copy, paste or save').click();
  const copied = async (name) => {
    await button(page, name).click();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  expect(await copied('FEN (E, H, r)')).toMatch(/^rheakaehr.* r\n$/);
  expect(await copied("The course's grid")).toMatch(/^5 4 3 2 1 2 3 4 5\n/);
  const initialiser = await copied('C initialiser');
  for (const [kind, signature] of [
    ['SVG', /^<svg xmlns/],
    ['PNG', /^.PNG/],
  ]) {
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, kind).click()]);
    const file = readFileSync(await download.path(), 'latin1');
    expect(file).toMatch(signature);
    expect(file.length).toBeGreaterThan(10_000);
  }
  await page.locator('#xq-paste').fill('1 2 3');
  await button(page, 'Put it on the board').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Row 0 has 3 codes');
  await expectAccessible(page);
  await page.locator('#xq-paste').fill(initialiser.replace('RED_CHARIOT', 'EMPTY'));
  await button(page, 'Put it on the board').click();
  await expectInput(page, `${START.replace('RNB', '1NB')}\n1\n`);
});

const SET_UP = [
  ['red general', 'K', 'e0'],
  ['black general', 'k', 'e9'],
  ['black advisor', 'a', 'e8'],
  ['black advisor', 'a', 'f7'],
  ['black elephant', 'e', 'c9'],
  ['black elephant', 'e', 'g9'],
  ['red horse', 'H', 'b6'],
  ['red cannon', 'C', 'i2'],
];

test('a problem is set up, solved and played out by mouse', async ({ page }) => {
  await open(page, 'xiangqi-mate', { in: `${BARE}\n1` });
  await button(page, 'Clear').click();
  for (const [name, , at] of SET_UP) {
    await tray(page, name).click();
    await point(page, at).click();
  }
  await expectOutput(page, 'No mate within 1\n');
  await page.getByRole('group', { name: 'Most moves' }).getByRole('button', { name: '2' }).click();
  await expectOutput(page, 'Mate in 2\nb6d7\n');
  await page.getByRole('button', { name: /see the line/ }).click();
  await button(page, 'To the end').click();
  await expect(news(page)).toContainText('Cannon behind horse');

  await button(page, 'Solve it').click();
  await move(page, 'i2i1');
  await expect(news(page)).toContainText('Black has escaped');
  await button(page, 'Take back').click();
  await button(page, 'Hint').click();
  await expect(news(page)).toHaveText('Look at the red horse on (6,1).');
  await button(page, 'Show the move').click();
  await expect(news(page)).toHaveText('Move the red horse from (6,1) to (7,3).');
  await expectAccessible(page);
  await move(page, 'b6d7');
  await expect(news(page)).toHaveText('You are Red. Mate in 1.');
  await move(page, 'i2d2');
  await expect(news(page)).toContainText('Solved!');
});

test('a problem is set up, solved and played out by keyboard', async ({ page }) => {
  await open(page, 'xiangqi-mate', { in: `${BARE}\n2` });
  await tabTo(page, point(page, 'a0'));
  await pressOn(page, 'd0', 'Delete');
  for (const [, letter, at] of SET_UP) await pressOn(page, at, letter);
  await expectInput(page, HORSE_CANNON);
  await expectOutput(page, 'Mate in 2\nb6d7\n');
  await tabTo(page, button(page, 'Solve it'), 'Shift+Tab');
  await page.keyboard.press('Enter');
  await tabTo(page, point(page, 'a0'));
  await pressOn(page, 'b6', 'Enter');
  await pressOn(page, 'd7', 'Enter');
  await expect(news(page)).toHaveText('You are Red. Mate in 1.');
  await pressOn(page, 'i2', 'Space');
  await pressOn(page, 'd2', 'Space');
  await expect(news(page)).toContainText('Solved!');
});

test('the gallery opens a problem with its answer hidden', async ({ page }) => {
  await open(page, 'xiangqi-mate', { in: HORSE_CANNON });
  await page.getByRole('button', { name: /^1\. Mate in 1/ }).click();
  await expect(news(page)).toHaveText('You are Red. Mate in 1.');
  await expect(page.locator('.xq-arrow')).toHaveCount(0);
  await expect(page.locator('#output')).toHaveCSS('filter', /blur/);
  await move(page, 'f5e5');
  await button(page, 'Next problem').click();
  await expectOutput(page, 'Mate in 1\nh6f7\n');
});

test('a long search shows its depth, leaves the board working and can be cancelled', async ({ page }) => {
  await open(page, 'xiangqi-mate', { in: `${START}\n9` });
  await expect(page.locator('.working')).toContainText(/Looking for mate in \d/, { timeout: 30_000 });
  await point(page, 'b0').click();
  await expect(news(page)).toContainText('Picked up the red horse');
  await button(page, 'Cancel').click();
  await expect(page.locator('.working progress')).toHaveCount(0);
  await expectOutput(page, '');
});

test("counts are listed by first move, compared with a student's and followed down", async ({ page }) => {
  await open(page, 'xiangqi-perft', { in: `${START}\n2\n` });
  await expectOutput(page, '1920\n');
  await expect(page.locator('.xq-counts li')).toHaveCount(44);
  const decode = (images) => Promise.all(images.map((image) => image.decode()));
  expect(await page.locator('.xq-counts img').evaluateAll(decode)).toHaveLength(44);
  await page.locator('#xq-theirs').fill('h2e2: 44\nb0d1: 44');
  await expect(page.locator('.xq-differences')).toContainText('After h2e2 you count 44, but there are 45.');
  await expect(page.locator('.xq-differences')).toContainText("blocks the horse's leg");
  await expectAccessible(page);
  await button(page, 'Follow h2e2').click();
  await expectOutput(page, '45\n');
  await page.goBack();
  await page.getByRole('group', { name: 'Depth' }).getByRole('button', { name: '4' }).click();
  await expectOutput(page, '3290240\n', { timeout: 30_000 });
});

test('pasted counts outlast a change of language and the projector view', async ({ page }) => {
  await open(page, 'xiangqi-perft', { in: `${START}\n2\n` });
  await page.locator('#xq-theirs').pressSequentially('h2e2: 44');
  await button(page, 'Present').click();
  await expect(page.locator('#xq-theirs')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await button(page, '繁體').click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hant');
  await expect(page.locator('#xq-theirs')).toHaveValue('h2e2: 44');
  await expect(page.locator('.xq-differences')).toContainText('45');
});
