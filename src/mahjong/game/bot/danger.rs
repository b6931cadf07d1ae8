//! How likely a discard is to deal into a riichi, in rough percentages.

use super::Sight;
use crate::mahjong::Tile;
use crate::mahjong::game::Public;

pub fn danger(sight: &Sight, tile: Tile) -> i32 {
    sight.threats().map(|threat| against(sight, threat, tile)).sum()
}

fn against(sight: &Sight, threat: &Public, tile: Tile) -> i32 {
    // Furiten makes these safe.
    let is_safe = |tile| threat.discarded.contains(tile) || threat.gone_by.contains(tile);
    if is_safe(tile) {
        return 0;
    }
    if tile.is_honour() {
        return 2 * sight.unseen(tile) + sight.bonus(tile);
    }
    // A two-sided wait is ruled out if its other end is safe (suji) or one of its tiles is used up.
    let may_be_two_sided = |side: &i8| {
        let is_left = |steps: i8| tile.shifted(steps * side).is_some_and(|part| sight.unseen(part) > 0);
        is_left(1) && is_left(2) && tile.shifted(3 * side).is_some_and(|other_end| !is_safe(other_end))
    };
    let other_waits = 1 + i32::from(tile.number().min(10 - tile.number()).min(3));
    other_waits + 4 * [-1, 1].into_iter().filter(may_be_two_sided).count() as i32 + sight.bonus(tile)
}
