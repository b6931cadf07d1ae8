//! The exact chance of winning. Whoever is to roll wins unless the other does, so with `next` for the ring
//! after each face, `win = mean(1 - win(next))`, counting 0 for a face that loses at once. Positions repeat,
//! so the equations are solved by sweeping until nothing changes.

use std::sync::OnceLock;

use super::{Game, Ring};

struct Odds {
    /// Every live position, sorted.
    rings: Vec<Ring>,
    /// For whoever is to roll.
    wins: Vec<f64>,
}

/// The player's chance, in millionths.
pub fn player_wins(game: &Game) -> u32 {
    chance(game.ring, game.turn())
}

/// The player's chance, in millionths, where `turn` is to roll.
pub fn chance(ring: Ring, turn: usize) -> u32 {
    static ODDS: OnceLock<Odds> = OnceLock::new();
    let odds = ODDS.get_or_init(solve);
    // A finished game is not in the table, and the side that did not end it has won.
    let wins = odds.rings.binary_search(&ring).map_or(1.0, |at| odds.wins[at]);
    (if turn == 0 { wins } else { 1.0 - wins } * 1e6 + 0.5) as u32
}

/// Millionths as a percentage, rounded to 1 to 4 decimals.
pub fn percent(millionths: u32, decimals: u32) -> String {
    let (dropped, unit) = (10_u32.pow(4 - decimals), 10_u32.pow(decimals));
    let kept = (millionths + dropped / 2) / dropped;
    format!("{}.{:02$}%", kept / unit, kept % unit, decimals as usize)
}

fn solve() -> Odds {
    let (mut rings, mut unexplored) = (Vec::new(), vec![Ring::START]);
    while let Some(ring) = unexplored.pop() {
        if let (None, Err(at)) = (ring.negative_box(), rings.binary_search(&ring)) {
            rings.insert(at, ring);
            unexplored.extend((1..=6).map(|roll| ring.after(roll)));
        }
    }
    let live_after =
        |ring: &Ring| (1..=6).filter_map(|roll| rings.binary_search(&ring.after(roll)).ok()).collect();
    let successors: Vec<Vec<usize>> = rings.iter().map(live_after).collect();
    let mut wins = vec![0.5; rings.len()];
    loop {
        let mut largest_change = 0.0_f64;
        for (at, next) in successors.iter().enumerate() {
            let win = next.iter().map(|next| 1.0 - wins[*next]).sum::<f64>() / 6.0;
            largest_change = largest_change.max((win - wins[at]).abs());
            wins[at] = win;
        }
        if largest_change < 1e-12 {
            return Odds { rings, wins };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_known_figures() {
        assert_eq!(solve().rings.len(), 1038);
        assert_eq!(chance(Ring::START, 0), 437_131);
    }

    #[test]
    fn a_finished_game_is_certain() {
        let lost = Ring([3, -1, 5, 2, 0, 3]);
        assert_eq!((chance(lost, 0), chance(lost, 1)), (1_000_000, 0));
    }

    #[test]
    fn percentages_round() {
        assert_eq!(
            [percent(437_131, 4), percent(50_500, 1), percent(999_999, 2)],
            ["43.7131%", "5.1%", "100.00%"]
        );
    }
}
