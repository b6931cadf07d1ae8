// A wall for majiang-core that gives out the tiles which Xiti's referee has dealt, drawn and turned.

import assert from 'node:assert/strict';

import { tileOf } from './notation.js';

const DEAD_WALL = 14;

/** The names in pinyin are those of majiang-core's `Shan`. */
export class Wall {
  paishu = 136 - DEAD_WALL;
  fubaopai = null;
  #draws;
  #indicators;
  #turned = 1;

  /** @param {{ oya: number, tehais: string[][], dora_marker: string }} deal */
  constructor({ oya, tehais, dora_marker }) {
    this.#draws = [0, 1, 2, 3].flatMap((wind) => tehais[(oya + wind) % 4].map(tileOf));
    this.#indicators = [tileOf(dora_marker)];
  }

  /** Takes in the tiles that an MJAI event shows. */
  stock(event) {
    if (event.type === 'tsumo') this.#draws.push(tileOf(event.pai));
    if (event.type === 'dora') this.#indicators.push(tileOf(event.dora_marker));
    if (event.ura_markers?.length) this.fubaopai = event.ura_markers.map(tileOf);
  }

  get baopai() {
    return this.#indicators.slice(0, this.#turned);
  }

  zimo() {
    assert.ok(this.#draws.length > 0, 'majiang-core draws a tile, and Xiti does not');
    this.paishu--;
    return this.#draws.shift();
  }

  gangzimo() {
    return this.zimo();
  }

  kaigang() {
    assert.ok(this.#turned < this.#indicators.length, 'majiang-core turns an indicator, and Xiti does not');
    this.#turned++;
  }

  close() {}
}
