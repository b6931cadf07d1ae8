// A student's program is never lost, and never enters a link unasked.

import { readFileSync } from 'node:fs';

import { check, press } from './checker.js';
import { bytesOf } from './packed.js';
import { button, chooseFile, expect, expectAccessible, open, showTab, test } from './support.js';

const KEY = 'xiti.v1.draft.calendar';
/** Frozen: a link that carries `int shared;`. */
const SHARED = 'q8gsydRNVjDkMjRUyE3MzNNL5srMK1EozkgsSk2x5krNS-ECAA';

const source = (page) => page.locator('#source');
const stored = (page, key = KEY) => page.evaluate((key) => localStorage[key], key);
const freshProfile = async (browser) => (await browser.newContext({ serviceWorkers: 'block' })).newPage();

async function leaveAndReturn(page) {
  await showTab(page, 'Explore');
  await page.locator('#input').waitFor();
  await showTab(page, 'Check my program');
}

test('a draft survives a reload, and enters a link only when asked', async ({ page, browser }) => {
  await page.addInitScript(() => {
    if (navigator.storage) navigator.storage.persist = async () => (window.hasAsked = true);
  });
  await open(page, 'calendar/check');
  const megabytes = Math.round(bytesOf((file) => /^compiler.*\/c\.\d+\.bin$/.test(file)) / 1e6);
  await expect(page.locator('#compiler-size')).toContainText(RegExp(`downloads.* ${megabytes} MB`));
  await source(page).fill('int mine; // 習題');
  await expect(page.locator('.pce-line .token.keyword')).toHaveText('int');
  expect(await page.evaluate(() => window.hasAsked)).toBe(true);
  await page.reload();
  await expect(source(page)).toHaveValue('int mine; // 習題');
  expect(await stored(page)).toBe('xiti-c 1\n19 main.c\nint mine; // 習題\nend\n');

  await button(page, 'Share').click();
  const link = page.getByRole('textbox', { name: 'Link' });
  await expect(link).toHaveValue(/#\/calendar\/check\?lang=en$/);
  await page.getByLabel('Put my program in the link').check();
  await expect(link).toHaveValue(/code=/);
  await expect(page).toHaveURL(/#\/calendar\/check$/);

  const fresh = await freshProfile(browser);
  const fetched = [];
  fresh.on('request', (request) => fetched.push(request.url()));
  await fresh.goto(await link.inputValue());
  await expect(source(fresh)).toHaveValue('int mine; // 習題');
  await expect(fresh.locator('#compiler-size')).toContainText('MB');
  await expect(fresh.locator('#verdict')).not.toHaveAttribute('data-state');
  expect(fetched.filter((url) => /compiler\/|judge/.test(url))).toEqual([]);
  await expect(fresh).toHaveURL(/check\?lang=en$/);
  expect(await stored(fresh)).toBe(await stored(page));
  await fresh.goto((await link.inputValue()).replace(/(?<=code=.{20})./, '_'));
  await expect(fresh.getByRole('alert')).toContainText('damaged');
});

test('a link asks once before it replaces a draft, which can be brought back', async ({ page }) => {
  await open(page, 'calendar/check');
  await source(page).fill('int mine;');
  await open(page, 'calendar/check', { code: SHARED });
  await expect(source(page)).toHaveValue('int mine;');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'keep my draft' }).click();
  await expect(source(page)).toHaveValue('int mine;');
  await page.goto(`./#/calendar/check?code=${SHARED}`);
  await button(page, 'Yes').click();
  await expect(source(page)).toHaveValue('int shared;');
  await source(page).fill('int newest;');
  await page.reload();
  await expect(source(page)).toHaveValue('int newest;');
  await expect(button(page, 'Yes')).toHaveCount(0);
  await button(page, 'Earlier version').click();
  await expect(source(page)).toHaveValue('int mine;');
  await button(page, 'Earlier version').click();
  await expect(source(page)).toHaveValue('int newest;');
});

test('a second tab follows a draft, and one that missed the news never saves over it', async ({
  page,
  context,
}) => {
  const [live, stale] = [await context.newPage(), await context.newPage()];
  await stale.addInitScript(() => addEventListener('storage', (news) => news.stopImmediatePropagation()));
  for (const tab of [live, stale, page]) await open(tab, 'calendar/check');
  await source(page).fill('int program;');
  await expect(source(live)).toHaveValue('int program;');
  await source(stale).press('x');
  await expect(stale.getByRole('alert')).toContainText('Another tab');
  await expect(source(stale)).toHaveValue('int program;');
  await source(live).press('End');
  await source(live).press('y');
  await expect(source(page)).toHaveValue('int program;y');
});

