//! The computer players. They use no chance and no floating point, so a seed gives the same game on
//! every machine.

mod danger;
mod plan;
mod sight;
#[cfg(feature = "bench")]
pub mod table;
#[cfg(any(test, feature = "bench"))]
pub mod trial;

pub use sight::Sight;

use self::danger::danger;
use self::plan::Plan;
use super::efficiency::{distance, helps, without};
use super::{Action, Call, CallKind, Referee, Watcher, mjai};
use crate::mahjong::{Counts, Tile};

// A discard's cost, in units where one useful tile is 10.
const STEP_BACK: i32 = 1000;
const USEFUL_TILE: i32 = 10;
const STRAY_TILE: i32 = 2500;
const DORA: i32 = 22;

/// The choice of the seat that the referee is asking.
pub fn decide(referee: &Referee) -> Option<Action> {
    let (seat, options) = referee.asked()?;
    choose(&Sight::of(referee.hand(), seat), options).cloned()
}

/// Plays one game among four bots.
pub fn self_play(seed: u64, watch: Watcher) {
    let mut referee = Referee::new(seed, ["Bamboo", "Plum", "Orchid", "Pine"], watch);
    while decide(&referee).is_some_and(|action| referee.act(&action, watch)) || referee.next_hand(watch) {}
}

pub fn self_play_log(seed: u64) -> String {
    let mut log = String::new();
    self_play(seed, &mut |event, game| log += &mjai::write(event, game));
    log
}

pub(super) fn choose<'a>(sight: &Sight, options: &'a [Action]) -> Option<&'a Action> {
    let now = distance(&sight.held);
    let merit = |option: &'a Action| match option {
        Action::Win => Some((i32::MAX, option)),
        Action::NineTerminals if now > 2 => Some((0, option)),
        Action::Call(call) => Some((call_merit(sight, call, now)?, option)),
        _ => None,
    };
    let special = options.iter().filter_map(merit).max_by_key(|&(merit, _)| merit).map(|(_, option)| option);
    special.or_else(|| discard(sight, options, now)).or(options.last())
}

/// `None` for a call that is not worth making.
fn call_merit(sight: &Sight, call: &Call, now: i8) -> Option<i32> {
    let rest = without(&sight.held, &call.spent());
    let after = distance(&rest);
    if after > 0 && sight.threats().next().is_some() {
        return None;
    }
    if !call.kind.takes_discard() {
        return (after <= now).then_some(0);
    }
    let melds = [sight.own.groups(), vec![call.meld()?]].concat();
    let plan = Plan::of(sight, &rest, &melds)?;
    let is_closed = sight.own.is_closed();
    let is_wanted = match plan {
        _ if call.kind == CallKind::OpenKan => !is_closed && now == 0 && after == 0,
        // Riichi is worth more than the call.
        _ if is_closed && now == 0 => false,
        Plan::Free if sight.is_valued(call.tile) => after < now || after == now && is_closed,
        Plan::Free => after < now,
        _ if !is_closed => after < now && plan.strays(&rest) <= 2,
        Plan::Simples => after < now && after <= 1 && plan.strays(&rest) <= 1,
        Plan::HalfFlush(_) => after < now && after <= 2 && plan.strays(&rest) <= 1,
    };
    is_wanted.then(|| call.with.iter().map(|&tile| sight.bonus(tile)).sum::<i32>() - 10 * i32::from(after))
}

fn discard<'a>(sight: &Sight, options: &'a [Action], now: i8) -> Option<&'a Action> {
    let plan = Plan::of(sight, &sight.held, &sight.own.groups()).unwrap_or(Plan::Free);
    // Against a riichi: push when ready, give way to real danger when one away, and otherwise fold.
    let caution = match now {
        ..=0 => 4,
        1 if sight.draws_left > 16 => 170,
        _ => 10 * STEP_BACK,
    };
    let cost = |tile: Tile, riichi: bool| {
        let rest = without(&sight.held, &[tile]);
        let after = distance(&rest);
        let useful = if after <= now.max(0) { useful_tiles(sight, &rest, after, plan) } else { 0 };
        let is_hopeless = after == 0 && useful == 0;
        i32::from(after + i8::from(is_hopeless)) * STEP_BACK - useful * USEFUL_TILE
            + if plan.allows(tile) { worth(sight, tile) } else { -STRAY_TILE }
            + danger(sight, tile) * caution
            + if riichi && useful < 2 { 1 } else { -i32::from(riichi) }
    };
    let costed = options.iter().filter_map(|option| match *option {
        Action::Discard { tile, riichi, .. } => Some((cost(tile, riichi), option)),
        _ => None,
    });
    costed.min_by_key(|&(cost, _)| cost).map(|(_, option)| option)
}

/// The unseen tiles that bring `rest` closer; a third of them for a wait in furiten.
fn useful_tiles(sight: &Sight, rest: &Counts, away: i8, plan: Plan) -> i32 {
    let is_near = |tile: Tile| {
        let is_held = |tile: Tile| rest[tile.kind()] > 0;
        is_held(tile) || [-2, -1, 1, 2].into_iter().any(|steps| tile.shifted(steps).is_some_and(is_held))
    };
    let (mut copies, mut is_furiten) = (0, false);
    for tile in Tile::kinds().filter(|&tile| (away == 0 || is_near(tile)) && helps(rest, away, tile)) {
        copies += if plan.allows(tile) { sight.unseen(tile) } else { 0 };
        is_furiten |=
            away == 0 && (sight.own.discarded.contains(tile) || rest[tile.kind()] < sight.held[tile.kind()]);
    }
    if is_furiten { copies / 3 } else { copies }
}

/// What a tile is worth keeping for, beyond the count of useful tiles.
fn worth(sight: &Sight, tile: Tile) -> i32 {
    let promise = match (tile.is_honour(), sight.is_valued(tile)) {
        (false, _) => 3 * i32::from(tile.number().min(10 - tile.number()).min(3)),
        (true, true) if sight.held[tile.kind()] >= 2 => 60,
        (true, true) => 1 + sight.unseen(tile),
        (true, false) => sight.unseen(tile) / 2,
    };
    promise + DORA * sight.bonus(tile)
}
