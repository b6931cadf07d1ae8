// Publishes the first weeks' exercises with the code that publishes a teacher's: the judge's binary, run here
// with the same Clang and the same sandbox.

import fs from 'node:fs';
import path from 'node:path';

import { Program } from '../../static/js/check/sandbox.js';
import { digest, loadClang } from './clang.js';
import { FIRST_WEEKS } from './pages.js';
import { app, isRelease } from './trunk.js';

const JUDGE = isRelease ? 'judge' : 'site';
const KEPT = path.join('target', 'first-weeks', isRelease ? 'release' : 'debug');

/** @param {string} name */
const built = (name) => fs.readFileSync(path.join(app, name));

/** @returns {Promise<(authorsFile: string) => Promise<string>>} */
async function loadPublisher() {
  const llvm = await loadClang();
  llvm.install('lib/runtime.o', built('runtime.o'));
  // See src/workers/machine.rs.
  const machine = {
    /** @type {import('../../static/js/check/compiler.js').Compile} */
    compile: async (command, files) => llvm.run(command, files),
    /** @type {(bytes: Uint8Array<ArrayBuffer>, stack: number, total: number) => Program} */
    load: (bytes, stack, total) => new Program(bytes, { stack, total }, () => {}),
    /** @type {(program: Program, input: string, variable: string | undefined, steps: number, output: number) => unknown} */
    execute: (program, input, variable, steps, output) =>
      program.execute(input, variable ? [variable] : [], { steps, output }),
  };
  Object.assign(globalThis, { machine });
  const judge = await import(`data:text/javascript;base64,${built(`${JUDGE}.js`).toString('base64')}`);
  await judge.default({ module_or_path: built(`${JUDGE}_bg.wasm`) });
  return judge.publish;
}

export async function addFirstWeeks() {
  // A debug binary changes at every edit, and a file that an earlier one published still opens.
  const makers = isRelease ? ['judge_bg.wasm', 'clang.js', 'runtime.o', 'compiler.json'].map(built) : [];
  const [maker, folder] = [digest(makers), path.join(app, 'first-weeks')];
  fs.mkdirSync(folder);
  /** @type {Awaited<ReturnType<typeof loadPublisher>> | undefined} */
  let publish;
  for (const { slug, folder: source } of FIRST_WEEKS) {
    const read = (/** @type {string} */ name) => fs.readFileSync(path.join(source, name), 'utf8');
    const [authors, translations] = [read('exercise.json'), JSON.parse(read('translations.json'))];
    const kept = path.join(KEPT, slug, digest([maker, authors]));
    if (!fs.existsSync(kept)) {
      publish ??= await loadPublisher();
      const students = await publish(authors).catch((cause) => {
        throw new Error(`${source}: ${cause} Publish its exercise.json on #/new to see more.`, { cause });
      });
      fs.rmSync(path.dirname(kept), { recursive: true, force: true });
      fs.mkdirSync(path.dirname(kept), { recursive: true });
      fs.writeFileSync(`${kept}.new`, students);
      fs.renameSync(`${kept}.new`, kept);
    }
    for (const [kind, text] of Object.entries({ xiti: fs.readFileSync(kept, 'utf8'), SOLUTION: authors })) {
      const file = { ...JSON.parse(text), translations };
      fs.writeFileSync(path.join(folder, `${slug}.${kind}.json`), JSON.stringify(file));
    }
  }
}
