import { readFileSync } from 'node:fs';

import { button, expect, expectAccessible, expectNoSidewaysScroll, open, test } from '#tests/support.js';

const SAVES = 'xiti.riichi-game';
const FINISHED_GAME = readFileSync('src/exercises/mahjong_table/riichi_game/tests/save-1.txt', 'utf8');

const rack = (page) => page.getByRole('toolbar', { name: 'Your hand' }).getByRole('button');
const settled = (page) => page.locator('.mj-table[data-busy="false"]').waitFor();
const onTable = (page) =>
  page.locator('.mj-table [aria-label]').evaluateAll((all) => all.map((part) => part.ariaLabel));

async function sitDown(page, keys) {
  await open(page, 'riichi-game', keys);
  await button(page, 'Instant').click();
  await settled(page);
}

/** Opens the frozen game just before its first move that matches `move`. */
async function resumeBefore(page, move) {
  await store(page, FINISHED_GAME.slice(0, FINISHED_GAME.search(move)));
  await sitDown(page);
}

async function store(page, text) {
  await page.addInitScript(
    ([key, value]) => {
      if (location.protocol === 'http:' && localStorage.getItem(key) === null)
        localStorage.setItem(key, value);
    },
    [SAVES, text],
  );
}

/** Makes one decision through the page's controls, as a learner who follows the hints. */
async function decide(page) {
  const offered = await page.locator('.mj-buttons button').allInnerTexts();
  const choice = ['Ron', 'Tsumo', 'Riichi', 'Pass'].find((name) => offered.includes(name));
  if (choice) await button(page, choice).click();
  else await page.locator('.mj-rack .suggested').first().click();
  await settled(page);
}

test('a whole game, with a reload in the middle, exports a log that replays to its standings', async ({
  page,
}) => {
  test.setTimeout(240_000);
  await sitDown(page, { seed: 3 });
  await page.getByLabel('Show hints').check();
  const dialog = page.getByRole('dialog');
  for (let decisions = 0; ; decisions += 1) {
    if (await dialog.isVisible()) {
      if (await button(dialog, 'Final standings').isVisible()) break;
      await button(dialog, 'Next hand').click();
      await settled(page);
    } else {
      await decide(page);
    }
    if (decisions === 20) {
      const before = await onTable(page);
      await page.reload();
      await settled(page);
      expect(await onTable(page)).toEqual(before);
    }
  }
  await button(dialog, 'Final standings').click();
  const standings = await page.locator('.mj-standings b').allInnerTexts();
  expect(standings.reduce((sum, score) => sum + Number(score), 0)).toBe(100_000);

  const download = page.waitForEvent('download');
  await button(dialog, 'Save as MJAI').click();
  const log = readFileSync(await (await download).path(), 'utf8');
  await button(dialog, 'Replay').click();
  await expect(page.locator('#input')).toHaveValue(log);
  await expect(page.locator('#output')).toContainText('final');
  await expect(page.locator('.mj-standings b')).toHaveText(standings);
});

test('the log of a hand in play hides the bots’ tiles, and finished hands stay open', async ({ page }) => {
  await store(page, FINISHED_GAME.match(/^[^/]*\/( \S+){12}/)[0]);
  await sitDown(page);
  const download = page.waitForEvent('download');
  await button(page, 'Save as MJAI').click();
  const log = readFileSync(await (await download).path(), 'utf8');
  const events = log
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const dealt = events.findLastIndex((event) => event.type === 'start_kyoku');
  const botsDraws = events.slice(dealt).filter((event) => event.type === 'tsumo' && event.actor > 0);
  const secrets = [...events[dealt].tehais.slice(1).flat(), ...botsDraws.map((draw) => draw.pai)];
  expect(new Set(secrets)).toEqual(new Set(['?']));
  expect(JSON.stringify(events.slice(0, dealt))).not.toContain('?');

  await button(page, 'Replay').click();
  await expect(page.locator('#input')).toHaveValue(log);
  const backs = page.getByRole('img', { name: /face-down tiles/ });
  await expect(backs).toHaveCount(3);
  await expect(page.getByText('hides the other players')).toBeVisible();
  await page
    .getByRole('button', { name: /^Step through/ })
    .last()
    .click();
  await expect(page.locator('.mj-centre')).toContainText('70 left');
  await expect(backs).toHaveCount(3);
  await page.getByLabel('Go to a hand').selectOption({ index: 0 });
  await expect(backs).toHaveCount(0);

  await open(page, 'riichi-replay');
  await page.getByRole('textbox', { name: 'Seed' }).fill('134');
  await button(page, 'Let four bots play').click();
  await expect(page.getByText('Your own game with this seed is not over')).toBeVisible();
  expect((await page.locator('#input').inputValue()).match(/start_kyoku/g)).toHaveLength(1);
});

