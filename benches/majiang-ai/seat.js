// majiang-ai at the table. It thinks as soon as it hears of an event, so its reply is kept for the referee.

import assert from 'node:assert/strict';

import Player from '@kobalab/majiang-ai';

import { moveOf } from './notation.js';

export class Seat {
  #player = new Player();
  #reply;
  #microseconds = 0;

  /** @param {number} number */
  constructor(number) {
    this.number = number;
  }

  /** The reply that the referee has not asked for. */
  get unheard() {
    return this.#reply;
  }

  /**
   * How majiang-core tells a player of an event.
   * @param {object} message
   * @param {(reply?: object) => void} [respond] absent for a new dora indicator
   */
  action(message, respond) {
    if (!respond) return this.#player.action(message);
    const start = process.cpuUsage();
    this.#player.action(message, (reply) => (this.#reply = reply));
    const { user, system } = process.cpuUsage(start);
    this.#microseconds = user + system;
    respond(this.#reply);
  }

  /** @param {string[]} options spelt as in a saved game */
  decide(options) {
    const move = moveOf(this.#reply);
    const sorted = (code) => code[0] + [...code.slice(1)].sort().join('');
    const code = options.find((option) => sorted(option) === sorted(move));
    assert.ok(code, `${move} is not among ${options}`);
    // It never declines a win that it knows of.
    assert.ok(code === 'w' || !options.includes('w'), 'majiang-ai did not see a win');
    this.#reply = undefined;
    return { code, microseconds: this.#microseconds };
  }
}
