// A shared computer: one press saves the work, and leaves nothing for the next student.

import { button, chooseFile, expect, expectAccessible, open, saved, test } from './support.js';

const CLEAR = 'text=Save my work and clear this computer';
const PROGRAM = '/* mine */\n';

const stored = (page) => page.evaluate(() => Object.keys({ ...localStorage, ...sessionStorage }).sort());

async function work(page) {
  await open(page, 'calendar/check');
  await page.locator('#source').fill(PROGRAM);
  await page.evaluate(() => {
    localStorage.setItem('another-site', 'kept');
    globalThis.xiti.storage.keep(undefined, 'names');
  });
}

test('nothing is left in any tab or behind Back, and the file brings the work back', async ({
  page,
  context,
}) => {
  await work(page);
  const other = await context.newPage();
  await work(other);
  const file = await saved(page, CLEAR);
  await expect(page.getByRole('dialog')).toContainText('This computer is cleared');
  await expect(page.locator('#source')).toBeHidden();
  await expectAccessible(page);
  expect(await stored(page)).toEqual(['another-site']);
  await other.waitForURL((url) => !url.hash);
  expect(await stored(other)).toEqual(['another-site']);
  expect((await saved(page, 'text=Download it again')).buffer).toEqual(file.buffer);

  await button(page, 'I have the file').click();
  await page.waitForURL((url) => !url.hash);
  await page.goto('./#/calendar/check');
  await expect(page.locator('#source')).toHaveValue(/TODO/);
  await button(page, 'Back up my work').click();
  await chooseFile(page.getByRole('dialog'), file.name, file.buffer);
  await expect(page.locator('#source')).toHaveValue(PROGRAM);
});

test('a press by mistake is taken back', async ({ page }) => {
  await work(page);
  const before = await stored(page);
  await saved(page, CLEAR);
  await button(page, 'Put my work back').click();
  expect(await stored(page)).toEqual(before);
  await page.locator('#source').fill('/* more */');
  await page.reload();
  await expect(page.locator('#source')).toHaveValue('/* more */');
});

test('nothing is cleared unless the file was made', async ({ page }) => {
  await work(page);
  const before = await stored(page);
  await page.context().route('**/worker.js*', (route) => route.fulfill({ status: 404 }));
  await page.locator(CLEAR).click();
  await expect(page.locator('.site-footer [role=alert]')).toBeVisible();
  expect(await stored(page)).toEqual(before);
});
