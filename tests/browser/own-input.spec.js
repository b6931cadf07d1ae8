// What a reader has put in is never lost, and names never enter a link.

import { inflateRawSync } from 'node:zlib';

import { SLUGS } from './catalogue.js';
import { button, chooseFile, expect, expectOutput, open, paste, showTab, test, tile } from './support.js';

const input = (page) => page.locator('#input');

function inputOf(url) {
  const keys = new URLSearchParams(url.split('?')[1]);
  return keys.get('in') ?? inflateRawSync(Buffer.from(keys.get('z'), 'base64url')).toString();
}

for (const slug of SLUGS) {
  test(`${slug}: typing in a field leaves the others alone`, async ({ page }) => {
    await open(page, slug);
    const devTools = await page.context().newCDPSession(page);
    const fields = await page.locator('#stage input[type=text]:visible').elementHandles();
    // A whole polynomial and its coefficients are two views of one value.
    const othersThan = (field) =>
      field.evaluateHandle((own) => {
        const isSameValue = (other) =>
          other === own ||
          (other.matches('.whole') !== own.matches('.whole') &&
            own.closest('.polynomial-form')?.contains(other));
        const all = document.querySelectorAll('#stage input[type=text], #stage [aria-pressed]');
        return [...all].filter((other) => !isSameValue(other));
      });
    const valuesOf = (controls) => controls.evaluate((all) => all.map((one) => one.ariaPressed ?? one.value));
    for (const [at, field] of fields.entries()) {
      const isSlow = at === 0;
      await devTools.send('Emulation.setCPUThrottlingRate', { rate: isSlow ? 6 : 1 });
      if (!(await field.isVisible())) continue;
      const others = await othersThan(field);
      const [before, old] = [await valuesOf(others), await field.inputValue()];
      await field.selectText();
      const typed = isSlow || fields.length < 8 ? '1,000,0 2' : '1,2';
      await page.keyboard.type(typed);
      expect([await field.inputValue(), await valuesOf(others)], `field ${at}`).toEqual([typed, before]);
      await field.fill(old);
    }
  });
}

test('a number with thousands marks is one value, and only a paste flows on', async ({ page }) => {
  await open(page, 'table-sum');
  const cells = page.locator('#stage input');
  await cells.first().fill('1,200');
  await paste(cells.nth(1), '7\t8');
  await expect(input(page)).toHaveValue(/^1200 7 8 /);
  await open(page, 'stack-overflow', { in: 'int 5 heap 64' });
  await page.locator('#stage input[type=text]').first().selectText();
  await page.keyboard.type('1,000,000');
  await expect(input(page)).toHaveValue('int 1000000 heap 64\n');
});

test('a field that cannot be read gives no answer', async ({ page }) => {
  for (const [slug, field, texts] of [
    ['derivative', '.whole', ['x^2 + 0.5x']],
    ['riichi-points', '[aria-label=Honba]', ['-1', '1.5', 'abc', '150']],
  ]) {
    await open(page, slug);
    for (const text of texts) {
      await page.locator(field).first().fill(text);
      await expectOutput(page, '');
      await expect(page.locator('#error')).toContainText(text.split('+ ').at(-1));
    }
    await page.reload();
    await expect(page.locator(field).first()).toHaveValue(texts.at(-1));
  }
});

test('own input comes back after a sample, a classic mistake or a tap on a tile', async ({ page }) => {
  await open(page, 'ready-hand');
  await input(page).fill('4B 4X 3T 4T');
  await button(page, 'Random').click();
  await page.locator('.mistakes button').first().click();
  await page.goBack();
  await expect(input(page)).toHaveValue('4B 4X 3T 4T');
  await page.locator('.samples button').first().click();
  await button(page, 'Bring back my input').click();
  await expect(input(page)).toHaveValue('4B 4X 3T 4T');

  await page.locator('.tile-picker button').first().click();
  await expect(input(page)).toHaveValue(/^4B 3T 4T ..\n$/);
  await page.getByRole('button', { name: 'Take back' }).click();
  await expect(input(page)).toHaveValue('4B 4X 3T 4T');
  await button(page, 'Make that change again').click();
  await expect(input(page)).toHaveValue(/^4B 3T 4T/);
});

