// A change of language redraws in place.

import { EXERCISES, PAGES } from './catalogue.js';
import { press, visit } from './checker.js';
import { button, expect, open, test } from './support.js';
import { BARE, expectInput, move } from './xiangqi-board.js';

async function choose(page, name, tag) {
  await button(page.locator('.site-header'), name).click();
  await expect(page.locator('html')).toHaveAttribute('lang', tag);
}

/** All that a reader sees or hears. */
const words = (page) =>
  page.evaluate(() => {
    const named = [...document.querySelectorAll('[aria-label], [title], [placeholder]')];
    const names = named.flatMap((element) => [element.ariaLabel, element.title, element.placeholder]);
    return [document.title, document.querySelector('#main').textContent, ...names.filter(Boolean)];
  });

for (const path of PAGES) {
  test(`#/${path} keeps its fields and no old word at a change of language`, async ({ page }) => {
    for (const keys of EXERCISES.includes(path) ? [{}, { step: 2 }] : [{ seed: 1 }]) {
      await open(page, path, { ...keys, lang: 'en' });
      await expect(page.locator('.working, .loading')).toHaveCount(0);
      const fields = await page.locator('main, main input, main textarea').elementHandles();
      await choose(page, '繁體', 'zh-Hant');
      expect(
        await page.evaluate((fields) => fields.filter((field) => !field.isConnected).length, fields),
      ).toBe(0);

      const fresh = await page.context().newPage();
      await open(fresh, path, { ...keys, lang: 'zh-Hant' });
      await expect(async () => expect(await words(page)).toEqual(await words(fresh))).toPass({
        timeout: 30_000,
      });
      await fresh.close();
    }
  });
}

test('undo history outlasts a change of language', async ({ page }) => {
  await open(page, 'xiangqi-checks', { in: BARE });
  await move(page, 'd0d1');
  await choose(page, '简体', 'zh-Hans');
  await button(page, '撤销').click();
  await expectInput(page, /\/3K5 w/);
});

test('a tally, a guess being typed and the answers to an exam paper do too', async ({ page }) => {
  await open(page, 'radix-sort', { in: '7', step: 1, predict: 1 });
  await page.getByText("The exam's questions").click();
  const blank = page.locator('.radix-paper table input').first();
  await blank.fill('7');
  await button(page, 'Next step').click();
  await button(page.locator('.caption'), '7').click();
  for (let presses = 0; presses < 2; presses++) await page.keyboard.press('ArrowRight');
  await page.locator('#guess').fill('8');
  await choose(page, '繁體', 'zh-Hant');
  await expect(blank).toHaveValue('7');
  await expect(page.locator('#guess')).toHaveValue('8');
  await page.locator('#guess').press('Enter');
  await page.keyboard.press('End');
  await choose(page, 'EN', 'en');
  await expect(page.locator('.tally')).toContainText('1 of 2');
});

test("and so do a verdict and the editor's own undo", async ({ page }) => {
  await visit(page, 'calendar');
  await page.locator('#source').pressSequentially('oops');
  expect(await press(page)).toBe('compile-error');
  await choose(page, '简体', 'zh-Hans');
  await expect(page.locator('#verdict')).toHaveAttribute('data-state', 'compile-error');
  await expect(page.locator('#verdict .check-headline')).toContainText(/\p{Script=Han}/u);
  await page.locator('#source').press('Control+z');
  await expect(page.locator('#source')).not.toHaveValue(/oops/);
});