test('the standings and the score sheet account for a riichi stick left at the end', async ({ page }) => {
  await store(page, readFileSync('src/exercises/mahjong_table/riichi_game/tests/sticks-left.txt', 'utf8'));
  await open(page, 'riichi-game');
  await button(page, 'Final standings').click();
  await expect(page.getByRole('dialog')).toContainText('left on the table: 1000 points');
  await page.keyboard.press('Escape');
  const cells = (name) => page.getByRole('row', { name }).getByRole('cell');
  await expect(cells(/^Riichi sticks left/)).toHaveText(['+1000', '0', '0', '0']);
  await expect(cells(/^Points/)).toHaveText(['41300', '14000', '33500', '11200']);
});

test('the link carries the seed, and another seed leaves the first game saved', async ({ page }) => {
  await sitDown(page);
  await expect(page).toHaveURL(/seed=\d+/);
  await sitDown(page, { seed: 1 });
  await expect(rack(page).first()).toHaveAccessibleName(/^1 man/);
  await rack(page).first().click();
  await settled(page);
  const played = await onTable(page);

  await button(page, 'New game').click();
  await page.getByRole('textbox', { name: 'Seed' }).fill('2');
  await button(page, 'Play').click();
  await expect(page).toHaveURL(/seed=2/);
  await page.goBack();
  await expect.poll(() => onTable(page)).toEqual(played);

  await button(page, 'New game').click();
  await button(page, 'Erase game 1 and play it again').click();
  await expect(button(page, 'Keep it')).toBeFocused();
  await button(page, 'Erase it').click();
  await expect(page.locator('.mj-centre')).toContainText('69 left');
});

test('a hand can be played by keyboard alone', async ({ page }) => {
  await sitDown(page, { seed: 1 });
  await rack(page).last().focus();
  await page.keyboard.press('ArrowRight');
  await expect(rack(page).first()).toBeFocused();
  while (!(await page.getByRole('dialog').isVisible())) {
    await expect(page.locator('.mj-table button:focus')).toBeEnabled();
    await page.keyboard.press('Enter');
    await settled(page);
  }
  await expect(button(page.getByRole('dialog'), 'Next hand')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.locator('.mj-table button:focus')).toBeEnabled();
});

test('riichi greys the discards that would not leave the hand ready', async ({ page }) => {
  await resumeBefore(page, / 0[DT]/);
  await button(page, 'Riichi').click();
  await expect(page.locator('.mj-rack .forbidden').first()).toBeDisabled();
  await expectAccessible(page);
  await rack(page).and(page.locator(':enabled:not([aria-disabled])')).first().click();
  await expect(page.locator('[data-seat="0"] .mj-river .turned').first()).toHaveAccessibleName(/Riichi/);
});

test('a call is offered, and auto-pass lets it go by', async ({ page }) => {
  await resumeBefore(page, / 0p/);
  await expect(page.getByRole('button', { name: /^Pon/ })).toBeVisible();
  await page.getByLabel('Auto-pass').check();
  await expect(page.getByRole('status').filter({ hasText: 'Your turn' })).toBeVisible();
  await expect(page.locator('.mj-rack .mj-melds')).toHaveCount(0);
});

test('a chi that can be made in several ways opens a chooser, and swap-calling is greyed', async ({
  page,
}) => {
  await store(page, 'riichi-game 1\n31 0d2z 1d6z 2d2z 3d4m\n');
  await sitDown(page);
  await button(page, 'Chi').click();
  await expect(page.locator('.mj-question')).toHaveText('With which tiles?');
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Chi/ }).first().click();
  await expect(page.locator('.mj-rack .mj-melds .tile')).toHaveCount(3);
  await expect(page.locator('.mj-rack .forbidden').first()).toBeDisabled();
});

test('a result shows its yaku and links to the calculator', async ({ page }) => {
  await store(page, FINISHED_GAME);
  await open(page, 'riichi-game');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText(/\d han \d+ fu/);
  const [calculator] = await Promise.all([page.waitForEvent('popup'), dialog.getByRole('link').click()]);
  await expect(calculator.locator('h1')).toHaveText('Riichi points calculator');
  await expect(calculator.locator('#output')).toContainText(
    (await dialog.textContent()).match(/\d han \d+ fu/)[0],
  );
  await calculator.close();
  await expectAccessible(page);
  await button(dialog, 'Final standings').click();
  await expect(page.locator('.mj-standings b')).toHaveText(['34600', '29100', '26400', '9900']);
  await expectAccessible(page);
});

