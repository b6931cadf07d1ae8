// What every lesson shares: its listing's comments, the keys of Predict, and the link that is shared.

import { button, expect, expectAccessible, open, test } from './support.js';

const say = (page) => page.locator('#say');

/** Opens a lesson at the question that follows `step`. */
async function ask(page, slug, input, step) {
  await open(page, slug, { in: input, step, predict: 1 });
  await say(page).waitFor();
  await page.keyboard.press('PageDown');
  await expect(page.locator('#guess')).toBeFocused();
}

async function expectTally(page, tally) {
  await button(page, 'Last step').click();
  await expect(page.locator('.tally')).toContainText(tally);
}

test('comments follow the language, and the step keeps its line', async ({ page }) => {
  await open(page, 'radix-sort', { step: 3, listing: 1 });
  for (const [name, comment] of [
    ['繁體', '資料'],
    ['简体', '数据'],
    ['EN', 'data'],
  ]) {
    await button(page.locator('.site-header'), name).click();
    await expect(page.locator('.listing .comment')).toContainText(comment);
    await expect(page.locator('.listing [aria-current]')).toContainText('bin[key][k] = data[i];');
  }
});

test('a guess may have thousands marks', async ({ page }) => {
  for (const guess of ['400,000,000', '４００ ０００ ０００']) {
    await ask(page, 'stack-overflow', 'int 100000000 local 8192', 0);
    await page.keyboard.type(guess);
    await page.keyboard.press('Enter');
    await expect(say(page).locator('.badge')).toHaveText('Right');
  }
});

test('a digit key picks its bin, but not from a field or with Ctrl', async ({ page }) => {
  await ask(page, 'radix-sort', '7', 1);
  await expectAccessible(page);
  await page.keyboard.press('Control+3');
  await page.getByText("The exam's questions").click();
  const blank = page.locator('.radix-paper table input').first();
  await blank.press('3');
  await expect(blank).toHaveValue('3');
  await page.locator('#stage').press('7');
  await expect(say(page).locator('.badge')).toHaveText('Right');
  await page.keyboard.press('3');
  await expectTally(page, '1 of 1');
});

test('typing -1 picks -1, and not 1', async ({ page }) => {
  await ask(page, 'parity-sort', '-3', 0);
  await page.keyboard.type('-1');
  await expect(say(page).locator('.badge')).toHaveText('Right');
});

test('Space plays on and records no guess, wherever the focus is', async ({ page }) => {
  for (const tabs of [0, 1]) {
    await ask(page, 'radix-sort', '7', 1);
    if (tabs) await page.keyboard.press('Tab');
    await page.keyboard.press('Shift+Space');
    await expect(page.locator('#question')).toBeVisible();
    await page.keyboard.press('Space');
    await expect(page.locator('#step')).not.toHaveValue('1');
    await expectTally(page, '0 of 0');
  }
  await ask(page, 'radix-sort', '7', 3);
  await page.keyboard.type('7 ');
  await button(page, 'Answer').press('Space');
  await expectTally(page, '0 of 0');
});

test('Enter picks a choice only once Tab has reached it', async ({ page }) => {
  await ask(page, 'radix-sort', '10', 1);
  for (const key of ['Enter', 'Tab']) await page.keyboard.press(key);
  await expect(button(page.locator('.question'), '0')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(say(page).locator('.badge')).toHaveText('Right');
});

const sharedTexts = (page) =>
  page.locator('.copyable textarea').evaluateAll((all) => all.map(({ value }) => value));

test.describe('in a Taiwanese browser', () => {
  test.use({ locale: 'zh-TW', permissions: ['clipboard-read', 'clipboard-write'] });

  test('a copied link names the language, and the step only in a lesson', async ({ page, baseURL }) => {
    for (const [keys, query] of [
      [{}, 'lang=zh-Hant'],
      [{ step: 0 }, 'step=0&lang=zh-Hant'],
      [{ lang: 'zh-Hans', step: 2 }, 'lang=zh-Hans&step=2'],
    ]) {
      await open(page, 'calendar', keys);
      await page.getByRole('button', { name: /複製連結|复制链接/ }).click();
      await expect
        .poll(() => page.evaluate(() => navigator.clipboard.readText()))
        .toBe(`${baseURL}#/calendar?${query}`);
    }
  });

  test('the projector shares its first step, which its address lacks', async ({ page }) => {
    await open(page, 'calendar', { present: 1 });
    await button(page, '分享').click();
    await page.getByRole('dialog').waitFor();
    const [link, snippet] = await sharedTexts(page);
    expect(link).toMatch(/calendar\?step=0&lang=zh-Hant$/);
    expect(snippet).toContain('calendar?step=0&amp;lang=zh-Hant&amp;embed=1"');
  });
});

test('Share stops a playing lesson at the step that it shares', async ({ page }) => {
  await open(page, 'calendar', { present: 1 });
  await button(page, 'Play').click();
  await button(page, 'Share').click();
  await expect(page.locator('.transport .primary')).toHaveAttribute('aria-label', 'Play');
  const step = page.locator('#step');
  expect(await step.inputValue()).not.toBe(await step.getAttribute('max'));
  for (const text of await sharedTexts(page)) expect(text).toContain(`step=${await step.inputValue()}&`);
});
