// Between Xiti's spellings (MJAI events, and the moves of a saved game) and majiang-core's.

import Majiang from '@kobalab/majiang-core';

/**
 * `3m` is `m3`, `5pr` is `p0` and `E` is `z1`.
 * @param {string} tile
 */
export function tileOf(tile) {
  if (tile.length === 1) return `z${'ESWNPFC'.indexOf(tile) + 1}`;
  return tile[1] + (tile.endsWith('r') ? 0 : tile[0]);
}

/**
 * A chi, a pon or an open kan. The sign after the called tile says whose it was.
 * @param {{ actor: number, target: number, pai: string, consumed: string[] }} call
 */
export function meldOf({ actor, target, pai, consumed }) {
  const digits = [...consumed, pai].map((tile) => tileOf(tile)[1]).join('');
  return Majiang.Shoupai.valid_mianzi(tileOf(pai)[0] + digits + ' +=-'[(4 + target - actor) % 4]);
}

/**
 * A player's reply as a move, with its tiles in any order.
 * @param {{ hule?: string, daopai?: string, dapai?: string, gang?: string, fulou?: string }} reply
 */
export function moveOf({ hule, daopai, dapai, gang, fulou } = {}) {
  if (hule) return 'w';
  if (daopai) return 'x';
  if (dapai) {
    const letter = dapai.includes('_') ? 't' : 'd';
    return (dapai.endsWith('*') ? letter.toUpperCase() : letter) + dapai[1] + dapai[0];
  }
  if (gang) return (/[-+=]/.test(gang) ? `a${gang.at(-1)}` : `q${gang.slice(1)}`) + gang[0];
  if (!fulou) return '-';
  const held = fulou.slice(1).replace(/\d[-+=]/, '');
  const [first, second] = held.replaceAll('0', '5');
  return (held.length === 3 ? 'k' : first === second ? 'p' : 'c') + held + fulou[0];
}
