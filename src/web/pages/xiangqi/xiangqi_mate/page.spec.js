import { button, expect, expectAccessible, expectOutput, open, test } from '#tests/support.js';
import { START, BARE, point, tray, news, expectInput, move, pressOn, tabTo } from '#tests/xiangqi-board.js';

const HORSE_CANNON = '2b1k1b2/4a4/5a3/1N7/9/9/9/8C/9/4K4 w\n2\n';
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
  await button(page, 'Hint').dblclick();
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

test('Solve it says when there is no mate within the limit', async ({ page }) => {
  await open(page, 'xiangqi-mate', { in: HORSE_CANNON.replace('\n2', '\n1') });
  await button(page, 'Solve it').click();
  await expect(news(page)).toContainText('Red cannot force mate within 1 move.');
  await expect(page.locator('#output')).toHaveCSS('filter', 'none');
  await page.locator('#input').fill(HORSE_CANNON);
  await expect(news(page)).toHaveText('You are Red. Mate in 2.');
  await expect(page.locator('#output')).toHaveCSS('filter', /blur/);
});

for (const [width, height] of [
  [390, 844],
  [390, 660],
  [844, 390],
]) {
  test(`at ${width}×${height}, choosing a problem or a line shows the whole board`, async ({ page }) => {
    const board = page.locator('#stage .xq-board');
    await page.setViewportSize({ width, height });
    for (const keys of [{ in: HORSE_CANNON }, { in: HORSE_CANNON, step: 1 }, { in: 'no board' }]) {
      await open(page, 'xiangqi-mate', keys);
      // Safari does not hold the view still when what is above it changes.
      await page.addStyleTag({ content: '* { overflow-anchor: none; }' });
      await page.getByRole('button', { name: /^1\. Mate in 1/ }).click();
      await expect(news(page)).toHaveText('You are Red. Mate in 1.');
      await expect(board).toBeInViewport({ ratio: 1 });
      await expect(news(page)).toBeInViewport({ ratio: 1 });
    }
    await button(page, 'Next problem').evaluate((next) => next.scrollIntoView());
    await button(page, 'Next problem').click();
    await expect(board).toBeInViewport({ ratio: 1 });
    await button(page, 'Set up').click();
    await page.getByRole('button', { name: /see the line/ }).click();
    await expect(board).toBeInViewport({ ratio: 1 });
  });
}
