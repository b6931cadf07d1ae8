// The guides that the site carries as plain pages.

import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support.js';

const GUIDES = ['teaching', 'hosting'];
const TRANSLATIONS = ['zh-Hant', 'zh-Hans'];
const PAGES = [
  ...GUIDES.flatMap((guide) => ['en', ...TRANSLATIONS].map((lang) => `guide/${guide}.${lang}.html`)),
  'guide/reference.en.html',
];

/** What no translation changes: each block with its code, figures, emphasis and links, in any order. */
function outline(article) {
  const all = (root, selector) => [...root.querySelectorAll(selector)];
  const blocks = all(article, 'h2, h3, p, ol, ul, li, tr, pre');
  // A guide's own anchors are in its language.
  const target = (link) => link.getAttribute('href').replace(/^(teaching|hosting)\..*/, '$1');
  return blocks
    .filter((block) => !block.closest('blockquote'))
    .map((block) => ({
      tag: block.tagName,
      code: all(block, 'code')
        .map((code) => code.textContent)
        .sort(),
      figures: (block.textContent.match(/\d+/g) ?? []).sort(),
      emphasised: all(block, 'strong').length,
      links: all(block, 'a').map(target).sort(),
    }));
}

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('every link in the guides leads to a page and a heading that exist', async ({ page, baseURL }) => {
    const places = new Set(['', '?lang=en', '?lang=zh-Hant', '?lang=zh-Hans'].map((keys) => `#/${keys}`));
    const links = [];
    for (const path of PAGES) {
      expect((await page.goto(path)).status(), path).toBe(200);
      const ids = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id));
      expect(ids, path).toEqual([...new Set(ids)]);
      for (const place of [path, ...ids.map((id) => `${path}#${id}`)]) places.add(place);
      const addresses = await page.locator('a').evaluateAll((all) => all.map(({ href }) => href));
      links.push(...addresses.map((address) => [path, decodeURI(address).replace(baseURL, '')]));
    }
    expect(links.filter(([, address]) => !places.has(address))).toEqual([]);
  });

  test('a translated guide has the blocks, code, figures and links of the English', async ({ page }) => {
    for (const guide of GUIDES) {
      await page.goto(`guide/${guide}.en.html`);
      const english = await page.locator('article').evaluate(outline);
      for (const lang of TRANSLATIONS) {
        await page.locator(`header a[lang="${lang}"]`).click();
        await expect(page.locator('html')).toHaveAttribute('lang', lang);
        await expect(page.locator('blockquote')).toContainText('AI 模型');
        expect(await page.locator('article').evaluate(outline), `${guide}, ${lang}`).toEqual(english);
      }
    }
  });

  test('a guide is dark on a dark device, and light on paper', async ({ page }) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.goto(PAGES[0]);
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
    await page.emulateMedia({ media: 'print' });
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
  });
});

test('a guide leads to the site in its language, and follows the theme chosen there', async ({ page }) => {
  await page.goto('guide/hosting.zh-Hans.html');
  await page.getByRole('link', { name: '所有习题' }).click();
  await page.getByRole('button', { name: '切换浅色或深色' }).click();
  await page.goto('guide/hosting.zh-Hans.html');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test('the guides fit a phone, and are accessible', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  for (const path of PAGES) {
    await page.goto(path);
    await expectNoSidewaysScroll(page);
    // The pages share their markup and colours, and axe is slow.
    if (/teaching\.en|hosting\.zh-Hant/.test(path)) await expectAccessible(page);
  }
});
