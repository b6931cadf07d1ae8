import { readFileSync } from 'node:fs';

import { CATALOGUE, EXERCISES, LANGUAGES } from '#tests/catalogue.js';
import { check, press, rightProgram } from '#tests/checker.js';
import { goTo, onTab } from '#tests/own.js';
import { button, chooseFile, expect, expectAccessible, open, saved, test } from '#tests/support.js';

import { FIRST_WEEKS } from '../../../scripts/site/pages.js';

const PHONE = { width: 390, height: 844 };
const [OWN_LINK] = readFileSync('tests/frozen/links-1.txt', 'utf8').split('\n');
const OWN_SLUG = 'own-9989745b';

const card = (page, slug) => page.locator(`.entry-card:has(#at-${slug})`);
const headings = (page) => page.locator('.shelf h2');
const passed = (page) =>
  page.locator('.entry-card.passed .entry').evaluateAll((all) => all.map(({ id }) => id));
const marks = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('xiti.v1.passed.')));

test('it is read by topic, difficulty or course, and the link holds which', async ({ page }) => {
  await open(page, '');
  for (const [name, first] of [
    ['By topic', 'Branches'],
    ['By difficulty', 'Starter'],
    ['By course', 'First weeks'],
  ]) {
    await button(page, name).click();
    await expect(headings(page).first()).toContainText(first);
    await expect(page.locator('.entry-card')).toHaveCount(CATALOGUE.length + FIRST_WEEKS.length);
  }
  await expect(page).toHaveURL(/#\/\?by=course$/);
  await page.goBack();
  await page.reload();
  await expect(button(page, 'By difficulty')).toHaveAttribute('aria-pressed', 'true');
  await open(page, '', { by: 'colour', at: 'nowhere' });
  await expect(headings(page).first()).toHaveText('Branches');
});

test('a phone shows an exercise, the topics and the tools on its first screen', async ({ page }) => {
  await page.setViewportSize(PHONE);
  for (const lang of LANGUAGES) {
    await open(page, '', { lang });
    for (const shown of ['.offers', '.jumps', '.entry-card >> nth=0', '.entry >> nth=1']) {
      await expect(page.locator(shown)).toBeInViewport({ ratio: 1 });
    }
  }
});

test('a topic is jumped to by keyboard, and Back returns to the card that was left', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, '');
  await button(page, 'Strings').press('Enter');
  await expect(page.locator('#at-strings')).toBeInViewport();
  await page.keyboard.press('Tab');
  await expect(page.locator('#at-hidden-name')).toBeFocused();
  await page.reload();
  await expect(page.locator('#at-strings')).toBeInViewport();

  const slug = EXERCISES[0];
  await card(page, slug).getByRole('link', { name: 'Write it' }).click();
  await expect(page).toHaveURL(new RegExp(`#/${slug}/check$`));
  await page.locator('#source').waitFor();
  await page.goBack();
  await expect(page.locator(`#at-${slug}`)).toBeFocused();
  await expect(card(page, slug)).toBeInViewport();
});

test('it offers the scratchpad, the teacher’s pages, and any exercise to mark', async ({ page }) => {
  await open(page, '');
  for (const [name, shown] of [
    ['Scratchpad', '#run'],
    ['Open an exercise', '.own-opener'],
    ['Write an exercise', '#publish'],
  ]) {
    await page.locator('.offers').getByRole('link', { name }).click();
    await expect(page.locator(shown)).toBeVisible();
    await page.goBack();
  }
  await goTo(page, `${onTab(OWN_LINK, 'check')}&forbid=qsort`);
  await goTo(page, '#/');
  await expect(page.locator('.entry').first()).toHaveId(`at-${OWN_SLUG}`);
  for (const [name, address] of [
    ['Factorials', /#\/own\/mark\?forbid=qsort&ex=/],
    ['Bus fare', /#\/own\/mark\?first=bus-fare$/],
    [await card(page, EXERCISES[0]).locator('h3').textContent(), new RegExp(`#/${EXERCISES[0]}/mark$`)],
  ]) {
    await button(page, 'Mark a class').click();
    const choices = page.getByRole('dialog').getByRole('link');
    await expect(choices).toHaveCount(1 + FIRST_WEEKS.length + EXERCISES.length);
    if (name === 'Bus fare') await expectAccessible(page);
    await choices.filter({ hasText: name }).click();
    await expect(page.locator('#submissions')).toBeAttached();
    await expect(page).toHaveURL(address);
    await page.goBack();
  }
});

test('only a sound pass of one’s own draft is marked, in other tabs too, and backups carry it', async ({
  page,
  context,
  browser,
}) => {
  const [slug, watching] = ['histogram', await context.newPage()];
  await open(watching, '');
  const right = rightProgram(slug);
  await open(page, `${slug}/check`, { bug: 1 });
  expect(await check(page, right)).toBe('pass');
  await button(page, 'My program').click();
  await expect(page.locator('#source')).not.toHaveValue(right);
  await page.locator('#source').fill(right);
  expect(await press(page, '#run', '#run-verdict')).toBe('pass');
  const lucky = right.replace(/int main\(void\)\s*\{/, '$& int few[2] = {0}; volatile int past = few[2];');
  expect(await check(page, lucky)).toBe('pass');
  await expect(page.locator('#verdict')).toHaveAttribute('data-fault');
  expect(await marks(page)).toEqual([]);

  expect(await check(page, right)).toBe('pass');
  await expect.poll(() => passed(watching)).toEqual([`at-${slug}`]);
  expect(await check(page, 'int main(void) {}')).toBe('wrong');
  await goTo(page, '#/');
  await expect(card(page, slug)).toContainText('Passed');
  await expectAccessible(page);

  await button(page, 'Back up my work').click();
  const backup = await saved(page, 'button:has-text("Download everything")');
  const other = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
  await other.goto(page.url());
  await other.evaluate(() => (localStorage['xiti.v1.passed.bus-fare'] = '1'));
  await button(other, 'Back up my work').click();
  await chooseFile(other.getByRole('dialog'), backup.name, backup.buffer);
  await expect(other.locator('#passed')).toHaveText('2 passed');
  await other.context().close();
});
