// What a phone fetches from a bare host, and what happens when the network fails it.

import path from 'node:path';

import { bareHost } from './bare-host.js';
import { EXERCISES, SLUGS } from './catalogue.js';
import { check, rightProgram } from './checker.js';
import { ANSWER_BUDGET, TOOL_BUDGET, VERDICT_BUDGET, bytesToAnswer, offlineBytes } from './measure.js';
import { test as base, expect } from './support.js';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, use) => {
    const host = await bareHost();
    await use(host);
    host.close();
  },
});

/** A debug build is one plain download. */
const RELEASE = { tag: '@release' };
const isCompiler = (file) => file.startsWith('compiler/');
const packsFrom = (host) =>
  [...host.sent.keys()]
    .filter((file) => file.endsWith('.bin'))
    .map((file) => path.parse(file).name)
    .sort();

/** Promises the whole file, sends part and hangs up. */
function cut(bytes, response) {
  response.writeHead(200, { 'content-length': bytes.length });
  response.write(bytes.subarray(0, bytes.length >> 1), () => setTimeout(() => response.destroy(), 50));
  return true;
}

for (const slug of EXERCISES) {
  test(
    `${slug}: its link is answered within the budget, with no other page's code`,
    RELEASE,
    async ({ page, host }) => {
      const bytes = await bytesToAnswer(page, host, `#/${slug}`);
      expect(bytes.page + bytes.workers).toBeLessThanOrEqual(ANSWER_BUDGET);
      expect(packsFrom(host)).toEqual(['shell', 'site', slug.replaceAll('-', '_')].sort());
    },
  );
}

for (const slug of SLUGS.filter((slug) => !EXERCISES.includes(slug))) {
  test(`${slug}: its page is within the tools' budget`, RELEASE, async ({ page, host }) => {
    expect((await bytesToAnswer(page, host, `#/${slug}`)).page).toBeLessThanOrEqual(TOOL_BUDGET);
  });
}

test(
  'a first week’s sample needs no worker, and any other input under the 2 MB that a button states',
  RELEASE,
  async ({ page, host }) => {
    expect((await bytesToAnswer(page, host, '#/own?first=hidden-name')).workers).toBe(0);
    const before = host.bytes();
    await page.locator('#input').fill('hello');
    await expect(page.locator('#output')).toHaveText('h***o');
    expect(host.bytes() - before).toBeLessThan(2_000_000);
  },
);

test('what is kept for offline use is within the 6 MB that the hosting guide states', RELEASE, () => {
  expect(offlineBytes()).toBeLessThan(6_000_000);
});

test(
  'over plain HTTP, a first verdict is within the budget and the compiler is kept',
  RELEASE,
  async ({ context, host }) => {
    const [page, url] = [await context.newPage(), host.url.replace('127.0.0.1', 'school.test')];
    await page.goto(`${url}#/calendar`);
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await page.getByRole('link', { name: 'Check my program' }).click();
    expect(await check(page, rightProgram('calendar'))).toBe('pass');
    expect(host.bytes()).toBeLessThanOrEqual(VERDICT_BUDGET);

    const once = host.bytes(isCompiler);
    await page.goto(`${url}?again#/radix-sort/check`);
    await expect(page.locator('#compiler-size')).not.toContainText('First use');
    expect(await check(page, rightProgram('radix-sort'))).toBe('pass');
    expect(host.bytes(isCompiler)).toBe(once);
  },
);

test(
  'every file of a page, a lesson and a worker may be cut, and they open by themselves',
  RELEASE,
  async ({ page, host }) => {
    const seen = new Set();
    host.interfere = (file, bytes, response) =>
      !['index.html', 'boot.js'].includes(path.basename(file)) &&
      !seen.has(file) &&
      seen.add(file) &&
      cut(bytes, response);
    await page.goto(`${host.url}#/flower-numbers?in=17&step=1`);
    await expect(page.locator('#output')).toContainText('21897142587612075');
    await expect(page.locator('#say')).toBeVisible();
    await expect(page.locator('#notice')).toBeHidden();
    expect([...seen].map((file) => path.basename(file))).toEqual(
      expect.arrayContaining(['settings.txt', 'worker.js', 'solver.js']),
    );
  },
);

