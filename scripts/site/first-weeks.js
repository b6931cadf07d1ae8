// Publishes the first weeks' exercises with the code that publishes a teacher's: the judge's binary, run here
// with the same Clang and the same sandbox.

import fs from 'node:fs';
import path from 'node:path';

import { Program } from '../../static/js/check/sandbox.js';
import { MANIFEST, RUNTIME_OBJECT, digest, loadClang } from './clang.js';
import { pack } from './packs.js';
import { FIRST_WEEKS } from './pages.js';
import { app, isRelease, site } from './trunk.js';
import { workerFile } from './workers.js';

const [GLUE, JUDGE] = /** @type {const} */ (['.js', '_bg.wasm']).map((ending) =>
  isRelease ? workerFile('judge', ending) : path.join(site, `site${ending}`),
);
const KEPT = path.join('target', 'first-weeks', isRelease ? 'release' : 'debug');

/** @returns {Promise<(authorsFile: string) => Promise<string>>} */
async function loadPublisher() {
  const llvm = await loadClang();
  llvm.install('lib/runtime.o', fs.readFileSync(RUNTIME_OBJECT));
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
  const judge = await import(`data:text/javascript;base64,${fs.readFileSync(GLUE, 'base64')}`);
  await judge.default({ module_or_path: fs.readFileSync(JUDGE) });
  return judge.publish;
}

const sandboxScripts = () =>
  fs.readdirSync('static/js/check').map((name) => path.join('static/js/check', name));

export async function addFirstWeeks() {
  // A debug binary changes at every edit, and a file that an earlier one published still opens.
  const makers = (isRelease ? [JUDGE, RUNTIME_OBJECT, MANIFEST, ...sandboxScripts()] : []).map((file) =>
    fs.readFileSync(file),
  );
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
    const translated = (/** @type {string} */ text) => JSON.stringify({ ...JSON.parse(text), translations });
    const files = {
      'xiti.json': translated(fs.readFileSync(kept, 'utf8')),
      'SOLUTION.json': translated(authors),
    };
    fs.writeFileSync(path.join(folder, `${slug}.bin`), await pack(files));
  }
}
