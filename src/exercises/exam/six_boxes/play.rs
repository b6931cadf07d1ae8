//! Seeded dice: for a game against the computer, and for many games at once.

use super::Ring;
use crate::exercises::spaced;
use crate::random::Rng;

fn roll(rng: &mut Rng) -> u8 {
    rng.below(6) as u8 + 1
}

/// The face that a seed shows after `rolled` rolls. It never changes, so a link replays its game.
pub fn seeded_roll(seed: u64, rolled: usize) -> u8 {
    // Neighbouring PCG streams begin alike, so one stream seeds the next.
    roll(&mut Rng::new(Rng::stream(seed, rolled as u64).bits()))
}

pub fn with_roll(rolls: &[u8], roll: u8) -> String {
    spaced(rolls.iter().chain([&roll])) + "\n"
}

/// Back to just before the player's last roll.
pub fn undone(rolls: &[u8]) -> String {
    spaced(&rolls[..rolls.len().saturating_sub(1) / 2 * 2]) + "\n"
}

/// The rolls of one game, to its end.
pub fn whole_game(rng: &mut Rng) -> impl Iterator<Item = u8> {
    let mut ring = Ring::START;
    std::iter::from_fn(move || {
        let face = ring.negative_box().is_none().then(|| roll(rng))?;
        ring = ring.after(face);
        Some(face)
    })
}

/// Many games, in stages that each have about a quarter more than the last.
#[derive(Clone)]
pub struct Simulation {
    rng: Rng,
    pub games: u32,
    pub wins: u32,
    pub rolls: u32,
    /// The player's share of wins after each stage, in millionths.
    pub shares: Vec<u32>,
}

impl Simulation {
    /// Ten stages for each tenfold, from 10 games to 100,000.
    pub const STAGES: usize = 41;

    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::new(seed), games: 0, wins: 0, rolls: 0, shares: Vec::new() }
    }

    pub fn is_done(&self) -> bool {
        self.shares.len() == Self::STAGES
    }

    pub fn advanced(mut self) -> Self {
        let stage = self.shares.len();
        let target = [10, 13, 16, 20, 25, 32, 40, 50, 63, 80][stage % 10] * 10_u32.pow(stage as u32 / 10);
        while self.games < target {
            let length = whole_game(&mut self.rng).count() as u32;
            self.games += 1;
            self.rolls += length;
            self.wins += u32::from(length.is_multiple_of(2));
        }
        self.shares.push((u64::from(self.wins) * 1_000_000 / u64::from(self.games)) as u32);
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seeds_dice_are_frozen() {
        assert_eq!(spaced((0..12).map(|rolled| seeded_roll(2026, rolled))), "1 6 5 2 6 1 6 2 3 3 3 4");
    }

    #[test]
    fn seeded_games_are_fair() {
        let player_wins = |seed| {
            let mut ring = Ring::START;
            let ends = |rolled: &usize| {
                ring = ring.after(seeded_roll(seed, *rolled));
                ring.negative_box().is_some()
            };
            (0..).find(ends).unwrap() % 2 == 1
        };
        assert!((0..20_000).filter(|seed| player_wins(*seed)).count().abs_diff(8743) < 250);
    }

    #[test]
    fn undo_returns_to_the_players_turn() {
        assert_eq!([undone(&[4, 1, 3]), undone(&[4, 1, 3, 6]), undone(&[])], ["4 1\n", "4 1\n", "\n"]);
    }

    #[test]
    fn many_games_close_in_on_the_exact_figures() {
        let done = (0..Simulation::STAGES).fold(Simulation::new(7), |simulation, _| simulation.advanced());
        assert!(done.is_done() && done.games == 100_000);
        assert!(done.wins.abs_diff(43_713) < 500 && done.rolls.abs_diff(540_454) < 3000);
    }
}
