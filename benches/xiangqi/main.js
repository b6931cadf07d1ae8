// Prints each of Xiti's times as a ratio to Fairy-Stockfish's in the same run. Every answer is checked.

import assert from 'node:assert/strict';
import fs from 'node:fs';

import { nativePeer, nativeXiti, wasmPeer, wasmXiti } from './engines.js';

/** A mate that the peer has not found by then counts as this long, which favours the peer. */
const PEER_LIMIT_MILLISECONDS = 5000;

/**
 * @param {string} file
 * @returns {{ name: string, input: string, output?: string }[]}
 */
const cases = (file) =>
  fs
    .readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

function ownProblems() {
  const source = fs.readFileSync('src/exercises/xiangqi/xiangqi_mate/problems.rs', 'utf8');
  return [...source.matchAll(/mate_in\((\d), \w+, "(.+)"\)/g)].map(([, length, fen]) => ({
    input: `${fen} w\n${length}\n`,
    output: `Mate in ${length}\n`,
  }));
}

/** Adds up the time spent in the calls that it is given. */
class Stopwatch {
  seconds = 0;

  /** @param {() => string | Promise<string>} call */
  async time(call) {
    const start = performance.now();
    const printed = await call();
    this.seconds += (performance.now() - start) / 1000;
    return printed;
  }
}

/**
 * @param {string} name
 * @param {import('./engines.js').Solve} solve
 * @param {typeof nativePeer} startPeer
 */
async function perft(name, solve, startPeer) {
  const published = cases('src/exercises/xiangqi/xiangqi_perft/tests/cases.jsonl').filter(({ name }) =>
    /^published-.*-depth-1$/.test(name),
  );
  const [peer, ours, theirs] = [await startPeer(), new Stopwatch(), new Stopwatch()];
  let nodes = 0;
  for (const [fen] of published.map(({ input }) => input.split('\n'))) {
    const count = Number(await ours.time(() => solve('xiangqi-perft', `${fen}\n5\n`)));
    await peer.setUp(fen);
    assert.match(
      await theirs.time(() => peer.ask('go perft 5', 'Nodes searched')),
      new RegExp(`searched: ${count}\\n`),
    );
    nodes += count;
  }
  peer.stop();
  const [rate, peerRate] = [ours, theirs].map(({ seconds }) => (nodes / seconds / 1e6).toFixed(1));
  const ratio = (theirs.seconds / ours.seconds).toFixed(1);
  console.log(
    `perft 5, ${published.length} positions, ${name}: Xiti ${rate}, Fairy-Stockfish ${peerRate} million nodes/s (${ratio}× as fast)`,
  );
}

/**
 * @param {string} name
 * @param {import('./engines.js').Solve} solve
 * @param {{ input: string, output?: string }[]} problems
 */
async function mate(name, solve, problems) {
  const [peer, ours, theirs] = [await nativePeer(), new Stopwatch(), new Stopwatch()];
  let [positions, mates, missed] = [0, 0, 0];
  for (const { input, output } of problems) {
    if (!output) continue;
    assert.ok((await ours.time(() => solve('xiangqi-mate', input))).startsWith(output), input);
    positions++;
    const length = /^Mate in (\d)/.exec(output)?.[1];
    if (!length) continue;
    await peer.setUp(input.split('\n')[0]);
    const printed = await theirs.time(() =>
      peer.ask(`go mate ${length} movetime ${PEER_LIMIT_MILLISECONDS}`, 'bestmove'),
    );
    mates++;
    missed += Number(!printed.includes(`score mate ${length} `));
  }
  peer.stop();
  const [time, peerTime] = [ours, theirs].map(({ seconds }) => (1000 * seconds).toFixed(0));
  console.log(`mate, Xiti in wasm, ${name}, every first move in ${positions} positions: ${time} ms`);
  console.log(
    `mate, native Fairy-Stockfish, one mate in each of ${mates}: ${peerTime} ms, ${missed} not found (${(theirs.seconds / ours.seconds).toFixed(1)}× as long)`,
  );
}

const wasm = await wasmXiti();
const problems = process.argv[2] ? cases(process.argv[2]) : ownProblems();
// Node compiles each function of the wasm at its first call, so the first pass includes that.
await mate('first pass', wasm.solve, problems);
await mate('second pass', wasm.solve, problems);
wasm.solve('xiangqi-mate', 'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w\n6\n');
console.log(
  `mate, all wasm memory after the start position to depth 6: ${(wasm.memory.buffer.byteLength / 1e6).toFixed(1)} MB`,
);
await perft('native', nativeXiti, nativePeer);
await perft('wasm', wasm.solve, wasmPeer);
