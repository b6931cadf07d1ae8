import {
  button,
  expect,
  expectAccessible,
  expectLinkToCarryState,
  expectNoSidewaysScroll,
  expectOutput,
  open,
  test,
} from '#tests/support.js';
import { START, BARE, point, tray, news, expectInput, move, centre, drag } from '#tests/xiangqi-board.js';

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

test('a finger scrolls from any piece, and drags only the one in hand', async ({ browser, baseURL }) => {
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
  const device = await context.newCDPSession(page);
  const swipe = async (start, end) => {
    const touch = (type, ...touchPoints) => device.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', start);
    await touch('touchMove', { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 });
    await touch('touchMove', end);
    // A finger that rests before it lifts leaves the page still.
    await page.waitForTimeout(150);
    await touch('touchMove', end);
    await touch('touchEnd');
  };
  const scrolled = () => page.evaluate(() => scrollY);
  for (const piece of [tray(page, 'red horse'), point(page, 'b2')]) {
    await piece.evaluate((it) => it.scrollIntoView({ block: 'center', behavior: 'instant' }));
    const [start, before] = [await centre(piece), await scrolled()];
    await swipe(start, { x: start.x, y: start.y - 120 });
    await expect.poll(scrolled).toBeGreaterThan(before);
    await expectInput(page, '4k4/9/9/9/9/9/9/1C7/9/3K5 w\n');
  }
  await point(page, 'b2').tap();
  await expect(point(page, 'b2')).toHaveAttribute('aria-pressed', 'true');
  await point(page, 'e4').evaluate((it) => it.scrollIntoView({ block: 'center', behavior: 'instant' }));
  await swipe(await centre(point(page, 'b2')), await centre(point(page, 'h4')));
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
  await page.goBack();
  await expect(page.locator('.xq-moves li')).toHaveCount(2);
});

test('Back returns to the moves that a sample dropped', async ({ page }) => {
  await open(page, 'xiangqi-perft', { mode: 'play' });
  await move(page, 'h2e2');
  await expect(page.locator('.xq-moves li')).toHaveCount(1);
  await page.locator('.samples button').nth(1).click();
  await expect(page.locator('.xq-moves li')).toHaveCount(0);
  await page.goBack();
  await expect(page.locator('.xq-moves li')).toHaveCount(1);
});

test('a press that ends before a redraw starts no drag, and a drag keeps the board', async ({ page }) => {
  await open(page, 'xiangqi-checks', { in: BARE });
  const general = await point(page, 'd0').elementHandle();
  await general.evaluate((element) => {
    for (const type of ['pointerdown', 'pointerup'])
      element.dispatchEvent(new PointerEvent(type, { bubbles: true, isPrimary: true }));
  });
  await point(page, 'e5').hover();
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 100)));
  await expect(page.locator('.xq-ghost')).toHaveCount(0);

  await drag(page, point(page, 'd0'), point(page, 'd1'));
  await expectInput(page, /\/3K5\/9 w/);
  expect(await general.evaluate(({ isConnected }) => isConnected)).toBe(true);
});
