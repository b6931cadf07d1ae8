//! A player's choices. Each is proposed here and kept only if the engine's own check allows it.

use serde::{Deserialize, Serialize};

use super::{Call, CallKind, Hand, Phase, Seat, efficiency};
use crate::mahjong::Tile;
use crate::mahjong::tile::write_tiles;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Discard { tile: Tile, just_drawn: bool, riichi: bool },
    Call(Call),
    Win,
    NineTerminals,
    Pass,
}

impl Action {
    /// How a saved game records it. The spelling is frozen.
    pub fn code(&self) -> String {
        let (letter, tiles) = match *self {
            Self::Discard { tile, just_drawn, riichi } => {
                ([["d", "t"], ["D", "T"]][usize::from(riichi)][usize::from(just_drawn)], write_tiles([tile]))
            }
            Self::Call(ref call) => {
                (["c", "p", "k", "a", "q"][call.kind as usize], write_tiles(call.spent()))
            }
            Self::Win => ("w", String::new()),
            Self::NineTerminals => ("x", String::new()),
            Self::Pass => ("-", String::new()),
        };
        [letter, &tiles].concat()
    }

    /// Among claims on one tile, ron beats pon and kan, which beat chi.
    pub(super) fn priority(&self) -> u8 {
        match self {
            Self::Win => 3,
            Self::Call(call) if call.kind != CallKind::Chi => 2,
            Self::Call(_) => 1,
            _ => 0,
        }
    }
}

/// All that a seat may do now; empty where it has nothing to decide.
pub(super) fn options(hand: &Hand, seat: Seat) -> Vec<Action> {
    let mut options = Vec::new();
    options.extend(hand.check_win(seat, &[]).is_ok().then_some(Action::Win));
    let calls = match hand.phase {
        Phase::Offer(tile, _) => claims(hand, seat, tile),
        _ => own_kans(hand, seat),
    };
    options.extend(calls.into_iter().filter(|call| hand.check_call(seat, call).is_ok()).map(Action::Call));
    if let Phase::Turn(_) = hand.phase {
        options.extend(hand.check_nine_terminals(seat).is_ok().then_some(Action::NineTerminals));
        options.extend(discards(hand, seat));
    } else if !options.is_empty() {
        options.push(Action::Pass);
    }
    options
}

fn discards(hand: &Hand, seat: Seat) -> impl Iterator<Item = Action> {
    let player = &hand.players[seat];
    // The distance is far quicker to find than the waits after every discard.
    let may_riichi = efficiency::distance(&player.counts()) <= 0 && hand.check_riichi(seat).is_ok();
    let held = player.concealed.chunk_by(Tile::eq).map(|copies| (copies[0], false));
    held.chain(player.drawn.map(|tile| (tile, true)))
        .filter(move |&(tile, just_drawn)| hand.check_discard(seat, tile, just_drawn).is_ok())
        .flat_map(move |(tile, just_drawn)| {
            let discard = |riichi| Action::Discard { tile, just_drawn, riichi };
            [discard(false)]
                .into_iter()
                .chain((may_riichi && hand.leaves_ready(seat, tile)).then(|| discard(true)))
        })
}

fn claims(hand: &Hand, seat: Seat, tile: Tile) -> Vec<Call> {
    let is_near = |held: &Tile| held.suit() == tile.suit() && held.number().abs_diff(tile.number()) <= 2;
    let near: Vec<_> = hand.players[seat].held().filter(is_near).collect();
    let mut calls = Vec::new();
    let mut propose = |kind, with| {
        let call = Call { kind, from: hand.turn, tile, with };
        if !calls.contains(&call) {
            calls.push(call);
        }
    };
    for (at, &low) in near.iter().enumerate() {
        for &high in &near[at + 1..] {
            propose(if low.kind() == high.kind() { CallKind::Pon } else { CallKind::Chi }, vec![low, high]);
        }
    }
    propose(CallKind::OpenKan, near.iter().copied().filter(|held| held.kind() == tile.kind()).collect());
    calls
}

fn own_kans(hand: &Hand, seat: Seat) -> Vec<Call> {
    let player = &hand.players[seat];
    let counts = player.counts();
    let closed = Tile::kinds().filter(|tile| counts[tile.kind()] == 4).map(|tile| Call {
        kind: CallKind::ClosedKan,
        from: seat,
        tile,
        with: vec![tile, tile, tile.reddened()],
    });
    let pons = player.public.melds.iter().filter(|exposed| exposed.call.kind == CallKind::Pon);
    let added = pons.filter_map(|pon| {
        let tile = player.held().find(|&held| pon.meld.holds(held))?;
        let mut with: Vec<_> = pon.tiles().collect();
        with.sort_unstable();
        Some(Call { kind: CallKind::AddedKan, from: seat, tile, with })
    });
    closed.chain(added).collect()
}
