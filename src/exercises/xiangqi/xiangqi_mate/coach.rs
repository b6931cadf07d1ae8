//! Playing a problem out: the defender's replies, and hints for the attacker.

use serde::{Deserialize, Serialize};

use crate::jobs::{Job, Progress, Worker};
use crate::xiangqi::mate::Search;
use crate::xiangqi::{Game, Move, Position};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Coach {
    position: Position,
    /// The attacker's moves still to come.
    pub left: u8,
    pub is_defending: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Advice {
    /// The longest defence.
    Reply(Move),
    /// A move that still mates in time.
    Hint(Move),
    /// The mate has slipped away.
    Escaped,
}

impl Coach {
    /// For the position on show in a mate of that length. `None` once the game is over.
    pub fn new(game: &Game, length: u8) -> Option<Self> {
        let left = usize::from(length).saturating_sub(game.shown().div_ceil(2)) as u8;
        let position = *game.position();
        position.has_move().then_some(Self { position, left, is_defending: game.shown() % 2 == 1 })
    }
}

impl Job for Coach {
    const WORKER: Worker = Worker::Solver;
    const NAME: &'static str = "xiangqi-coach";
    type Output = Advice;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Advice {
        let mut silent = |_| ();
        let mut search = Search::new(&mut silent);
        let advice = if self.is_defending {
            search.longest_defence(&self.position, self.left).map(|(reply, _)| Advice::Reply(reply))
        } else {
            (1..=self.left).find_map(|length| search.mating_move(&self.position, length)).map(Advice::Hint)
        };
        advice.unwrap_or(Advice::Escaped)
    }
}
