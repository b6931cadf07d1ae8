// Working the xiangqi board, for the tests of the pages that have one.

import { expect } from './support.js';

export const START = 'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w';
export const BARE = '4k4/9/9/9/9/9/9/9/9/3K5 w';

export const point = (page, iccs) => page.locator(`#point-${iccs}`);
export const tray = (page, name) => page.getByRole('group', { name: 'Tray' }).getByRole('button', { name });
export const news = (page) => page.locator('.xq-news');
export const expectInput = (page, text) => expect(page.locator('#input')).toHaveValue(text);

export async function move(page, iccs) {
  await point(page, iccs.slice(0, 2)).click();
  await point(page, iccs.slice(2)).click();
}

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function drag(page, from, to) {
  await page.locator('#stage').evaluate((stage) => stage.scrollIntoView());
  const [start, end] = [await centre(from), await centre(to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await expect(page.locator('.xq-ghost')).toBeVisible();
  await page.mouse.up();
}

/** Walks the focus to a point with the arrow keys, and presses `key` there. */
export async function pressOn(page, iccs, key) {
  const here = (await page.evaluate(() => document.activeElement.id)).slice('point-'.length);
  const walk = async (by, less, more) => {
    for (let step = 0; step < Math.abs(by); step++) await page.keyboard.press(by < 0 ? less : more);
  };
  await walk(iccs.charCodeAt(0) - here.charCodeAt(0), 'ArrowLeft', 'ArrowRight');
  await walk(iccs[1] - here[1], 'ArrowDown', 'ArrowUp');
  await page.keyboard.press(key);
}

export async function tabTo(page, locator, key = 'Tab') {
  for (
    let presses = 0;
    presses < 60 && !(await locator.evaluate((it) => it === document.activeElement));
    presses++
  ) {
    await page.keyboard.press(key);
  }
  await expect(locator).toBeFocused();
}
