// The player, predicting, sharing and printing.

import jsQR from 'jsqr';

import { expect, expectAccessible, open, test } from './support.js';

test('the player plays, pauses, scrubs and keeps its step in the link', async ({ page }) => {
  await open(page, 'radix-sort', { step: 0 });
  await expect(page.locator('.listing ol')).toHaveCount(0);
  await page.getByLabel('Speed').selectOption('16×');
  await page.locator('#stage').press('Space');
  await expect(page.locator('#say')).toContainText('the numbers are sorted');
  await expect(page.getByRole('button', { name: 'Play' })).toBeVisible();
  await page.locator('#step').fill('3');
  await expect(page).toHaveURL(/step=3/);
  await expect(page.locator('.variables .changed dt')).toHaveText(['k']);
  await page.getByRole('button', { name: 'The C program' }).click();
  await expect(page.locator('.listing [aria-current]')).toContainText('bin[key][k] = data[i];');
  await open(page, 'radix-sort', { step: '9'.repeat(30) });
  await expect(page.locator('#say')).toContainText('the numbers are sorted');
});

test('a card glides into its bin, except under reduced motion', async ({ page }) => {
  for (const [reducedMotion, moved] of [
    ['no-preference', ['37']],
    ['reduce', []],
  ]) {
    await page.emulateMedia({ reducedMotion });
    await open(page, 'radix-sort', { step: 2 });
    await page.waitForTimeout(300);
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      window.moved = [];
      Element.prototype.animate = function (...all) {
        window.moved.push(this.textContent);
        return animate.apply(this, all);
      };
    });
    await page.getByRole('button', { name: 'Next step' }).click();
    await expect(page.getByRole('group', { name: 'Bin 7' })).toContainText('37');
    await expect.poll(() => page.evaluate(() => window.moved)).toEqual(moved);
  }
});

test('predictions are marked at once and tallied at the end', async ({ page }) => {
  await open(page, 'radix-sort', { in: '7', step: 1 });
  await page.getByLabel('Predict').check();
  await page.getByRole('button', { name: 'Next step' }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: '3', exact: true }).click();
  await expect(page.locator('#say')).toContainText('Not quite. Answer: 7');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await page.getByLabel('Your answer').pressSequentially('7');
  await page.keyboard.press('Enter');
  await expect(page.locator('#say')).toContainText('Right');
  await page.keyboard.press('End');
  await expect(page.locator('.tally')).toContainText('1 of 2');
});

test('the QR code holds the link, and the snippet embeds the page with a way out', async ({
  page,
  baseURL,
}) => {
  await open(page, 'radix-sort', { in: '9 8', step: 2, present: 1 });
  await page.getByRole('button', { name: 'Share' }).click();
  await expectAccessible(page);
  const code = page.getByRole('img', { name: 'QR code' });
  expect((await code.boundingBox()).height).toBeGreaterThan(550);
  const pixels = await page.evaluate(
    async (png) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
      await image.decode();
      const canvas = new OffscreenCanvas(250, 250).getContext('2d');
      canvas.drawImage(image, 0, 0, 250, 250);
      return [...canvas.getImageData(0, 0, 250, 250).data];
    },
    (await code.screenshot()).toString('base64'),
  );
  const link = `${baseURL}#/radix-sort?in=9%208&step=2&lang=en`;
  expect(jsQR(Uint8ClampedArray.from(pixels), 250, 250).data).toBe(link);

  const snippet = await page.getByLabel('For a course page').inputValue();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Share' })).toBeFocused();
  await page.goto('notices.txt');
  await page.setContent(snippet);
  const frame = page.frameLocator('iframe');
  await frame.getByRole('button', { name: 'Next step' }).click();
  await expect(frame.locator('.site-header')).toHaveCount(0);
  await expect(frame.getByRole('link', { name: 'Open the full page' })).toHaveAttribute(
    'href',
    link.replace('step=2', 'step=3'),
  );
});

test('a link too long for a code says so and offers a file', async ({ page }) => {
  const numbers = Array.from({ length: 400 }, (_, at) => (at * 2654435761) % 1000003).join(' ');
  await open(page, 'radix-sort', { in: numbers });
  await page.getByRole('button', { name: 'Share' }).click();
  await expect(page.getByRole('dialog')).toContainText('too long for a QR code');
  await expect(page.getByRole('button', { name: 'Save the input as a file' })).toBeVisible();
});

test('a worksheet is the same for its seed, and prints its answers on a page of their own', async ({
  page,
}) => {
  await open(page, 'radix-sort');
  await page.getByRole('button', { name: 'Worksheet' }).click();
  const questions = await page.locator('.sheet').first().textContent();
  await page.reload();
  await expect(page.locator('.sheet').first()).toHaveText(questions);
  await expectAccessible(page);
  expect((await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
});
