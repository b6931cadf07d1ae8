// What holds on all pages.

import { CATALOGUE, EXERCISES, LANGUAGES, PAGES, SLUGS, xiti } from './catalogue.js';
import { expect, expectAccessible, expectNoSidewaysScroll, expectOutput, open, test } from './support.js';

async function expectSameAsCommand(page, slug) {
  // The text box may be written a moment after the output.
  await expect(async () => {
    const [input, output] = await page.evaluate(() => [
      document.querySelector('#input').value,
      document.querySelector('#output').textContent,
    ]);
    expect(output).toBe(xiti([slug], input));
  }).toPass({ timeout: 60_000 });
}

function answerOrNothing(slug, input) {
  try {
    return xiti([slug], input);
  } catch {
    return '';
  }
}

async function lastStep(page) {
  await expect(page.locator('#say')).toBeVisible();
  return Number(await page.locator('#step').getAttribute('max'));
}

test('the catalogue lists every page, and each opens from it', async ({ page }) => {
  await open(page, '');
  const pages = page.locator('a.entry:not([href*="first="])');
  const links = await pages.evaluateAll((all) => all.map(({ hash }) => hash.slice(2)));
  expect(links.toSorted()).toEqual(CATALOGUE.toSorted());
  for (const slug of links) {
    const entry = page.locator(`a.entry[href="#/${slug}"]`);
    const title = await entry.locator('h3').textContent();
    await entry.click();
    await expect(page.locator('main h1')).toHaveText(title);
    await page.goBack();
  }
});

for (const path of PAGES) {
  test(`#/${path} is accessible and fits a small phone`, async ({ page }) => {
    await open(page, path);
    if (SLUGS.includes(path)) await expect(page.locator('#output')).not.toBeEmpty();
    await expectAccessible(page);
    for (const [width, lang] of [
      [640, 'EN'],
      [320, 'EN'],
      [320, '繁體'],
    ]) {
      await page.setViewportSize({ width, height: 640 });
      await page.locator('.site-header').getByRole('button', { name: lang, exact: true }).click();
      await expectNoSidewaysScroll(page);
    }
    await expectAccessible(page);
  });
}

for (const slug of SLUGS) {
  test(`${slug}: samples, mistakes and Random give the command's output`, async ({ page }) => {
    await open(page, slug);
    await expectSameAsCommand(page, slug);
    const output = await page.locator('#output').elementHandle();
    for (const button of await page.locator('.samples button, .mistakes button').all()) {
      await button.click();
      await expectSameAsCommand(page, slug);
    }
    expect(await output.evaluate(({ isConnected }) => isConnected)).toBe(true);
  });

  test(`${slug}: bad input is kept, and refused in the reader's language`, async ({ page }) => {
    await open(page, slug, { lang: 'zh-Hans' });
    const typed = '<img src=x onerror=alert(1)> ?';
    await page.locator('#input').fill(typed);
    // Where a course has an answer for bad input, the reason stands beside it.
    const answer = answerOrNothing(slug, typed);
    await expect(page.locator(answer ? '.output .note' : '#error').first()).toContainText(/\p{Script=Han}/u);
    await expectOutput(page, answer);
    await expect(page.locator('#input')).toHaveValue(typed);
    await expect(page.locator('main img:not(.xq-piece)')).toHaveCount(0);
  });
}

for (const slug of EXERCISES) {
  test(`${slug}: steps to its end and back`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await open(page, slug, { step: 0, listing: 1 });
    const last = await lastStep(page);
    expect(last).toBeGreaterThan(1);
    const walk = (key) =>
      page.evaluate(
        async ([key, last]) => {
          const seen = [];
          for (let step = 0; step <= last; step++) {
            const text = (selector) => document.querySelector(selector)?.textContent;
            const overflow = document.documentElement.scrollWidth > innerWidth;
            seen.push({
              at: Number(document.querySelector('#step').value),
              say: text('#say'),
              code: text('.listing [aria-current]'),
              overflow,
            });
            document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
            const next = Math.min(Math.max(seen[step].at + (key === 'ArrowRight' ? 1 : -1), 0), last);
            while (Number(document.querySelector('#step').value) !== next)
              await new Promise((resolve) => setTimeout(resolve));
          }
          return seen;
        },
        [key, last],
      );
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const forwards = await walk('ArrowRight');
    expect(
      forwards.filter(({ at, say, code, overflow }, step) => at !== step || !say || !code || overflow),
    ).toEqual([]);
    expect((await walk('ArrowLeft')).reverse()).toEqual(forwards);
    await page.locator('#step').fill(String(last >> 1));
    await expectAccessible(page);
  });

  test(`${slug}: is presented by keyboard alone, in each language, without scrolling`, async ({ page }) => {
    for (const [at, lang] of LANGUAGES.entries()) {
      await page.setViewportSize(at === 1 ? { width: 1920, height: 1080 } : { width: 1024, height: 768 });
      await open(page, slug, { lang });
      await page.locator('.actions button').nth(2).focus();
      await page.keyboard.press('Enter');
      const last = await lastStep(page);
      for (const [key, step] of [
        ['PageDown', 1],
        ['ArrowRight', 2],
        ['End', last],
        ['PageUp', last - 1],
      ]) {
        await page.keyboard.press(key);
        await expect(page.locator('#step')).toHaveValue(String(step));
        for (const part of ['#say', '.picture', '#step'])
          await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
      }
      if (lang !== 'en') await expect(page.locator('#say')).toContainText(/\p{Script=Han}/u);
      expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
      await page.keyboard.press('Escape');
      await expect(page.locator('.site-header')).toBeVisible();
    }
  });

  test(`${slug}: asks for predictions, and makes a worksheet`, async ({ page }) => {
    await open(page, slug, { step: 0, predict: 1 });
    const last = await lastStep(page);
    for (let step = 0; step < last && !(await page.locator('#question').isVisible()); step++)
      await page.keyboard.press('PageDown');
    await expect(page.locator('#guess')).toBeFocused();

    await open(page, slug, { worksheet: 7 });
    const input = await page.locator('.sheet li > pre').first().textContent();
    await expect(page.locator('.answers li').first()).toHaveText(
      xiti([slug], input).trim() || /nothing to print/,
    );
  });
}
