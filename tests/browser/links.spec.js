// The address as the page's state.

import { deflateRawSync } from 'node:zlib';

import { expect, expectLinkToCarryState, expectOutput, open, test } from './support.js';

const packed = (text) => deflateRawSync(text).toString('base64url');

test('what chat apps add is ignored, and left out of a copied link', async ({ page, context, baseURL }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('./?from=singlemessage#/radix-sort&shareTo=weixin');
  await page.locator('#input').fill('2 1');
  await page.getByRole('button', { name: 'Copy link' }).click();
  await expect(page.getByText('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${baseURL}#/radix-sort?in=2%201&shareTo=weixin&lang=en`,
  );
});

test('a packed link opens, and long input is packed', async ({ page, browser }) => {
  await open(page, 'radix-sort', { z: packed('9 8') });
  await expectOutput(page, 'After pass 1 :\n8 9\n');
  await page.locator('#input').fill('12 34 '.repeat(30));
  await expect(page).toHaveURL(/\?z=/);
  await expectLinkToCarryState(page, browser);
});

test('a bad link gets a message and a way on', async ({ page }) => {
  for (const [hash, message] of [
    ['radix-so', 'No page is called'],
    ['radix-sort/che', 'no such tab'],
    [`radix-sort?z=${packed('1 2 3 4 5 6 7 8 9').slice(0, -4)}`, 'cut short'],
    [`radix-sort?z=${packed(' '.repeat(2 << 20))}`, '1 MiB'],
  ]) {
    await open(page, hash);
    await expect(page.locator('#error')).toContainText(message);
    await page.getByRole('link', { name: 'Open “Radix sort”' }).click();
    await expect(page.locator('#input')).toHaveValue('37 23 43 20 15\n');
  }
});

test('Back, Forward and a hash changed by hand all work, across downloads', async ({ page }) => {
  await open(page, 'radix-sort');
  await page.locator('#input').fill('5 4');
  await page.getByRole('link', { name: 'Step through' }).click();
  await page.locator('#step').waitFor();
  await page.keyboard.press('ArrowRight');
  await page.evaluate(() => (location.hash = '#/calendar?in=2000%202'));
  await expect(page.locator('#output')).toContainText('FEB. 2000');
  await page.goBack();
  await expect(page.locator('#step')).toHaveValue('1');
  await page.goBack();
  await expect(page.locator('#step')).toHaveCount(0);
  await expect(page.locator('#input')).toHaveValue('5 4');
  await page.goForward();
  await expect(page.locator('#step')).toHaveValue('1');
});

test("fast typing stays under Safari's limit on history writes, and the address catches up", async ({
  page,
}) => {
  await open(page, 'six-boxes', { in: '' });
  await page.evaluate(async () => {
    const write = history.replaceState.bind(history);
    window.writes = 0;
    history.replaceState = (...all) => (window.writes++, write(...all));
    const area = document.querySelector('#input');
    for (let length = 1; length <= 150; length++) {
      area.value = length < 150 ? ' '.repeat(length) : '4';
      area.dispatchEvent(new InputEvent('input', { bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await expect(page).toHaveURL(/in=4$/);
  expect(await page.evaluate(() => window.writes)).toBeLessThan(90);
});

test.describe('in a Taiwanese browser', () => {
  test.use({ locale: 'zh-TW' });

  test("the language is the link's, else the last choice, else the browser's", async ({ page }) => {
    await open(page, 'radix-sort');
    await expect(page.locator('h1')).toHaveText('基數排序');
    await page.getByRole('button', { name: '简体' }).click();
    await expect(page).toHaveURL(/lang=zh-Hans/);
    await open(page, 'radix-sort');
    await expect(page.locator('h1')).toHaveText('基数排序');
    await open(page, 'radix-sort', { lang: 'en' });
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  });
});

test('version 1 of the stored settings opens', async ({ page }) => {
  await page.addInitScript(
    () =>
      location.protocol === 'http:' &&
      Object.assign(localStorage, { 'xiti.v1.lang': 'zh-Hant', 'xiti.v1.theme': 'dark' }),
  );
  await open(page, '');
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hant');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('an edit that comes just after the address has moved on does not undo the move', async ({ page }) => {
  await open(page, 'calendar');
  await page.locator('#input').evaluate((box) => {
    location.hash = '#/';
    box.value = '2020 2';
    box.dispatchEvent(new InputEvent('input', { bubbles: true }));
  });
  await expect(page.locator('a.entry').first()).toBeVisible();
  await expect(page).toHaveURL(/#\/$/);
});
