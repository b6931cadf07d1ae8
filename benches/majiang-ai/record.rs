//! What both sides have done in the match, and the figures that follow.

use std::fmt;
use std::time::Duration;

#[derive(Default)]
pub struct Record {
    bots: Side,
    peer: Side,
}

/// Hands are counted once for each of the side's players.
#[derive(Default)]
pub struct Side {
    pub decisions: Vec<Duration>,
    /// How often it came first to fourth, for each seed.
    places: Vec<[u32; 4]>,
    hands: u32,
    won: u32,
    dealt_in: u32,
}

impl Record {
    pub fn start_seed(&mut self) {
        self.bots.places.push([0; 4]);
        self.peer.places.push([0; 4]);
    }

    pub fn side(&mut self, is_peer: bool) -> &mut Side {
        if is_peer { &mut self.peer } else { &mut self.bots }
    }
}

impl Side {
    /// `wins` has each winner, and whose tile it won on.
    pub fn add_hand(&mut self, seat: usize, wins: &[(usize, usize)]) {
        self.hands += 1;
        self.won += u32::from(wins.iter().any(|&(winner, _)| winner == seat));
        self.dealt_in += u32::from(wins.iter().any(|&(winner, from)| from == seat && winner != seat));
    }

    pub fn add_place(&mut self, place: usize) {
        self.places.last_mut().expect("a seed has been started")[place] += 1;
    }

    /// One sample a seed: its games share their walls, so they are not independent.
    fn mean_places(&self) -> impl Iterator<Item = f64> {
        self.places.iter().map(|counts| {
            let total: u32 = counts.iter().zip(1..).map(|(count, place)| count * place).sum();
            f64::from(total) / f64::from(counts.iter().sum::<u32>())
        })
    }

    fn decision_at(&self, percentile: usize) -> Duration {
        let at = self.decisions.len() * percentile / 100;
        *self.decisions.clone().select_nth_unstable(at).1
    }
}

impl fmt::Display for Record {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { bots, peer } = self;
        let seeds = peer.places.len();
        let gaps = bots.mean_places().zip(peer.mean_places()).map(|(ours, theirs)| ours - theirs);
        let ratio = peer.decision_at(95).div_duration_f64(bots.decision_at(95));
        writeln!(formatter, "{seeds} seeds, {} games, {} hands", 4 * seeds, peer.hands)?;
        writeln!(formatter, "  three bots: {bots}\n  majiang-ai: {peer}")?;
        writeln!(formatter, "  a bot's mean place less majiang-ai's: {}", mean_and_standard_error(gaps))?;
        write!(formatter, "  a bot's time at the 95th percentile: 1/{ratio:.0} of majiang-ai's")
    }
}

impl fmt::Display for Side {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let percent = |count: u32, of: u32| 100.0 * f64::from(count) / f64::from(of);
        let counts = [0, 1, 2, 3].map(|place| self.places.iter().map(|counts| counts[place]).sum::<u32>());
        let shares = counts.map(|count| percent(count, counts.iter().sum()));
        let [won, dealt_in] = [self.won, self.dealt_in].map(|count| percent(count, self.hands));
        let [median, slow] = [50, 95].map(|percentile| self.decision_at(percentile));
        let (decisions, total) = (self.decisions.len(), self.decisions.iter().sum::<Duration>());
        let place = mean_and_standard_error(self.mean_places());
        writeln!(formatter, "mean place {place}, first to fourth {shares:.1?}%")?;
        writeln!(formatter, "    per player and hand: win {won:.1}%, deal-in {dealt_in:.1}%")?;
        write!(formatter, "    {decisions} decisions in {total:.1?} of CPU: ")?;
        write!(formatter, "median {median:.1?}, 95th percentile {slow:.1?}")
    }
}

fn mean_and_standard_error(samples: impl Iterator<Item = f64>) -> String {
    let samples: Vec<_> = samples.collect();
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let variance = samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{mean:.3} ± {:.3}", (variance / count).sqrt())
}
