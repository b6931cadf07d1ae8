//! Games among four bots, counted for a test and timed for a benchmark.

use std::time::{Duration, Instant};

use super::{Referee, decide};

/// The last three counts are of players, so there are up to four a hand.
#[derive(Default)]
pub struct Trial {
    /// Each includes the referee's own work of listing the next options.
    pub decisions: Vec<Duration>,
    pub hands: usize,
    pub drawn: usize,
    pub dealt_in: usize,
    pub riichi: usize,
    pub called: usize,
}

impl Trial {
    pub fn of(games: u64) -> Self {
        let mut trial = Self::default();
        (0..games).for_each(|seed| trial.play(Referee::new(seed, [""; 4], &mut |_, _| ())));
        trial
    }

    fn play(&mut self, mut referee: Referee) {
        loop {
            let start = Instant::now();
            if decide(&referee).is_some_and(|action| referee.act(&action, &mut |_, _| ())) {
                self.decisions.push(start.elapsed());
                continue;
            }
            let hand = referee.hand();
            self.hands += 1;
            self.drawn += usize::from(hand.wins().is_empty());
            self.dealt_in += usize::from(hand.wins().iter().any(|win| win.from != win.seat));
            self.riichi += hand.players.iter().filter(|player| player.public.riichi).count();
            self.called += hand.players.iter().filter(|player| !player.public.is_closed()).count();
            if !referee.next_hand(&mut |_, _| ()) {
                return;
            }
        }
    }
}
