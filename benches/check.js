// See check.sh.

import { readFileSync } from 'node:fs';

import { chromium } from '@playwright/test';

import { fileOf } from '../scripts/site/pages.js';
import { serve } from '../scripts/site/serve.js';
import { rightProgram, visit } from '../tests/browser/checker.js';
import { median } from './median.js';

const SLUGS = [
  'table-sum',
  'radix-sort',
  'six-boxes',
  'ready-hand',
  'histogram',
  'calendar',
  'parity-sort',
  'derivative',
  'xiangqi-checks',
  'riichi-yaku',
];
const [WARMING, RUNS] = [2, 7];

const { url, server } = await serve('dist', 0);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ['--disable-gpu'] });
const page = await browser.newPage({ baseURL: url, serviceWorkers: 'block' });

const published = await serve('node_modules/@yowasp/clang/gen', 0);
const peer = await browser.newPage();
await peer.goto(`${published.url}bundle.js`);

/** Milliseconds from the press to the verdict. */
function timeCheck() {
  return page.evaluate(
    () =>
      new Promise((resolve, reject) => {
        const [verdict, start] = [document.getElementById('verdict'), performance.now()];
        const observer = new MutationObserver(() => {
          const { state } = verdict.dataset;
          if (state === 'running') return;
          observer.disconnect();
          if (state === 'pass') resolve(performance.now() - start);
          else reject(new Error(verdict.textContent));
        });
        observer.observe(verdict, { attributeFilter: ['data-state'] });
        document.getElementById('check').click();
      }),
  );
}

/** Milliseconds for `clang a.c`, through the package's own loader, in another tab. */
function timePlainBuild(source, isCpp) {
  const build = async ([source, isCpp]) => {
    const { commands } = await import('/bundle.js');
    await commands.clang(undefined, {}, { fetchProgress() {} });
    const [start, name] = [performance.now(), isCpp ? 'a.cpp' : 'a.c'];
    await commands[isCpp ? 'clang++' : 'clang'](['-w', '-fno-exceptions', name], { [name]: source });
    return performance.now() - start;
  };
  return peer.evaluate(build, [source, isCpp]);
}

/** The least that any build can take: one call each to Clang and the linker, in Xiti's own worker. */
function timeBareBuild(source, isCpp) {
  const build = async ([source, isCpp]) => {
    const [start, usr] = [performance.now(), (path) => `-internal-isystem /usr/include${path}`];
    const run = (command, name, bytes) => self.machine.compile(command.split(/ +/), [[name, bytes]], isCpp);
    const language = isCpp ? `-x c++ -std=gnu++17 ${usr('/c++/v1')}` : '-x c';
    const object = await run(
      `clang -cc1 -triple wasm32-unknown-wasip1 -fgnuc-version=4.2.1 -disable-free -emit-obj ${language} ` +
        `${usr('')} ${usr('/wasm32-wasip1')} -o - a`,
      'a',
      new TextEncoder().encode(source),
    );
    const program = await run(
      `wasm-ld -m wasm32 -o - -L/usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasip1/crt1-command.o a.o ` +
        `${isCpp ? '-lc++ -lc++abi' : ''} -lc /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a`,
      'a.o',
      object.made ?? new Uint8Array(),
    );
    if (!program.made) throw new Error(object.log + program.log);
    return performance.now() - start;
  };
  return page.workers().at(-1).evaluate(build, [source, isCpp]);
}

/** The program as one file, with the header and the `main` that Xiti would supply. */
function whole(slug, source) {
  const text = (name) => readFileSync(fileOf(slug, name), 'utf8');
  const included = source.replace(/#include "(.*)".*/g, (_, name) => text(name));
  return source.includes('int main') ? included : included + text('main.c');
}

const programs = [
  ...SLUGS.map((slug) => [slug, slug, rightProgram(slug)]),
  ['calendar, C++', 'calendar', readFileSync('tests/programs/correct/calendar--stringstream.cpp', 'utf8')],
];

console.log(`Right programs, with the compiler warm: medians of ${RUNS}, in ms.`);
console.log('The target is a verdict in at most 2.5 times a plain build.');
console.log('exercise         lines verdict   plain   ratio    bare   ratio');
for (const [name, slug, source] of programs) {
  await visit(page, 'stack-overflow');
  await visit(page, slug);
  const runs = [];
  for (let run = 0; runs.length < WARMING + RUNS; run++) {
    // Another string makes another program, of which nothing is remembered.
    await page.locator('#source').fill(`${source}\nconst char *run = "${run}";`);
    const program = [whole(slug, source), name !== slug];
    const times = [await timeCheck(), await timePlainBuild(...program)];
    // A worker that has been retired leaves its successor to be warmed.
    if (page.workers().length === 0) runs.length = 0;
    else runs.push([...times, await timeBareBuild(...program)]);
  }
  const [verdict, ...builds] = [0, 1, 2].map((at) => median(runs.slice(WARMING).map((times) => times[at])));
  const beside = builds.flatMap((build) => [build.toFixed(), (verdict / build).toFixed(2)]);
  const columns = [source.split('\n').length - 1, verdict.toFixed(), ...beside];
  console.log(name.padEnd(14) + columns.map((value) => String(value).padStart(8)).join(''));
}
await browser.close();
[server, published.server].forEach((one) => one.close());
