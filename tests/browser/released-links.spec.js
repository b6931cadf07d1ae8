// A link to every page, as a release wrote it. Add to this list; never change or remove a line.

import { expect, open, test } from './support.js';

const LINKS = [
  ['table-sum?z=M1QwUjBWMOEyJJMGAA&spaces=1', '#output', '2 4 6 8'],
  ['radix-sort?in=37%2023%2043&step=2&lang=zh-Hant&listing=1', '.listing [aria-current]', 'int key'],
  ['six-boxes?in=1%206&seed=2026', '#output', 'Computer rolls a 6.'],
  ['ready-hand?in=5%E6%9D%A1%205%E6%9D%A1%205%E6%9D%A1%206%E6%9D%A1&embed=1', '#output', '4T.6T.7T.'],
  ['histogram?in=1%0A2%0A5%205&step=1&present=1', '#output', '1 2 3 4 5'],
  ['calendar?in=2019%E5%B9%B49%E6%9C%88&lang=zh-Hans', '#output', 'SEP. 2019'],
  ['flower-numbers?in=3&step=1&focus=372', '.player', '372'],
  ['parity-sort?in=%5B7%2C%202%2C%20-3%5D&step=0&predict=1', '#output', '2 -3 7'],
  ['derivative?in=2%0A1%200%201%0A2%0A1%200%200', '#output', '4x^3+2x'],
  ['gsat?z=S87PKc3NK7ZScFJwVnBRcFVwU3DnMtQxNNYxNNExBDKMwMiYCwA', '#output', 'TOP 12% 13 14 11 12 12 13'],
  ['xiangqi-checks?in=4k4%2F9%2F9%2F9%2F9%2F9%2F9%2F9%2F9%2FR2K5%20w&flip=1&letters=1', '#output', '1) Move'],
  [
    'riichi-yaku?in=1%202%203%200%200%204%204%204%204%200%201%207%207%207%200%200%2028%2028%2028%200%200%2032%2032%2028%200%200',
    '#output',
    'Total: 4 Han',
  ],
  ['stack-overflow?in=int%201000000%20local%201024', '#output', 'Segmentation fault'],
  ['xiangqi-mate?in=4k4%2FR8%2F9%2F9%2F9%2F9%2F9%2F9%2F9%2F1R1K5%20w%0A2&mode=solve', '#output', 'Mate in 1'],
  [
    'xiangqi-perft?in=rnbakabnr%2F9%2F1c5c1%2Fp1p1p1p1p%2F9%2F9%2FP1P1P1P1P%2F1C5C1%2F9%2FRNBAKABNR%20w%0A2&mode=play&moves=h2e2.h9g7&notation=wxf',
    '.picture',
    'C2=5',
  ],
  ['riichi-points?in=23m406p234789s99p%20ron%201m%20riichi%20dora%208s', '#output', 'Winner gets: 7700'],
  [
    'riichi-replay?z=q1YqqSxIVbJSKi5JLCqJT0_MTVXSUcquzM8ujU_LLCouUbIyqeUCAA',
    '#output',
    'unfinished 25000 25000 25000 25000',
  ],
  ['riichi-game?seed=134', 'main', '134'],
  ['calendar/check?in=2019%209', '#check', 'Check'],
  [
    'c?in=1&debug=2&code=q8gsydRNVjDkMjNQyE3MzNNL5srMKwEzNcryM1M0uaq5FIAAJJinYKtgZg3m5ilo2SqYQ9hFqSWlRXkKBtZctVxcqXkpXAA',
    'main',
    /at step 2[^]*n \*= 7;/,
  ],
  ['radix-sort?worksheet=7&count=2', '.answers', 'After pass 1'],
  [
    'calendar/check?homework=1&forbid=qsort%2Cmath.h&define=days&recursion=forbidden&strict=1',
    '#rules',
    /qsort, math.h.*days.*not use recursion.*Strict/,
  ],
  ['calendar/mark', 'main', 'Drop the class'],
  ['new', 'main', 'Write an exercise'],
  ['?lang=zh-Hant', 'main', '基數排序'],
  ['?by=difficulty&at=starter', '#at-starter', 'Starter'],
  ['own/check?first=bus-fare&lang=zh-Hans', '#statement', '票价'],
  ['own?first=hidden-name&in=hello', '#output', 'h***o'],
];

for (const [link, part, text] of LINKS) {
  test(`#/${link.slice(0, 40)} still opens`, async ({ page }) => {
    await open(page, link);
    await expect(page.locator(part)).toContainText(text);
  });
}
