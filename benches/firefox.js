import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';

// Playwright drives only its own build of Firefox.
import puppeteer from 'puppeteer-core';

import { serve } from '../scripts/site/serve.js';
import { EXERCISES, SLUGS, xiti } from '../tests/browser/catalogue.js';
import { fromMoodle, zip } from '../tests/browser/marking.js';
import { SUM, WRONG_SUM, onTab } from '../tests/browser/own.js';

const CLASS_ZIP = path.resolve('target/class.zip');

const { url, server } = await serve('dist', 0);
const browser = await puppeteer.launch({ browser: 'firefox', executablePath: process.env.FIREFOX });
const page = await browser.newPage();
page.setDefaultTimeout(90_000);
const errors = [];
page.on('pageerror', (error) => errors.push(error.message));

async function go(hash, selector) {
  await page.goto('about:blank');
  await page.goto(`${url}#/${hash}`);
  await page.waitForSelector(selector);
}

async function fill(id, text) {
  const type = (field, text) => {
    field.value = text;
    field.dispatchEvent(new InputEvent('input', { bubbles: true }));
  };
  await page.$eval(`#${id}`, type, text);
}

async function verdictOf(button) {
  await page.click(button);
  const verdict = await page.waitForSelector('#verdict[data-state]:not([data-state=running])');
  return verdict.evaluate(({ dataset }) => dataset.state);
}

async function expectSameAsCommand(slug) {
  await go(slug, '#output');
  await page.waitForFunction(
    () => document.querySelector('#output').textContent && document.querySelector('#input').value,
  );
  const output = await page.$eval('#output', ({ textContent }) => textContent);
  assert.equal(output, xiti([slug], await page.$eval('#input', ({ value }) => value)));
}

try {
  for (const slug of SLUGS) await expectSameAsCommand(slug);
  console.log(`${await browser.version()}: ${SLUGS.length} pages give the command's output`);

  for (const slug of EXERCISES) {
    await go(`${slug}?present=1`, '#say');
    await page.keyboard.press('PageDown');
    await page.waitForFunction(() => document.querySelector('#step').value === '1');
  }
  console.log(`${EXERCISES.length} lessons step on the projector`);

  // Long input reaches the address only after a pause.
  const grades = '1,2,3,4,5,6\n'.repeat(1000);
  await go('gsat', '#input');
  await fill('input', grades);
  await page.reload();
  await page.waitForSelector('#input');
  assert.equal(await page.$eval('#input', ({ value }) => value), grades);
  console.log('An edit outlasts a reload straight after it');

  await go('calendar/check', '#source');
  await fill('source', fs.readFileSync('src/exercises/textbook/calendar/listing.c', 'utf8'));
  assert.equal(await verdictOf('#check'), 'pass');
  console.log('The calendar listing compiles and passes its check');

  await page.click('#debug');
  await page.waitForSelector('#trace[data-step="0"]');
  await page.keyboard.press('End');
  await page.waitForFunction(() => document.querySelector('#printed').textContent.includes('Mon Tue'));
  await page.$eval('.printed .pane-body', (pane) => pane.scrollTo(0, 0));
  await (await page.$('.printed .pane-body')).click({ offset: { x: 14, y: 14 } });
  await page.waitForFunction(() =>
    document.querySelector('.stepper-code [aria-current]').textContent.includes('NAMES'),
  );
  console.log('It is stepped through, and a click on its title leads to the line that printed it');

  await go('new', '#source');
  for (const [id, text] of Object.entries(SUM)) await fill(id, text);
  assert.equal(await verdictOf('#publish'), 'pass');
  const link = await page.$eval('#exercise-link', ({ hash }) => hash);
  await go(link.slice('#/'.length), '#start');
  await page.click('#start');
  await page.waitForFunction(() => document.querySelector('#output')?.textContent === 'Sum: 6\n');
  await go(onTab(link, 'check').slice('#/'.length), '#source');
  await fill('source', WRONG_SUM);
  assert.equal(await verdictOf('#check'), 'wrong');
  await go(onTab(link, 'mark').slice('#/'.length), '#submissions');
  const students = [SUM.source, WRONG_SUM, 'int main('].map((source, at) => [
    `Student ${at}`,
    at + 1,
    source,
  ]);
  fs.writeFileSync(CLASS_ZIP, zip(fromMoodle(students)));
  await (await page.$('#submissions')).uploadFile(CLASS_ZIP);
  await page.waitForSelector('#marks[data-done]');
  const states = await page.$$eval('tr[data-student]', (rows) => rows.map(({ dataset }) => dataset.state));
  assert.deepEqual(states, ['pass', 'wrong', 'compile-error']);
  console.log('An exercise is published, answered and checked from its link, and marked from a zip');

  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  server.close().closeAllConnections();
  await expectSameAsCommand('xiangqi-mate');
  await go('riichi-game?seed=1', 'main .tile');
  console.log('The mate solver and the mahjong table work with the server gone');
  assert.deepEqual(errors, []);
} finally {
  await browser.close();
  server.close();
}
