// The address trails an edit, and a reload or Back takes the address as it stands. The edit must outlast that.

import { button, expect, expectOutput, open, test } from './support.js';

const input = (page) => page.locator('#input');

/** As on a busy phone, where the reader leaves before any timer has run. */
const delayTimers = (page) =>
  page.evaluate(() => {
    const setTimer = window.setTimeout.bind(window);
    window.setTimeout = (act, delay = 0) => setTimer(act, delay + 1000);
  });

const grades = (rows) => '1,2,3,4,5,6\n'.repeat(rows);

test('a pick outlasts a reload that comes before the address is written', async ({ page }) => {
  await open(page, 'riichi-points', { in: '123m' });
  await delayTimers(page);
  await button(page, 'Tsumo').click();
  await page.reload();
  await expect(button(page, 'Tsumo')).toHaveAttribute('aria-pressed', 'true');
  await expect(page).toHaveURL(/tsumo/);
});

test('names outlast such a reload, and stay out of the address', async ({ page }) => {
  const sheet = (name) => `姓名,國文,英文,數A,數B,社會,自然\n${name},12,13,14,15,11,10\n`;
  await open(page, 'gsat', { in: sheet('學生甲') });
  for (const name of ['學生乙', '學生丙']) {
    await expect(page.getByText('Names stay on this device')).toBeVisible();
    await delayTimers(page);
    await input(page).fill(sheet(name));
    await page.reload();
    await expect(input(page)).toHaveValue(sheet(name));
    expect(decodeURIComponent(page.url())).not.toContain('生');
  }
});

test('long input outlasts a slow reload, in which the address is written too late', async ({ page }) => {
  await open(page, 'gsat');
  await page.route(
    (url) => url.pathname.endsWith('/'),
    (route) => setTimeout(() => route.continue(), 1500),
  );
  await input(page).fill(grades(1000));
  await page.reload();
  await expect(input(page)).toHaveValue(grades(1000));
});

for (const [name, before] of [
  ['another page of the site', './#/calendar'],
  ['another document', './guide/teaching.en.html'],
]) {
  test(`an edit that Back to ${name} overtakes is there after Forward`, async ({ page }) => {
    await page.goto(before);
    await page.locator('h1').waitFor();
    await page.goto('./#/radix-sort?in=2%201');
    await expect(input(page)).toHaveValue('2 1');
    await delayTimers(page);
    await input(page).fill('9 8');
    await page.goBack();
    await expect(page.locator('h1')).not.toHaveText(/Radix/);
    await page.goForward();
    await expect(input(page)).toHaveValue('9 8');
    await expect(page).toHaveURL(/in=9%208/);
  });
}

test('a page that comes back from the browser’s cache keeps its later edits', async ({ page }) => {
  await open(page, 'radix-sort', { in: '2 1' });
  await input(page).fill('9 8');
  await page.evaluate(() => ['pagehide', 'pageshow'].forEach((type) => dispatchEvent(new Event(type))));
  await input(page).fill('7 6');
  await page.locator('.brand').click();
  await expect(page.locator('a.entry').first()).toBeVisible();
  await page.goBack();
  await expect(input(page)).toHaveValue('7 6');
});

test('an entry whose state is only the id of its input opens whole', async ({ page }) => {
  await open(page, 'gsat', { in: '1,2,3,4,5,6\n' });
  const sheet = '姓名,國文,英文,數A,數B,社會,自然\n學生甲,1,2,3,4,5,6\n';
  await input(page).waitFor();
  await page.evaluate((sheet) => {
    sessionStorage['xiti.v1.input.1'] = sheet;
    history.replaceState('xiti.v1.input.1', '');
  }, sheet);
  await page.reload();
  await expect(input(page)).toHaveValue(sheet);
});

test('an edit is not carried to another link, nor to a reload of it', async ({ page }) => {
  await open(page, 'radix-sort', { in: '2 1' });
  await delayTimers(page);
  await input(page).fill('9 8');
  await page.goto('./?from=chat#/radix-sort?in=2%201');
  await expect(input(page)).toHaveValue('2 1');
  const output = await page.locator('#output').textContent();

  await input(page).fill('7 6');
  await page.route('**/boot.js*', (route) => route.abort(), { times: 1 });
  await page.goto('./#/radix-sort?in=2%201');
  await page.reload();
  await expect(input(page)).toHaveValue('2 1');
  await expectOutput(page, output);
});
