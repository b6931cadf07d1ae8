// majiang-core's own game, kept in step with Xiti's referee. So majiang-ai is told exactly what it is told at
// home, and every move and payment is worked out twice. Where the two engines differ, this throws.

import assert from 'node:assert/strict';

import Majiang from '@kobalab/majiang-core';

import { meldOf, tileOf } from './notation.js';
import { Wall } from './wall.js';

/** Its other defaults are Xiti's rules already. */
const RULES = Majiang.rule({
  場数: 1, // East only
  延長戦方式: 2, // in the extension, a repeating dealer plays on unless it leads
  ダブル役満あり: false, // no double yakuman
});

const DRAWS = {
  fanpai: '荒牌平局',
  nagashimangan: '流し満貫',
  kyushukyuhai: '九種九牌',
  sufonrenta: '四風連打',
  suchareach: '四家立直',
  sukaikan: '四開槓',
  sanchaho: '三家和',
};

/** Stands in for a bot, whose moves come from the referee. */
const SILENT = { action: (_, respond) => respond?.() };

export class Mirror extends Majiang.Game {
  #peer;
  #wall;
  #isRiichi = false;

  /** @param {import('./seat.js').Seat} peer */
  constructor(peer) {
    const players = [0, 1, 2, 3].map((seat) => (seat === peer.number ? peer : SILENT));
    super(players, undefined, RULES);
    this.#peer = peer;
    // Without timers, each `next` plays one event.
    this._sync = true;
  }

  qipai() {
    super.qipai(this.#wall);
  }

  /** Takes MJAI events of one hand, up to a decision of the peer's or to the hand's end. */
  follow(events) {
    // Ahead of play, since majiang-core may turn a kan's indicator before Xiti's log has come to it.
    for (const event of events) {
      if (event.type === 'start_kyoku') this.#wall = new Wall(event);
      else this.#wall?.stock(event);
    }
    const winners = events.filter(({ type }) => type === 'hora').map(({ actor }) => actor);
    for (const event of events) this.#play(event, winners);
  }

  #play(event, winners) {
    switch (event.type) {
      case 'start_game':
        return this.kaiju(0);
      case 'start_kyoku':
        return this.#deal(event);
      case 'tsumo':
        this.#step([], {});
        return this.#expect(this._status === 'gangzimo' ? 'gangzimo' : 'zimo', {
          l: this.#windOf(event.actor),
          p: tileOf(event.pai),
        });
      case 'reach':
        this.#isRiichi = true;
        return;
      case 'dahai':
        return this.#discard(event);
      case 'chi':
      case 'pon':
      case 'daiminkan':
        this.#step([event.actor], { fulou: meldOf(event) });
        return this.#expect('fulou', { l: this.#windOf(event.actor), m: meldOf(event) });
      case 'kakan':
      case 'ankan':
        return this.#ownKan(event);
      case 'hora':
        this.#step(winners, { hule: '-' });
        return this.#expect('hule', { l: this.#windOf(event.actor), fenpei: this.#byWind(event.deltas) });
      case 'ryukyoku':
        return this.#endWithoutWinner(event);
      case 'end_game':
        this.#step([], {});
        assert.equal(this._status, 'jieju', 'majiang-core plays on');
        return assert.deepEqual(this.model.defen, event.scores);
      default:
        assert.ok(['dora', 'reach_accepted', 'end_kyoku'].includes(event.type), `unknown ${event.type}`);
    }
  }

  #deal({ bakaze, kyoku, honba, kyotaku, scores }) {
    this.#step([], {});
    this.#expect('qipai', {
      zhuangfeng: 'ESWN'.indexOf(bakaze),
      jushu: kyoku - 1,
      changbang: honba,
      lizhibang: kyotaku,
      defen: this.#byWind(scores),
    });
  }

  #discard({ actor, pai, tsumogiri }) {
    const dapai = tileOf(pai) + (tsumogiri ? '_' : '') + (this.#isRiichi ? '*' : '');
    this.#isRiichi = false;
    this.#step([actor], { dapai });
    this.#expect('dapai', { l: this.#windOf(actor), p: dapai });
  }

  #ownKan({ actor, consumed }) {
    const kindOf = (tiles) => tiles.slice(0, 2).replace('0', '5');
    const gang = this.get_gang_mianzi().find((meld) => kindOf(meld) === kindOf(tileOf(consumed[0])));
    this.#step([actor], { gang });
    this.#expect('gang', { l: this.#windOf(actor), m: gang });
  }

  #endWithoutWinner({ reason, deltas }) {
    const { player_id: seats, lunban: turn } = this.model;
    if (reason === 'kyushukyuhai') this.#step([seats[turn]], { daopai: '-' });
    else if (reason === 'sanchaho') this.#step(seats.toSpliced(turn, 1), { hule: '-' });
    else this.#step([], {});
    this.#expect('pingju', { name: DRAWS[reason], fenpei: this.#byWind(deltas) });
  }

  /** Plays one event, with `reply` from the bots among `seats`. The peer's reply is always its own. */
  #step(seats, reply) {
    const { unheard, number } = this.#peer;
    for (const seat of seats) if (seat !== number) this.reply(seat, reply);
    this.next();
    // It may try to call a discard that ends the hand, which neither engine hears.
    const isMoot = unheard?.fulou && ['hule', 'pingju'].includes(this._status);
    assert.ok(!unheard || isMoot, `the referee did not offer ${JSON.stringify(unheard)}`);
  }

  /** Checks the event just played. majiang-core refuses a move in silence, and plays another. */
  #expect(kind, fields) {
    const played = this._paipu.log.at(-1).findLast((entry) => !entry.kaigang);
    assert.deepEqual(played, { [kind]: { ...played[kind], ...fields } });
  }

  /** majiang-core numbers the players from the dealer. */
  #windOf(seat) {
    return this.model.player_id.indexOf(seat);
  }

  #byWind(bySeat) {
    return this.model.player_id.map((seat) => bySeat[seat]);
  }
}
