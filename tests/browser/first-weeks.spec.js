// Xiti's own exercises in the teachers' format.

import { readFileSync } from 'node:fs';
import path from 'node:path';

import { FIRST_WEEKS } from '../../scripts/site/pages.js';
import { check, press } from './checker.js';
import { column, fromMoodle, handIn, untilMarked } from './marking.js';
import { goTo, publish } from './own.js';
import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  expectOutput,
  open,
  test,
} from './support.js';

const EXERCISES = Object.fromEntries(
  FIRST_WEEKS.map(({ slug, folder }) => {
    const read = (name) => JSON.parse(readFileSync(path.join(folder, name), 'utf8'));
    const { exercise } = read('exercise.json');
    const [{ right, wrong }] = read('planted.json');
    return [slug, { ...exercise, mistaken: exercise.source.replace(right, wrong) }];
  }),
);

const switchTo = (page, language) => button(page.locator('.site-header'), language).click();

test('on a phone in Chinese, one is found by topic, failed and passed on its Check tab', async ({ page }) => {
  const { source, mistaken } = EXERCISES['saving-up'];
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, '', { lang: 'zh-Hant' });
  await button(page, '迴圈').click();
  await page.getByRole('link', { name: '存錢買禮物' }).click();
  await expect(page).toHaveURL(/#\/own\/check\?lang=zh-Hant&first=saving-up$/);
  await expect(page.locator('#statement')).toContainText('每天都比前一天多存 1 元');
  await expect(page.locator('main')).toContainText('Xiti 自編');
  await expect(page.locator('main')).not.toContainText('分享者');
  expect(await check(page, mistaken)).toBe('wrong');
  expect(await page.locator('#counterexample').textContent()).toBe('1 1\n');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  const editor = await page.locator('#source').elementHandle();
  const verdict = await page.locator('#verdict').innerText();
  await switchTo(page, 'EN');
  await expect(page.locator('main h1')).toHaveText('Saving up');
  await switchTo(page, '简体');
  await expect(page.locator('#statement')).toContainText('输入：');
  await switchTo(page, '繁體');
  await expect.poll(() => page.locator('#verdict').innerText()).toBe(verdict);
  expect(await editor.evaluate((own) => own.isConnected && own.value)).toBe(mistaken);

  expect(await check(page, source)).toBe('pass');
  await page.goBack();
  await expect(page.locator('.entry-card.passed')).toContainText(['已通過']);
  await expect(page.locator('#at-saving-up')).toBeInViewport();
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.toSorted()).toEqual(['xiti.v1.draft.saving-up', 'xiti.v1.lang', 'xiti.v1.passed.saving-up']);
});

test('each solution passes in the browser, and a classic mistake in each is found', async ({ page }) => {
  await open(page, '');
  for (const [slug, { title, source, mistaken }] of Object.entries(EXERCISES)) {
    await goTo(page, `#/own/check?first=${slug}`);
    await expect(page.locator('main h1')).toHaveText(title);
    expect([slug, await check(page, mistaken), await check(page, source)]).toEqual([slug, 'wrong', 'pass']);
  }
  await goTo(page, '#/');
  await expect(page.locator('#passed')).toHaveText(`${FIRST_WEEKS.length} passed`);
});

test('samples, answers and worksheets need no compiler', async ({ page, context }) => {
  const fetched = [];
  context.on('request', (request) => request.url().includes('/compiler/') && fetched.push(request.url()));
  await open(page, 'own', { first: 'hidden-name' });
  await expect(page.locator('main')).toContainText('m*****g');
  await page.locator('#input').fill('hello');
  await expectOutput(page, 'h***o\n');
  await open(page, 'own', { first: 'hidden-name', worksheet: 1, lang: 'zh-Hans' });
  await expect(page.locator('#statement')).toContainText('获奖名单');
  await expect(page.locator('main')).toContainText(/[a-z]\*+[a-z]/);
  expect(fetched).toEqual([]);
});

test('homework, by link or by the site’s settings, keeps back the last hint and the solution', async ({
  page,
}) => {
  await page.route('**/settings.txt', (route) => route.fulfill({ body: 'homework: egg-boxes' }));
  for (const [keys, hints] of [
    [{ first: 'bus-fare' }, 3],
    [{ first: 'bus-fare', homework: 1 }, 2],
    [{ first: 'egg-boxes' }, 2],
  ]) {
    await open(page, 'own/check', keys);
    await expect(page.locator('.own-hint')).toHaveCount(hints);
  }
  await open(page, 'new');
  await expect(page.locator('#first-weeks [value=bus-fare]')).toBeAttached();
  await expect(page.locator('#first-weeks [value=egg-boxes]')).toHaveCount(0);
});

test('a class is marked on one, and stays marked through a change of language', async ({ page }) => {
  const { source, mistaken } = EXERCISES['equal-teams'];
  await open(page, 'own/mark', { first: 'equal-teams' });
  await handIn(
    page,
    fromMoodle([
      ['Ann', 1, source],
      ['Bo', 2, mistaken],
    ]),
  );
  await untilMarked(page);
  await switchTo(page, '繁體');
  await expect(page.locator('main h1')).toHaveText('平均分組');
  expect(await column(page, 'state')).toEqual(['pass', 'wrong']);
});

test('a teacher starts from one, and what is published is the teacher’s, with a mark of its own', async ({
  page,
}) => {
  await open(page, 'new', { lang: 'zh-Hant' });
  await page.locator('#first-weeks').selectOption('volume-limits');
  await expect(page.locator('#title')).toHaveValue('音量的上下限');
  await goTo(page, (await publish(page)).replace('#/own', '#/own/check'));
  await expect(page.locator('main')).toContainText('not by Xiti');
  expect(await press(page)).toBe('wrong');
  expect(await check(page, EXERCISES['volume-limits'].source)).toBe('pass');
  await goTo(page, '#/');
  await expect(page.locator('.entry-card.passed .entry')).toHaveId(/^at-own-/);
});

test('a name that is unknown, or a file that does not come, gets a message and a way on', async ({
  page,
}) => {
  await open(page, 'own/check', { first: 'bus-fa' });
  await expect(page.locator('#error')).toContainText('no exercise called “bus-fa”');
  await page.route('**/first-weeks/*', (route) => route.fulfill({ status: 404 }));
  await goTo(page, '#/');
  await page.getByRole('link', { name: 'Bus fare' }).click();
  await expect(page.locator('#error')).toContainText('“Bus fare” could not be downloaded');
  await expect(page.locator('main').getByRole('link', { name: 'All exercises' })).toBeVisible();
});
