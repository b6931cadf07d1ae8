// What a reader came for is on the first screen.

import { EXERCISES, LANGUAGES } from './catalogue.js';
import { SCREENS } from './measure.js';
import { button, expect, expectAccessible, open, test } from './support.js';

// A finger gets larger text in fields.
test.use({ hasTouch: true });

for (const { width, height, picture, output } of SCREENS) {
  test(`at ${width}×${height} the picture starts within ${picture} px, and the output within ${output}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    expect(EXERCISES).toHaveLength(13);
    for (const slug of EXERCISES) {
      await open(page, slug);
      await expect(page.locator('#output')).not.toBeEmpty();
      for (const lang of LANGUAGES) {
        await page.locator(`.site-header [lang="${lang}"][aria-pressed]`).click();
        await expect(page.locator('html')).toHaveAttribute('lang', lang);
        const box = (part) => page.locator(part).boundingBox();
        const [task, where] = [await box('.task > summary'), `${slug} in ${lang}`];
        expect.soft((await box('.picture')).y, where).toBeLessThanOrEqual(picture);
        expect.soft((await box('#output')).y, where).toBeLessThanOrEqual(output);
        expect.soft(task.height, `${where}: two lines of task`).toBeLessThan(60);
      }
    }
  });
}

test("the whole task gives the course's formats first, and a worksheet only those", async ({ page }) => {
  await open(page, 'calendar');
  await page.getByText('Whole task').click();
  await expect(page.locator('.task .formats').first()).toContainText('a year from 1900 to 9999');
  await expect(page.locator('.task .note')).toContainText(/Your program need not.*Sep 2019/);
  await expectAccessible(page);
  await button(page, 'Worksheet').click();
  await expect(page.locator('.sheet .formats')).toContainText('a year from 1900 to 9999');
  await expect(page.locator('.sheet').first()).not.toContainText('Sep 2019');
});

test("on a phone a teacher's tools are one press away", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, 'histogram');
  await expect(button(page, 'Worksheet')).toBeHidden();
  await button(page, 'Share, present and print').click();
  await button(page, 'Share').click();
  await expect(page.locator('dialog .qr')).toBeVisible();
});
