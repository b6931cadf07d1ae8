//! Short scripts of play, for tests.
//!
//! `+1m` draws, `-1m` discards and `=1m` does both. `2:chi:23m`, `2:pon:11m` and `2:kan:111m` are calls by
//! seat 2, and `2:win` its win. The rest are `add:1m`, `ankan:1m`, `dora:1m`, `riichi`, `accept`, `abort`
//! (any end without a winner), `end` and `final`. `left:3` jumps to three draws left.

use crate::mahjong::game::*;
use crate::mahjong::tile::{read_tiles, tiles};
use crate::mahjong::{KindSet, Tile};

pub struct Setup {
    /// An empty one is filled with tiles that the script does not name.
    pub hands: [&'static str; 4],
    pub length: Length,
    pub round: usize,
    pub sticks: i32,
    pub scores: Scores,
}

pub fn hands(hands: [&'static str; 4]) -> Setup {
    Setup { hands, length: Length::East, round: 0, sticks: 0, scores: STARTING_SCORES }
}

impl Setup {
    pub fn deal(&self, script: &str) -> Deal {
        let in_script = script.split([' ', ':', '+', '-', '=']).filter_map(read_tiles);
        let named: KindSet = in_script.chain(self.hands.map(tiles)).flatten().collect();
        let scattered = (0..34).map(|at| Tile::of_kind(at * 13 % 34));
        let mut spare = scattered.filter(|&tile| !named.contains(tile)).cycle();
        let mut fill = |hand: &str| {
            let mut given = tiles(hand).into_iter();
            std::array::from_fn(|_| given.next().or_else(|| spare.next()).unwrap())
        };
        Deal {
            position: Position { round: self.round, dealer: self.round % 4, honba: 0, sticks: self.sticks },
            scores: Some(self.scores),
            hands: self.hands.map(&mut fill).map(Some),
            indicator: spare.next().unwrap(),
        }
    }

    /// Only the last word may be refused.
    pub fn play(&self, script: &str) -> Result<Game, Fault> {
        self.watched(script, &mut |_, _| ())
    }

    /// The lines of a script's log.
    pub fn log(&self, script: &str) -> Vec<String> {
        let mut lines = Vec::new();
        self.watched(script, &mut |event, game| lines.push(mjai::write(event, game))).unwrap();
        lines
    }

    fn watched(&self, script: &str, watch: Watcher) -> Result<Game, Fault> {
        let mut game = Game::default();
        let start = Event::StartGame { names: Box::default(), length: self.length };
        for event in [start, Event::Deal(Box::new(self.deal(script)))] {
            game.apply(&event).unwrap();
            watch(&event, &game);
        }
        let (before, last) = script.rsplit_once(' ').unwrap_or(("", script));
        for word in before.split_whitespace() {
            step(&mut game, word, watch).unwrap_or_else(|fault| panic!("{word}: {fault:?}"));
        }
        step(&mut game, last, watch).map(|()| game)
    }

    pub fn fault(&self, script: &str) -> Option<Fault> {
        self.play(script).err()
    }

    pub fn changes(&self, script: &str) -> Scores {
        self.play(script).unwrap().hand.unwrap().changes()
    }
}

pub fn tile(text: &str) -> Tile {
    tiles(text)[0]
}

fn step(game: &mut Game, word: &str, watch: Watcher) -> Result<(), Fault> {
    let hand = game.hand.as_mut().unwrap();
    let turn = hand.turn;
    let claim = |seat: &str, kind, with| {
        let Phase::Offer(tile, _) = hand.phase else { panic!("nothing to call") };
        Event::Call { seat: seat.parse().unwrap(), call: Call { kind, from: turn, tile, with: tiles(with) } }
    };
    let own_kan =
        |kind, tile| Event::Call { seat: turn, call: Call { kind, from: turn, tile, with: vec![tile; 3] } };
    let event = match (word.split_at(1), &word.split(':').collect::<Vec<_>>()[..]) {
        (("=", tile), _) => {
            return ["+", "-"].iter().try_for_each(|sign| step(game, &[sign, tile].concat(), watch));
        }
        (("+", text), _) => {
            Event::Draw { seat: hand.next_draw().map_or(turn, |(seat, _)| seat), tile: tile(text) }
        }
        (("-", text), _) => Event::Discard {
            seat: turn,
            tile: tile(text),
            just_drawn: hand.players[turn].drawn == Some(tile(text)),
        },
        (_, [seat, "chi", with]) => claim(seat, CallKind::Chi, with),
        (_, [seat, "pon", with]) => claim(seat, CallKind::Pon, with),
        (_, [seat, "kan", with]) => claim(seat, CallKind::OpenKan, with),
        (_, [seat, "win"]) => {
            Event::Win { seat: seat.parse().unwrap(), from: turn, tile: None, ura: Vec::new() }
        }
        (_, ["add", text]) => own_kan(CallKind::AddedKan, tile(text)),
        (_, ["ankan", text]) => own_kan(CallKind::ClosedKan, tile(text)),
        (_, ["dora", text]) => Event::Indicator(tile(text)),
        (_, ["left", count]) => {
            hand.draws_left = count.parse().unwrap();
            return Ok(());
        }
        (_, ["riichi"]) => Event::Riichi(turn),
        (_, ["accept"]) => Event::RiichiAccepted(turn),
        (_, ["abort"]) => Event::NoWinner(None),
        (_, ["end"]) => Event::EndHand,
        (_, ["final"]) => Event::EndGame,
        _ => panic!("{word}"),
    };
    game.apply(&event).map(|()| watch(&event, game))
}
