//! The table at one moment, as one viewer may see it.

use serde::{Deserialize, Serialize};

use crate::mahjong::Tile;
use crate::mahjong::game::{
    CallKind, Discard, Event, Exposed, Hand, Offer, Outcome, Phase, Position, SEATS, Seat, Turn, turns_after,
};

crate::i18n::phrases! {
    RON: "Ron", "榮和", "荣和";
    TSUMO: "Tsumo", "自摸", "自摸";
    RIICHI: "Riichi", "立直", "立直";
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    pub position: Position,
    pub indicators: Vec<Tile>,
    pub draws_left: u8,
    pub turn: Seat,
    /// Whether the last discard of the seat in turn is still in play.
    pub discard_on_offer: bool,
    pub sides: [Side; 4],
}

/// One player's side. A tile that is `None` shows its back.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Side {
    pub score: i32,
    pub concealed: Vec<Option<Tile>>,
    pub drawn: Option<Option<Tile>>,
    pub melds: Vec<Exposed>,
    pub river: Vec<Discard>,
    pub riichi: bool,
    pub shout: Option<Shout>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shout {
    Call(CallKind),
    Riichi,
    Ron,
    Tsumo,
}

impl Picture {
    /// The table just after `event`. With no `viewer`, every hand that is known is open.
    pub fn of(hand: &Hand, event: &Event, viewer: Option<Seat>) -> Self {
        let side = |seat: Seat| {
            let player = &hand.players[seat];
            let is_open = viewer.is_none_or(|viewer| viewer == seat) || is_laid_open(hand, seat);
            let face = |tile: Tile| is_open.then_some(tile);
            let (concealed, drawn) = match player.is_hidden {
                true => backs(hand, seat),
                false => (player.concealed.iter().copied().map(face).collect(), player.drawn.map(face)),
            };
            Side {
                score: hand.scores[seat],
                concealed,
                drawn,
                melds: player.public.melds.clone(),
                river: player.public.river.clone(),
                riichi: player.public.riichi,
                shout: shout(hand, event, seat),
            }
        };
        Self {
            position: hand.position,
            indicators: hand.indicators.clone(),
            draws_left: hand.draws_left,
            turn: hand.turn,
            discard_on_offer: matches!(hand.phase, Phase::Offer(_, offer) if offer != Offer::AddedKan),
            sides: SEATS.map(side),
        }
    }

    pub fn is_dora(&self, tile: Tile) -> bool {
        self.indicators.iter().any(|indicator| indicator.indicated() == tile.plain())
    }
}

/// The concealed tiles and the draw of a hidden hand, whose number follows from the play.
fn backs(hand: &Hand, seat: Seat) -> (Vec<Option<Tile>>, Option<Option<Tile>>) {
    let resting = hand.players[seat].resting_size();
    match hand.phase {
        Phase::Turn(Turn::Called) if seat == hand.turn => (vec![None; resting + 1], None),
        Phase::Turn(_) if seat == hand.turn => (vec![None; resting], Some(None)),
        _ => (vec![None; resting], None),
    }
}

/// A hand is shown to prove a claim: a win, being ready, or the right to abort.
fn is_laid_open(hand: &Hand, seat: Seat) -> bool {
    use crate::mahjong::game::DrawReason::*;
    match &hand.outcome {
        None => false,
        Some(Outcome::Wins(wins)) => wins.iter().any(|win| win.seat == seat),
        Some(Outcome::NoWinner { reason, .. }) => match reason {
            Exhaustive | NagashiMangan | FourRiichi => hand.is_ready(seat),
            NineTerminals => seat == hand.turn,
            TripleRon => seat != hand.turn,
            FourWinds | FourKans => false,
        },
    }
}

fn shout(hand: &Hand, event: &Event, seat: Seat) -> Option<Shout> {
    match event {
        _ if hand.wins().iter().any(|win| win.seat == seat) => {
            Some(if seat == hand.turn { Shout::Tsumo } else { Shout::Ron })
        }
        Event::Call { seat: caller, call } if *caller == seat => Some(Shout::Call(call.kind)),
        Event::Riichi(declarer) if *declarer == seat => Some(Shout::Riichi),
        _ => None,
    }
}

/// A tile of a group as it lies on the table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Laid {
    Upright(Tile),
    FaceDown,
    /// The called tile, on the side of the player it came from.
    Sideways(Tile),
}

/// A group from its owner's left to right.
pub fn lay_out(exposed: &Exposed, owner: Seat) -> Vec<Laid> {
    let call = &exposed.call;
    if call.kind == CallKind::ClosedKan {
        return vec![
            Laid::FaceDown,
            Laid::Upright(call.tile.reddened()),
            Laid::Upright(call.tile.plain()),
            Laid::FaceDown,
        ];
    }
    let mut row: Vec<_> = call.with.iter().copied().map(Laid::Upright).collect();
    let at = [row.len(), row.len(), 1, 0][turns_after(owner, call.from)];
    for tile in exposed.added.into_iter().chain([call.tile]) {
        row.insert(at, Laid::Sideways(tile));
    }
    row
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mahjong::game::Call;
    use crate::mahjong::tile::tiles;

    #[test]
    fn the_called_tile_lies_on_the_side_it_came_from() {
        let sideways_at = |from| {
            let call = Call { kind: CallKind::Pon, from, tile: Tile::RED, with: tiles("77z") };
            let exposed = Exposed { meld: call.meld().unwrap(), call, added: None };
            lay_out(&exposed, 1).iter().position(|laid| matches!(laid, Laid::Sideways(_)))
        };
        assert_eq!([0, 3, 2].map(sideways_at), [Some(0), Some(1), Some(2)]);
    }
}
