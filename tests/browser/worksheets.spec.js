// Worksheets as they are laid out on paper.

import { EXERCISES } from './catalogue.js';
import { expect, expectNoSidewaysScroll, open, test } from './support.js';

/** What is left of A4 between margins of half an inch. */
const PAPER = { width: 698, height: 1026 };

/** The numbers of the questions that break each rule. */
function faultsOnPaper() {
  const [questions, answers] = [...document.querySelectorAll('.sheet > ol')].map((list) => [
    ...list.children,
  ]);
  const boxOf = (element) => element.getBoundingClientRect();
  const wraps = (pre) =>
    Math.round(boxOf(pre).height / parseFloat(getComputedStyle(pre).lineHeight)) !==
    pre.textContent.split('\n').length;
  const faults = { wrapped: [], offThePage: [], cramped: [], oversized: [] };
  questions.forEach((question, at) => {
    const [input, key] = [question, answers[at]].map((item) => item.querySelector('pre'));
    const space = question.querySelector('.writing-space');
    const [room, needed] = [space, key ?? answers[at].querySelector('p')].map(boxOf);
    const broken = {
      wrapped: [input, key].some((pre) => pre && wraps(pre)),
      offThePage: [input, key, space].some((part) => part && boxOf(part).right > innerWidth),
      cramped: key && (room.width < needed.width || room.height < 1.3 * needed.height),
      oversized: room.height > 2 * needed.height + 20,
    };
    for (const rule in broken) if (broken[rule]) faults[rule].push(at + 1);
  });
  return faults;
}

async function expectSoundOnPaper(page) {
  await page.setViewportSize(PAPER);
  await page.emulateMedia({ media: 'print' });
  await expect
    .poll(() => page.evaluate(faultsOnPaper).catch(String))
    .toEqual({ wrapped: [], offThePage: [], cramped: [], oversized: [] });
}

for (const slug of [...EXERCISES, 'riichi-points']) {
  test(`${slug}: a printed key keeps its columns, and each box fits its answer`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await open(page, slug, { worksheet: 7, count: 12 });
    await expectNoSidewaysScroll(page);
    await expectSoundOnPaper(page);
  });
}

test('a very long line is set smaller before it wraps, and never leaves the page', async ({ page }) => {
  await page.setViewportSize(PAPER);
  await page.emulateMedia({ media: 'print' });
  await open(page, 'parity-sort', { worksheet: 7 });
  const linesOf = async (count) => {
    return page
      .locator('.answers pre')
      .first()
      .evaluate((pre, count) => {
        pre.textContent = '1'.repeat(count);
        pre.style.setProperty('--columns', count);
        return Math.round(pre.offsetHeight / parseFloat(getComputedStyle(pre).lineHeight));
      }, count);
  };
  expect(await linesOf(125)).toBe(1);
  expect(await linesOf(200)).toBe(2);
  await expectNoSidewaysScroll(page);
});

test('boxes follow a new sheet', async ({ page }) => {
  await open(page, 'histogram', { worksheet: 7 });
  await page.getByRole('button', { name: 'New inputs' }).click();
  await expect(page).not.toHaveURL(/worksheet=7$/);
  await expectSoundOnPaper(page);
});

test('boxes follow answers that come from a worker', async ({ page }) => {
  await open(page, 'xiangqi-mate', { worksheet: 7, count: 2 });
  await expectSoundOnPaper(page);
});