test('a damaged draft, a cut link and full storage each give a message and lose nothing', async ({
  page,
}) => {
  await open(page, 'calendar/check', { code: SHARED.slice(0, -9) });
  await expect(page.getByRole('alert')).toContainText('cut short');
  await page.evaluate((key) => (localStorage[key] = 'xiti-c 1\n99 main.c\nint half'), KEY);
  await open(page, 'calendar/check');
  await expect(source(page)).toHaveValue(/TODO/);
  const saved = page.waitForEvent('download');
  await button(page, 'Save what is left').click();
  expect(readFileSync(await (await saved).path(), 'utf8')).toContain('int half');
  await source(page).fill('int old;');
  expect(await stored(page, `${KEY}.earlier`)).toContain('int half');

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error('full');
    };
  });
  await source(page).fill('int kept;');
  await leaveAndReturn(page);
  await expect(source(page)).toHaveValue('int kept;');
  await expect(page.getByRole('alert')).toContainText('will not keep your draft');
  const asking = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await asking).type()).toBe('beforeunload');
});

test('a verdict, a large input and the edits of a bug hunt outlast a change of tab', async ({ page }) => {
  await open(page, 'calendar/check');
  const ofAnotherCopy = '/other/compiler/0/llvm.wasm.gz';
  await page.evaluate(async (other) => {
    const cache = await caches.open('xiti-compiler-0');
    for (const url of [other, 'compiler/0/llvm.wasm.gz']) await cache.put(url, new Response());
  }, ofAnotherCopy);
  const counter = 'int main() { int n = 0; while (getchar() != -1) n++; printf("%d bytes", n); }';
  expect(await check(page, `#include <stdio.h>\n${counter}`)).toBe('wrong');
  const left = await page.evaluate(async () =>
    (await (await caches.open('xiti-compiler-0')).keys()).map(({ url }) => new URL(url).pathname),
  );
  expect(left).toEqual([ofAnotherCopy]);
  await leaveAndReturn(page);
  await expect(page.locator('#verdict')).toHaveAttribute('data-state', 'wrong');

  await page.locator('#own-input').fill(`2019 9${' '.repeat(300_000)}`);
  await expect(page.getByText('All of it is used')).toBeVisible();
  await leaveAndReturn(page);
  await press(page, '#run', '#run-verdict');
  await expect(page.locator('#run-verdict')).toContainText('300007');

  await open(page, 'histogram/check', { bug: 1 });
  await source(page).fill('int mended;');
  await leaveAndReturn(page);
  await button(page, 'Find the bug').click();
  await expect(source(page)).toHaveValue('int mended;');
});

test('a short file can be read the other way, and Remove names its file', async ({ page }) => {
  await open(page, 'calendar/check');
  await source(page).fill('int mine;');
  await chooseFile(page, 'a.h', Buffer.from('2f2f20bcc6cbe3', 'hex'));
  await expect(page.locator('.readings')).toContainText(/Big5.*GBK|GBK.*Big5/);
  const first = await source(page).inputValue();
  await page.getByRole('button', { name: 'Read it as' }).click();
  await expect(source(page)).not.toHaveValue(first);
  expect([first, await source(page).inputValue()]).toContain('// 计算');

  await button(page, 'Remove a.h').click();
  await expect(page.getByRole('alert')).toContainText('Remove a.h from');
  await button(page, 'main.c').click();
  await expect(button(page, 'Yes')).toHaveCount(0);
});

test('all drafts and games go to another device as one file', async ({ page, browser }) => {
  const game = 'riichi-game 1\n31 0d2z 1d6z 2d2z 3d4m\n';
  await open(page, 'calendar/check');
  await source(page).fill('int mine;');
  await page.evaluate((game) => (localStorage['xiti.riichi-game'] = game), game);
  await button(page, 'Back up my work').click();
  const saved = page.waitForEvent('download');
  await button(page, 'Download everything').click();
  const backup = readFileSync(await (await saved).path());

  const other = await freshProfile(browser);
  await other.goto(page.url());
  await source(other).fill('int newer;');
  await button(other, 'Back up my work').click();
  const dialog = other.getByRole('dialog');
  await chooseFile(dialog, 'cut.json', backup.subarray(0, 40));
  await expect(dialog).toContainText('not a backup');
  await chooseFile(dialog, 'xiti-backup.json', backup);
  await expect(dialog).toContainText(/Restored 1 .* 1 differs/);
  await expectAccessible(other);
  expect(await stored(other, 'xiti.riichi-game')).toBe(game);
  await expect(source(other)).toHaveValue('int newer;');
  await button(dialog, "Replace with the file's").click();
  await expect(source(other)).toHaveValue('int mine;');
  expect(await stored(other, `${KEY}.earlier`)).toContain('int newer;');
});