for (const [kind, text] of [
  ['text', '{"half'],
  ['version', 'riichi-game 99\n1 \n'],
  ['moves', 'riichi-game 1\n1 0d1m 3w\n'],
]) {
  test(`a save with damaged ${kind} gives a message, and is kept until erased`, async ({ page }) => {
    await store(page, text);
    await open(page, 'riichi-game', { seed: 1 });
    await expect(page.getByRole('alert')).toContainText('cannot be read');
    expect(await page.evaluate((key) => localStorage.getItem(key), SAVES)).toBe(text);
    await button(page, 'Erase it and start afresh').click();
    await button(page, 'Erase it').click();
    await expect(rack(page)).toHaveCount(14);
  });
}

test('with storage blocked the page says so, and the game outlives a change of language', async ({
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new Error('blocked');
      },
    }),
  );
  await sitDown(page, { seed: 1 });
  await expect(page.getByRole('alert')).toContainText('not letting Xiti save');
  await rack(page).first().click();
  await settled(page);
  await button(page, '繁體').click();
  await expect(page.locator('[data-seat="0"] .mj-river .tile')).toHaveAccessibleName(/^一萬/);
});

test('a seed that is no number gives a message and a way on', async ({ page }) => {
  await open(page, 'riichi-game', { seed: 'x' });
  await expect(page.getByRole('alert')).toContainText('whole number');
  await button(page, 'New game').click();
  await button(page, 'Play').click();
  await expect(rack(page)).toHaveCount(14);
});

const river = (page) => page.locator('[data-seat="0"] .mj-river .tile');
const saved = (page) => page.evaluate((key) => localStorage[key], SAVES);

async function centreOf(target) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + height / 2];
}

test('a second tab follows the game, and one that missed the news never saves over it', async ({
  page,
  context,
}) => {
  const [live, stale] = [await context.newPage(), await context.newPage()];
  await stale.addInitScript(() => addEventListener('storage', (news) => news.stopImmediatePropagation()));
  for (const tab of [live, stale, page]) await sitDown(tab, { seed: 1 });
  await rack(page).first().click();
  await expect(river(live)).toHaveCount(1);
  const played = await saved(page);
  await rack(stale).last().click();
  await expect(stale.getByText('went on in another tab')).toBeVisible();
  await expect(river(stale)).toHaveAccessibleName(/^1 man/);
  expect(await saved(page)).toBe(played);
});

test('a double click discards one tile at Instant speed', async ({ page }) => {
  await sitDown(page, { seed: 1 });
  await page.getByLabel('Auto-pass').check();
  await page.mouse.click(...(await centreOf(rack(page).first())));
  await expect(river(page)).toHaveCount(1);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await settled(page);
  await expect(river(page)).toHaveCount(1);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true });

  async function doubleTap(page, target) {
    const centre = await centreOf(target);
    await page.touchscreen.tap(...centre);
    await page.touchscreen.tap(...centre);
  }

  test('a double tap on Chi picks no tiles', async ({ page }) => {
    await store(page, 'riichi-game 1\n31 0d2z 1d6z 2d2z 3d4m\n');
    await sitDown(page);
    await doubleTap(page, button(page, 'Chi'));
    await settled(page);
    await expect(page.locator('.mj-question')).toHaveText('With which tiles?');
  });

  test('a double tap on New game leaves the finished game', async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 700 });
    await store(page, FINISHED_GAME);
    await open(page, 'riichi-game');
    await button(page, 'Final standings').click();
    await doubleTap(page, button(page.getByRole('dialog'), 'New game'));
    await expect(page.getByRole('dialog')).toHaveAccessibleName('New game');
    expect(await saved(page)).toBe(FINISHED_GAME);
  });

  for (const width of [320, 390]) {
    test(`${width} px wide, the table fits and a discard takes two taps`, async ({ page }) => {
      await page.setViewportSize({ width, height: 700 });
      await sitDown(page, { seed: 1 });
      await page.getByLabel('Show hints').check();
      await rack(page).first().tap();
      await expect(page.locator('.mj-question')).toContainText('Tap it again');
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
      await rack(page).first().tap();
      await expect(page.locator('[data-seat="0"] .mj-river .tile')).toHaveCount(1);
    });
  }
});
