// Xiti and Fairy-Stockfish, each natively and in wasm, behind calls that can be timed.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import readline from 'node:readline';

import { xiti } from '../../tests/browser/catalogue.js';
import { inRelease, packed } from '../../tests/browser/packed.js';

/** @typedef {(slug: string, input: string) => string} Solve */

/** @type {Solve} */
export const nativeXiti = (slug, input) => xiti([slug], input);

/**
 * The site's own worker binary.
 * @returns {Promise<{ solve: Solve, memory: WebAssembly.Memory }>}
 */
export async function wasmXiti() {
  const glue = await import(
    `data:text/javascript;base64,${fs.readFileSync(inRelease('solver.js'), 'base64')}`
  );
  const { memory } = glue.initSync({ module: packed('solver.bin') });
  return { solve: glue.solve_text, memory };
}

/**
 * A UCI engine with one thread, set to xiangqi.
 * @param {string} command
 * @param {string[]} options
 */
async function uci(command, options) {
  const env = { ...process.env, PATH: `${process.env.PATH}${path.delimiter}/usr/games` };
  const engine = spawn(command, options, { env, stdio: ['pipe', 'pipe', 'inherit'] });
  await once(engine, 'spawn').catch(() => {
    throw new Error(`Cannot start ${command}. On Debian, install fairy-stockfish.`);
  });
  const lines = readline.createInterface({ input: engine.stdout })[Symbol.asyncIterator]();

  /**
   * All that it prints, up to the line that begins with `last`.
   * @param {string} commands
   * @param {string} last
   */
  async function ask(commands, last) {
    engine.stdin.write(`${commands}\n`);
    for (let printed = ''; ;) {
      const { value, done } = await lines.next();
      if (done) throw new Error(`${command} stopped`);
      printed += `${value}\n`;
      if (value.startsWith(last)) return printed;
    }
  }

  await ask('uci', 'uciok');
  await ask('setoption name UCI_Variant value xiangqi\nsetoption name Threads value 1\nisready', 'readyok');
  return {
    ask,
    /** @param {string} fen in either dialect */
    setUp(fen) {
      const [board, turn] = fen.trim().split(/\s+/);
      const letters = board
        .replaceAll('H', 'N')
        .replaceAll('h', 'n')
        .replaceAll('E', 'B')
        .replaceAll('e', 'b');
      return ask(
        `ucinewgame\nposition fen ${letters} ${turn === 'b' ? 'b' : 'w'} - - 0 1\nisready`,
        'readyok',
      );
    },
    stop: () => engine.kill(),
  };
}

export const nativePeer = () => uci('fairy-stockfish', []);

// Its loader would otherwise try to fetch a file path.
const WITHOUT_FETCH = 'data:text/javascript,delete globalThis.fetch';
export const wasmPeer = () =>
  uci(process.execPath, ['--import', WITHOUT_FETCH, 'node_modules/fairy-stockfish-nnue.wasm/uci.js']);