test('a seed of the dice outlasts a change of tab', async ({ page }) => {
  await open(page, 'six-boxes', { seed: 77 });
  await showTab(page, 'Check my program');
  await page.locator('#source').waitFor();
  await showTab(page, 'Explore');
  await expect(page.getByText('Dice no. 77')).toBeVisible();
});

test('picks that the text cannot hold yet outlast a reload and a change of language', async ({ page }) => {
  const picked = () => page.locator('#stage [aria-pressed=true], #riichi-hand .tile').count();
  await open(page, 'riichi-yaku', { in: '' });
  await button(page, 'Pair').click();
  await tile(page, '5z').click();
  await button(page, 'West').first().click();
  const count = await picked();
  await button(page, '繁體').click();
  await page.reload();
  await button(page, 'EN').click();
  await expect(button(page, 'West').first()).toHaveAttribute('aria-pressed', 'true');
  expect([await picked(), await page.locator('#riichi-hand .tile').count()]).toEqual([count, 2]);

  await open(page, 'riichi-points', { in: '123m' });
  await button(page, 'Tsumo').click();
  await page.reload();
  await expect(button(page, 'Tsumo')).toHaveAttribute('aria-pressed', 'true');
});

test('a short file can be read the other way', async ({ page }) => {
  await open(page, 'ready-hand');
  await chooseFile(page, 'hand.txt', Buffer.from('3120bcc6cbe3', 'hex'));
  await page.locator('.readings').waitFor();
  const first = await input(page).inputValue();
  await page.getByRole('button', { name: 'Read it as' }).click();
  await expect(input(page)).not.toHaveValue(first);
  expect([first, await input(page).inputValue()]).toContain('1 计算');
});

test('names stay on the device, and out of every link', async ({ page, context }) => {
  const sheet = '姓名,國文,英文,數A,數B,社會,自然\n學生甲,12,13,14,15,11,10\n學生乙,9,8,7,6,5,4\n';
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, 'gsat');
  await input(page).fill(sheet);
  await expect(page.getByText('Names stay on this device')).toBeVisible();
  const output = await page.locator('#output').textContent();
  await button(page, 'Copy link').click();
  await expect(page.getByText('Copied, without names')).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  await button(page, 'Share').click();
  const shared = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.reload();
  await expect(input(page)).toHaveValue(sheet);
  const tabs = await page.locator('.tabs a').evaluateAll((all) => all.map((tab) => tab.href));
  await showTab(page, 'Check my program');
  await expect(page.locator('#own-input')).toHaveValue(sheet);
  await page.locator('#own-input').fill(`${sheet}學生丙,1,1,1,1,1,1\n`);
  for (const url of [copied, shared, ...tabs, page.url()]) expect(inputOf(url)).toMatch(/^[^生]*12[^生]*$/);
  await page.goBack();
  await expect(input(page)).toHaveValue(sheet);

  const pupil = await context.newPage();
  await pupil.goto(copied);
  await expectOutput(pupil, output);
  await expect(input(pupil)).not.toHaveValue(/生/);
  await open(pupil, 'gsat', { in: sheet });
  await expect(input(pupil)).toHaveValue(sheet);
  expect(inputOf(pupil.url())).not.toContain('生');
});

test('input too large for the address outlasts Back, a change of tab and a reload', async ({ page }) => {
  const isThere = () => expect(page.getByText(/The input is 3\d\d kB/)).toBeVisible();
  await open(page, 'gsat');
  await chooseFile(page, 'all.csv', '1,2,3,4,5,6\n'.repeat(30_000));
  await isThere();
  await button(page, 'Copy link').click();
  await expect(page.getByRole('dialog')).toContainText('too large for a link');
  await button(page, 'Close').click();
  await showTab(page, 'Check my program');
  await page.locator('#source').waitFor();
  await isThere();
  await page.locator('.brand').click();
  await page.goBack();
  await page.goBack();
  await input(page).waitFor();
  await page.reload();
  await isThere();

  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await expect(page.locator('#error')).toContainText('Open its file again');
  await page.getByRole('link', { name: /^Open/ }).click();
  await expect(page.locator('#output')).not.toBeEmpty();
});
