// Answers the referee's requests, a line each: `game` seats a new player, `log` has the latest events, and
// `options` asks for a move.

import readline from 'node:readline';

import { Mirror } from './mirror.js';
import { Seat } from './seat.js';

let game, seat, mirror;
for await (const line of readline.createInterface(process.stdin)) {
  const request = JSON.parse(line);
  if (request.game) {
    game = request.game;
    seat = new Seat(game.seat);
    mirror = new Mirror(seat);
  }
  try {
    mirror.follow((request.log?.match(/.+/g) ?? []).map((event) => JSON.parse(event)));
    console.log(JSON.stringify(request.options ? seat.decide(request.options) : {}));
  } catch (cause) {
    throw new Error(`seed ${game.seed}, peer in seat ${game.seat}, after\n${request.log}`, { cause });
  }
}
