//! An event as one line of a log.

use serde::{Serialize, Serializer};

use super::{HIDDEN, reason_name, tile_name};
use crate::mahjong::Tile;
use crate::mahjong::game::{Call, CallKind, Event, Game, Length, Outcome, Scores, Seat};

/// `game` is the state just after the event; it supplies `deltas` and the final `scores`.
pub fn write(event: &Event, game: &Game) -> String {
    serde_json::to_string(&Line::of(event, game)).expect("a line holds only strings, numbers and lists")
        + "\n"
}

/// The names are the format's own, and the fields are written in this order.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Line<'a> {
    StartGame {
        names: &'a [String; 4],
        kyoku_first: u8,
        aka_flag: bool,
    },
    StartKyoku {
        bakaze: char,
        kyoku: usize,
        honba: i32,
        kyotaku: i32,
        oya: Seat,
        scores: Scores,
        dora_marker: Pai,
        tehais: [[Face; 13]; 4],
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        in_play: bool,
    },
    Tsumo {
        actor: Seat,
        pai: Face,
    },
    Dahai {
        actor: Seat,
        pai: Pai,
        tsumogiri: bool,
    },
    Chi(Claim),
    Pon(Claim),
    Daiminkan(Claim),
    Kakan {
        actor: Seat,
        pai: Pai,
        consumed: Vec<Pai>,
    },
    Ankan {
        actor: Seat,
        consumed: Vec<Pai>,
    },
    Dora {
        dora_marker: Pai,
    },
    Reach {
        actor: Seat,
    },
    ReachAccepted {
        actor: Seat,
    },
    Hora {
        actor: Seat,
        target: Seat,
        #[serde(skip_serializing_if = "Option::is_none")]
        pai: Option<Pai>,
        ura_markers: Vec<Pai>,
        deltas: Option<Scores>,
    },
    Ryukyoku {
        #[serde(skip_serializing_if = "Option::is_none")]
        reason: Option<&'static str>,
        deltas: Option<Scores>,
    },
    EndKyoku,
    EndGame {
        scores: Scores,
    },
}

/// A call that takes another seat's discard.
#[derive(Serialize)]
struct Claim {
    actor: Seat,
    target: Seat,
    pai: Pai,
    consumed: Vec<Pai>,
}

impl<'a> Line<'a> {
    fn of(event: &'a Event, game: &Game) -> Self {
        let deltas = game.hand.as_ref().and_then(|hand| hand.outcome.as_ref()).map(Outcome::last_payments);
        match *event {
            Event::StartGame { ref names, length } => Self::StartGame {
                names,
                kyoku_first: if length == Length::East { 4 } else { 0 },
                aka_flag: true,
            },
            Event::Deal(ref deal) => Self::StartKyoku {
                bakaze: deal.position.wind().letter(),
                kyoku: deal.position.number(),
                honba: deal.position.honba,
                kyotaku: deal.position.sticks,
                oya: deal.position.dealer,
                scores: game.scores,
                dora_marker: Pai(deal.indicator),
                tehais: deal
                    .hands
                    .map(|hand| hand.map_or([Face(None); 13], |tiles| tiles.map(Some).map(Face))),
                in_play: deal.hands.contains(&None),
            },
            Event::Draw { seat, tile } => Self::Tsumo { actor: seat, pai: Face(Some(tile)) },
            Event::HiddenDraw(seat) => Self::Tsumo { actor: seat, pai: Face(None) },
            Event::Discard { seat, tile, just_drawn } => {
                Self::Dahai { actor: seat, pai: Pai(tile), tsumogiri: just_drawn }
            }
            Event::Call { seat, ref call } => Self::of_call(seat, call),
            Event::Indicator(tile) => Self::Dora { dora_marker: Pai(tile) },
            Event::Riichi(actor) => Self::Reach { actor },
            Event::RiichiAccepted(actor) => Self::ReachAccepted { actor },
            Event::Win { seat, from, tile, ref ura } => {
                Self::Hora { actor: seat, target: from, pai: tile.map(Pai), ura_markers: list(ura), deltas }
            }
            Event::NoWinner(reason) => Self::Ryukyoku { reason: reason.map(reason_name), deltas },
            Event::EndHand => Self::EndKyoku,
            Event::EndGame => Self::EndGame { scores: game.scores },
        }
    }

    fn of_call(actor: Seat, call: &Call) -> Self {
        let claim = Claim { actor, target: call.from, pai: Pai(call.tile), consumed: list(&call.with) };
        match call.kind {
            CallKind::Chi => Self::Chi(claim),
            CallKind::Pon => Self::Pon(claim),
            CallKind::OpenKan => Self::Daiminkan(claim),
            CallKind::AddedKan => Self::Kakan { actor, pai: claim.pai, consumed: claim.consumed },
            CallKind::ClosedKan => Self::Ankan { actor, consumed: list(&call.spent()) },
        }
    }
}

struct Pai(Tile);

impl Serialize for Pai {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&tile_name(self.0))
    }
}

/// A tile that may be hidden.
#[derive(Clone, Copy)]
struct Face(Option<Tile>);

impl Serialize for Face {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Some(tile) => Pai(tile).serialize(serializer),
            None => serializer.serialize_str(HIDDEN),
        }
    }
}

fn list(tiles: &[Tile]) -> Vec<Pai> {
    tiles.iter().copied().map(Pai).collect()
}