test(
  'a page that waits for the network says so, keeps the input, and goes on',
  RELEASE,
  async ({ page, host }) => {
    await page.goto(`${host.url}#/radix-sort`);
    await expect(page.locator('#output')).not.toBeEmpty();
    host.interfere = (_file, bytes, response) => cut(bytes, response);
    const numbers = '111 '.repeat(20).trim();
    await page.locator('#input').fill(numbers);
    await page.getByRole('link', { name: 'Step through' }).click();
    await expect(page.getByText('The connection was cut')).toBeVisible();
    expect(page.url()).toContain(`in=${encodeURIComponent(numbers)}`);
    host.interfere = () => false;
    await expect(page.locator('#say')).toBeVisible();
    await expect(page.locator('#notice')).toBeHidden();
    await expect(page).toHaveURL(/[?&]z=/);
    await expect(page.locator('#input')).toHaveValue(numbers);
  },
);

test('the compiler goes on from where it was cut, after a reload too', RELEASE, async ({ page, host }) => {
  host.interfere = (file, bytes, response) => file.endsWith('/c.3.bin') && cut(bytes, response);
  await page.goto(`${host.url}#/calendar/check`);
  await page.locator('#check').click();
  await expect(page.locator('#verdict')).toContainText('The connection was cut');
  await page.reload();

  // Now a host that knows ranges, on a line that never carries a whole piece.
  const starts = [];
  host.interfere = (file, bytes, response, request) => {
    if (!file.endsWith('/c.5.bin')) return false;
    const start = Number(/\d+/.exec(request.headers.range ?? '0'));
    starts.push(start);
    const range = `bytes ${start}-${bytes.length - 1}/${bytes.length}`;
    response.writeHead(start > 0 ? 206 : 200, {
      'content-length': bytes.length - start,
      'content-range': range,
      connection: 'close',
    });
    response.write(bytes.subarray(start, start + 400_000), () => setTimeout(() => response.destroy(), 200));
    return true;
  };
  expect(await check(page, rightProgram('calendar'))).toBe('pass');
  expect(starts.length).toBeGreaterThanOrEqual(3);
  expect(Math.max(...[...host.sent].filter(([file]) => isCompiler(file)).map(([, size]) => size))).toBe(
    1_000_000,
  );
});

test('a damaged piece of the compiler is not kept', RELEASE, async ({ page, host }) => {
  host.interfere = (file, bytes, response) =>
    file.endsWith('/c.0.bin') && response.end(bytes.fill(7, 5000, 6000));
  await page.goto(`${host.url}#/calendar/check`);
  await page.locator('#check').click();
  await expect(page.locator('#verdict')).toContainText('could not be downloaded');
  host.interfere = () => false;
  expect(await check(page, rightProgram('calendar'))).toBe('pass');
});

test('a host that always fails on the settings does not keep the site shut', async ({ page, host }) => {
  host.interfere = (file, _bytes, response) => file === 'settings.txt' && response.writeHead(500).end();
  await page.goto(`${host.url}#/calendar`);
  await expect(page.locator('#output')).not.toBeEmpty();
  await expect(page.locator('#notice')).toBeHidden();
});

test('settings that are cut for long are waited for, so homework stays hidden', async ({ page, host }) => {
  // The pauses between this many tries come to about eight seconds or more.
  let cutsLeft = 6;
  const settings = Buffer.from('homework: calendar\n');
  host.interfere = (file, _bytes, response) =>
    file === 'settings.txt' && (cutsLeft-- > 0 ? cut(settings, response) : response.end(settings));
  await page.goto(`${host.url}#/calendar?step=1`);
  await expect(page.locator('.variables')).toBeVisible({ timeout: 30_000 });
  expect(await page.locator('.listing').count()).toBe(0);
  await expect(page.locator('#notice')).toBeHidden();
});

test('a guide draws its logo, though the host gives pictures no type', async ({ page, host }) => {
  await page.goto(`${host.url}guide/hosting.en.html`);
  expect(await page.locator('.brand img').evaluate((logo) => logo.naturalWidth)).toBeGreaterThan(0);
});
