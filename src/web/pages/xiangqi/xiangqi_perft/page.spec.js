import { readFileSync } from 'node:fs';

import { actAtOnce, button, expect, expectAccessible, expectOutput, open, test } from '#tests/support.js';
import { START, point, expectInput } from '#tests/xiangqi-board.js';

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
  expect(await copied('FEN (E, H, r)')).toMatch(/^rheakaehr.* r - - 0 1\n$/);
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

test("counts are listed by first compared with a student's and followed down", async ({ page }) => {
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
  await expect(page.locator('.xq-differences')).toHaveCount(0);
  await expect(button(page, 'Use them here')).toBeVisible();
  await page.locator('#xq-theirs').fill('h9g7: 2');
  await expect(page.locator('.xq-differences')).toContainText('After h9g7 you count 2, but there are 1.');
  await page.goBack();
  await expect(page.locator('#xq-theirs')).toHaveValue('h2e2: 44\nb0d1: 44');
  await page.getByRole('group', { name: 'Depth' }).getByRole('button', { name: '4' }).click();
  await expectOutput(page, '3290240\n', { timeout: 30_000 });
});

test('moves after a FEN are on the board, and outlast another depth and an undone edit', async ({ page }) => {
  const command = 'position startpos moves h2e2 h9g7';
  await open(page, 'xiangqi-perft', { in: `${command}\n1` });
  await expect(point(page, 'g7')).toHaveAccessibleName('(7,6) black horse');
  await button(page.locator('.xq-numbers'), '2').click();
  await button(page, 'Clear').click();
  await button(page, 'Undo').click();
  await expectInput(page, `${command}\n2\n`);
  await page.locator('.xq-counts button').first().dblclick({ delay: 100 });
  await expectInput(page, / b\n1\n$/);
});

test('pasted counts outlast the projector view, a change of language and a reload', async ({ page }) => {
  await open(page, 'xiangqi-perft', { in: `${START}\n2\n` });
  await page.locator('#xq-theirs').pressSequentially('h2e2: 44');
  await button(page, 'Present').click();
  await expect(page.locator('#xq-theirs')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await button(page, '繁體').click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hant');
  await page.reload();
  await expect(page.locator('#xq-theirs')).toHaveValue('h2e2: 44');
  await expect(page.locator('.xq-differences')).toContainText('45');
});

test('presses that come before a redraw all count', async ({ page }) => {
  await open(page, 'xiangqi-perft', { in: '4k4/9/9/9/9/9/9/9/9/3K5 w\n1' });
  await actAtOnce(
    page,
    point(page, 'd0'),
    point(page, 'd1'),
    button(page, 'Mirror'),
    button(page.locator('.xq-numbers'), '2'),
  );
  await expectInput(page, /^4k4(\/9){7}\/5K3\/9 w.*\n2\n$/);

  await open(page, 'xiangqi-perft', { in: `${START}\n1`, mode: 'play' });
  await actAtOnce(page, ...['h2', 'e2', 'h9', 'g7'].map((at) => point(page, at)));
  await expect(page).toHaveURL(/moves=h2e2%2Eh9g7/);
});
