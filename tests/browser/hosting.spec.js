// Offline use, upgrades, and what happens when loading fails.

import fs from 'node:fs';
import path from 'node:path';

import { serve } from '../../scripts/site/serve.js';
import { SLUGS } from './catalogue.js';
import { check, press, rightProgram } from './checker.js';
import { openSteps } from './stepper.js';
import { expect, open, test } from './support.js';

/** These do not hold for a debug build. */
const RELEASE = { tag: '@release' };

test('the security policy keeps the page to its own host', async ({ context, baseURL }) => {
  const page = await context.newPage();
  await open(page, '');
  // Another origin for the same test server.
  const elsewhere = baseURL.replace('127.0.0.1', 'localhost');
  const blocked = await page.evaluate(
    (url) =>
      new Promise((resolve) => {
        addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective));
        fetch(url).catch(() => {});
      }),
    elsewhere,
  );
  expect(blocked).toBe('connect-src');
});

test('a failed download, an old browser and a crash each get a message and a way on', async ({ context }) => {
  const page = await context.newPage();
  await page.route('**/site.bin', (route) => route.fulfill({ status: 404 }));
  await page.goto('./#/radix-sort?in=2%201&lang=zh-Hant');
  await expect(page.getByText('Xiti 有一部分下載失敗')).toBeVisible();
  await page.unrouteAll();
  await page.getByRole('button', { name: '重新載入' }).click();
  await expect(page.locator('#output')).toContainText('1 2');

  await page.evaluate(() => window.xiti.crashed('a test of the notice'));
  await page.locator('#notice').getByRole('link', { name: '所有習題' }).click();
  await expect(page.locator('a.entry').first()).toBeVisible();

  await page.addInitScript(() => delete window.WebAssembly);
  await page.reload();
  await expect(page.getByText('This browser is too old')).toBeVisible();
});

test('a worker that is missing can be tried again', async ({ context }) => {
  const page = await context.newPage();
  await context.route('**/worker.js', (route) => route.fulfill({ status: 404 }));
  await open(page, 'six-boxes', { in: '1 2 3 4 5 6 '.repeat(400) });
  await page.getByRole('button', { name: 'Try again' }).waitFor();
  await context.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.locator('#output')).toContainText('Computer rolls a 6.');
});

test.describe('with its service worker', RELEASE, () => {
  test.use({ serviceWorkers: 'allow' });

  /** A copy of the site on a server of its own, which the test can change or stop. */
  async function host(folder) {
    fs.cpSync('dist', folder, { recursive: true });
    const { url, server } = await serve(folder, 0, '/school/');
    return { url, stop: () => server.close().closeAllConnections() };
  }

  const isKept = (page) =>
    expect
      .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 60_000 })
      .toBe('activated');

  test('once the compiler is kept, a program is stepped through with the server gone', async ({
    page,
  }, info) => {
    const site = await host(info.outputPath('site'));
    await page.goto(`${site.url}#/c`);
    await isKept(page);
    await press(page, '#run', '#run-verdict');
    site.stop();
    await page.reload();
    await openSteps(page);
    await page.keyboard.press('End');
    await expect(page.locator('#printed')).toHaveText('14');
  });

  test('after one visit, every page works with the server gone', async ({ page }, info) => {
    const site = await host(info.outputPath('site'));
    await page.goto(`${site.url}#/calendar`);
    await isKept(page);
    const { installabilityErrors } = await (
      await page.context().newCDPSession(page)
    ).send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    site.stop();
    for (const slug of SLUGS) {
      await page.goto(`${site.url}?from=${slug}#/${slug}`);
      await expect(page.locator('#output')).not.toBeEmpty();
    }
    await page.goto(`${site.url}#/own?first=bus-fare`);
    await expect(page.locator('#output')).toHaveText('15');
    await page.goto(`${site.url}#/riichi-game?seed=1`);
    await expect(page.locator('main .tile').nth(13)).toBeAttached();
  });

  test('after one check, programs are checked with the server gone', async ({ page }, info) => {
    const site = await host(info.outputPath('site'));
    await page.goto(`${site.url}#/calendar/check`);
    await isKept(page);
    expect(await check(page, 'int main() { return }')).toBe('compile-error');
    site.stop();
    await page.goto(`${site.url}?again#/radix-sort/check`);
    expect(await check(page, rightProgram('radix-sort'))).toBe('pass');
  });

  test('a change to the site’s settings reaches a kept site, and then holds offline', async ({
    page,
  }, info) => {
    const site = await host(info.outputPath('site'));
    await page.goto(`${site.url}#/calendar?step=1`);
    await isKept(page);
    await expect(page.locator('.listing')).toBeVisible();
    fs.writeFileSync(info.outputPath('site', 'settings.txt'), 'homework: calendar\n');
    for (const change of [() => {}, site.stop]) {
      change();
      await page.reload();
      await expect(page.locator('.variables')).toBeVisible();
      await expect(page.locator('.listing')).toHaveCount(0);
    }
  });

  test('a new release reaches an open tab without mixing files or losing work', async ({ page }, info) => {
    const folder = info.outputPath('site');
    const site = await host(folder);
    await page.goto(`${site.url}#/calendar`);
    await isKept(page);

    const old = fs.readdirSync(folder).find((name) => name.startsWith('app-'));
    fs.renameSync(path.join(folder, old), path.join(folder, 'app-next'));
    for (const file of ['index.html', 'sw.js'].map((name) => path.join(folder, name))) {
      fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replaceAll(old, 'app-next'));
    }
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(page.getByText('A new version of Xiti is ready')).toBeVisible({ timeout: 60_000 });

    const releasesUsed = () =>
      page.evaluate(() => [
        ...new Set(
          performance.getEntriesByType('resource').flatMap(({ name }) => name.match(/app-\w+/) ?? []),
        ),
      ]);
    await page.evaluate(() => (location.hash = '#/radix-sort'));
    await expect(page.locator('h1')).toHaveText('Radix sort');
    await page.locator('#input').fill('3 1 2');
    expect(await releasesUsed()).toEqual([old]);

    site.stop();
    await page.getByRole('button', { name: 'Reload' }).click();
    await expect.poll(() => releasesUsed().catch(() => [])).toEqual(['app-next']);
    await expect(page.locator('#input')).toHaveValue('3 1 2');
  });
});
