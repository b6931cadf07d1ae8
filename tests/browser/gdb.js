// Steps a program in gdb, built by gcc, and holds Xiti's steps against that.

import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** Without these, gdb would step into a library whose debug data is at hand. */
const SETTINGS = [
  'set debug-file-directory /nonexistent',
  'set debuginfod enabled off',
  'set prompt',
  'set width 0',
  'set print frame-arguments none',
  'set filename-display basename',
  'file ./program',
  'skip -rfunction ^(std|__gnu_cxx)::',
  'break main',
  'run <input >output',
];

/** What gdb says to each command, at each of its stops. */
function ask(folder, commandsAtStops) {
  const marked = commandsAtStops.flatMap((commands) => [
    'echo \\n@stop\\n',
    ...commands.flatMap((command) => ['echo \\n@ask\\n', command]),
    'echo \\n@ask\\n',
    'step',
  ]);
  const options = {
    cwd: folder,
    input: [...SETTINGS, ...marked].join('\n'),
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  };
  const { stdout, stderr } = spawnSync('gdb', ['--quiet', '--nx'], options);
  if (!/^Breakpoint 1[,.]/m.test(stdout))
    throw new Error(`gdb did not run the program: ${stderr?.slice(0, 500)}`);
  return stdout
    .split('\n@stop\n')
    .slice(1)
    .map((stop) =>
      stop
        .split('\n@ask\n')
        .slice(1, -1)
        .map((text) => text.trim()),
    );
}

/** Pairs of indexes of the longest run that both have in order, each matched as early as it can be. */
function align(theirs, ours) {
  const best = Array.from({ length: theirs.length + 1 }, () => new Uint32Array(ours.length + 1));
  for (let a = theirs.length - 1; a >= 0; a--)
    for (let b = ours.length - 1; b >= 0; b--)
      best[a][b] = theirs[a] === ours[b] ? best[a + 1][b + 1] + 1 : Math.max(best[a + 1][b], best[a][b + 1]);
  const pairs = new Map();
  for (let [a, b] = [0, 0]; a < theirs.length && b < ours.length;) {
    if (theirs[a] === ours[b]) pairs.set(a++, b++);
    else if (best[a][b + 1] >= best[a + 1][b]) b++;
    else a++;
  }
  return pairs;
}

/** Each value that is set, with the frames (0 is the innermost) in which its name may be meant. */
function claims({ frames, globals, heap }) {
  const inward = frames.toReversed();
  const root = (name) => /\w+/.exec(name)[0];
  const homes = (name) =>
    inward.flatMap(({ values }, at) => (values.some(([own]) => root(own) === root(name)) ? [at] : []));
  const outside = (name) => inward.map((_, at) => at).filter((at) => !homes(name).includes(at));
  return [
    ...inward.flatMap(({ values }, at) => values.map(([name, value]) => ({ name, value, frames: [at] }))),
    ...globals.map(([name, value]) => ({ name, value, frames: outside(name) })),
    ...heap.map(([name, value]) => ({ name, value, frames: inward.map((_, at) => at) })),
  ].filter(({ value, frames }) => value !== '?' && frames.length > 0);
}

const isPointer = (value) => /^(NULL|0x)/.test(value);

/** Addresses differ from machine to machine, so a pointer is only null or not. */
function agrees(value, said) {
  if (isPointer(value)) return said === (value === 'NULL' ? '0' : '1');
  return said === value || (/[.e]/.test(value) && Math.fround(said) === Math.fround(value));
}

/** `steps` come from `readSteps`. */
export function compareWithGdb(folder, files, input, steps) {
  mkdirSync(folder, { recursive: true });
  for (const { name, text } of [...files, { name: 'input', text: input }])
    writeFileSync(path.join(folder, name), text);
  const code = files.map(({ name }) => name).filter((name) => !/\.h/.test(name));
  const compiler = code.some((name) => name.endsWith('.cpp')) ? 'g++' : 'gcc';
  execFileSync(compiler, ['-g', '-O0', '-w', '-fno-stack-protector', '-o', 'program', ...code, '-lm'], {
    cwd: folder,
  });

  const stacks = ask(folder, Array(steps.length + 50).fill(['backtrace'])).map(([stack]) => stack);
  const places = stacks.map((stack) => /^#0 .* at (.*:\d+)$/m.exec(stack)?.[1]);
  const isOwn = (place) => files.some(({ name }) => place?.startsWith(`${name}:`));
  const count = places.findIndex((place, at) => !isOwn(place) && !/\bmain \(/.test(stacks[at]));
  const theirs = stacks
    .slice(0, count < 0 ? steps.length : count)
    .map((stack, at) => `${places[at]} ${stack.split('\n').length}`);
  const pairs = align(
    theirs,
    steps.map(({ file, line, frames }) => `${file}:${line} ${frames.length}`),
  );

  const wanted = theirs.map((_, at) => (pairs.has(at) ? claims(steps[pairs.get(at)]) : []));
  const questions = ({ name, value, frames }) =>
    frames.flatMap((frame) => [
      `select-frame ${frame}`,
      `output 0 + (${name}${isPointer(value) ? ' != 0' : ''})`,
    ]);
  const answers = ask(
    folder,
    wanted.map((all) => [...all.flatMap(questions), 'select-frame 0']),
  );
  const differences = wanted.flatMap((all, at) =>
    all.flatMap(({ name, value, frames }) => {
      const said = answers[at].splice(0, 2 * frames.length).filter((_, index) => index % 2 === 1);
      return said.some((one) => agrees(value, one))
        ? []
        : [`step ${pairs.get(at)}, ${theirs[at]}: ${name} is ${value}, not ${said}`];
    }),
  );
  const missed = theirs.filter((_, at) => !pairs.has(at));
  return { stops: theirs.length, missed, values: wanted.flat().length, differences };
}
