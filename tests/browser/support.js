// What every browser test shares.

import { createRequire } from 'node:module';
import { readFileSync } from 'node:fs';

import { test as base, expect } from '@playwright/test';

export { expect };

/** Fails any test whose page throws, panics or asks anything of another host. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'console',
      (message) => /panicked|Content Security Policy/.test(message.text()) && faults.push(message.text()),
    );
    page.on(
      'request',
      (request) => /^https?:\/\/(?!127\.0\.0\.1[:/])/.test(request.url()) && faults.push(request.url()),
    );
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** Opens `#/<path>` with link keys such as `{ in: '1 2', step: 0, lang: 'zh-Hant' }`. */
export async function open(page, path, keys = {}) {
  const query = Object.entries(keys)
    .map(([key, value]) => `${key}=${encodeURIComponent(value)}`)
    .join('&');
  await page.goto('about:blank');
  await page.goto(`./#/${path}${query && `?${query}`}`);
  await page.locator('main h1').waitFor({ state: 'attached' });
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const tile = (page, code) => page.locator(`.tile-picker [data-tile="${code}"]`);

/** Exact to the byte, where `toHaveText` would fold the spaces. */
export async function expectOutput(page, output, options) {
  await expect.poll(() => page.locator('#output').textContent(), options).toBe(output);
}

/** Opens the page's address in a fresh profile, and expects the same output there, and input or else `carried`. */
export async function expectLinkToCarryState(page, browser, carried) {
  const [input, output] = [
    carried ?? (await page.locator('#input').inputValue()),
    await page.locator('#output').textContent(),
  ];
  const context = await browser.newContext({ serviceWorkers: 'block' });
  const fresh = await context.newPage();
  // The address may trail a burst of edits by a moment.
  await expect(async () => {
    await fresh.goto(page.url());
    await expect(fresh.locator('#input')).toHaveValue(input, { timeout: 3000 });
  }).toPass({ timeout: 30_000 });
  await expectOutput(fresh, output);
  await context.close();
}

const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** No WCAG 2.2 AA violations on the page as it stands, in light and in dark. */
export async function expectAccessible(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axeSource);
  const violations = await page.evaluate(async () => {
    const found = [];
    for (const theme of ['dark', 'light']) {
      document.documentElement.dataset.theme = theme;
      for (const animation of document.getAnimations()) {
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
      }
      const runOnly =
        theme === 'dark'
          ? ['color-contrast', 'link-in-text-block']
          : ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
      const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
      found.push(
        ...violations.flatMap(({ id, nodes }) =>
          nodes.slice(0, 3).map((node) => `${theme} ${id} ${node.target}: ${node.failureSummary}`),
        ),
      );
    }
    return found;
  });
  expect(violations).toEqual([]);
}

export async function expectNoSidewaysScroll(page) {
  await expect
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth - innerWidth))
    .toBeLessThanOrEqual(0);
}

/** An input is answered, and shown at a step of its lesson, within 320 px. */
export async function expectToFitSmallPhone(page, slug, text, step) {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const keys of [{ in: text }, { in: text, step }]) {
    await open(page, slug, keys);
    await expect(page.locator('#output')).not.toBeEmpty();
    await expectNoSidewaysScroll(page);
  }
}

/**
 * Clicks each target, or types in one given as `[field, text]`, all before the page can be drawn again.
 * A slow phone lets that happen to a quick user.
 */
export async function actAtOnce(page, ...acts) {
  const resolved = [];
  for (const [target, text] of acts.map((act) => [act].flat()))
    resolved.push([await target.elementHandle(), text]);
  await page.evaluate((acts) => {
    for (const [element, text] of acts) {
      if (text !== undefined) element.value = text;
      const [Kind, type] = text === undefined ? [MouseEvent, 'click'] : [InputEvent, 'input'];
      element.dispatchEvent(new Kind(type, { bubbles: true, cancelable: true }));
    }
  }, resolved);
}

/** The form's first and last fields keep the focus, whatever is typed in them. */
export async function expectFieldsToKeepFocus(page, slug, fields = 'input[type=text]') {
  for (const at of [0, -1]) {
    await open(page, slug);
    const field = await page.locator(`#stage ${fields}:visible`).nth(at).elementHandle();
    await field.focus();
    for (const key of 'Control+a 1 2 3 Enter x Enter Control+a Backspace 5 Enter'.split(' ')) {
      await page.keyboard.press(key);
      const hasFocus = await field.evaluate((field) => field === document.activeElement);
      expect(hasFocus, `field ${at}, after ${key}`).toBe(true);
    }
  }
}

/** Pastes text into a field, as the clipboard would. */
export const paste = (field, text) =>
  field.evaluate((field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', text);
    field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);

/** Opens bytes or text through the first file chooser in `scope`. */
export const chooseFile = (scope, name, bytes) =>
  scope
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(bytes) });

/** Drops a file of that text on `target`. */
export const dropFile = (target, name, text) =>
  target.evaluate(
    (target, [name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, text],
  );

export const showTab = (page, name) => page.getByRole('link', { name, exact: true }).click();

/** Presses a button, and gives the file that it saves. */
export async function saved(page, button) {
  const download = page.waitForEvent('download');
  await page.locator(button).click();
  const file = await download;
  return { name: file.suggestedFilename(), buffer: readFileSync(await file.path()), mimeType: 'text/plain' };
}
