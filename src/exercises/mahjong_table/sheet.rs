//! The score sheet. Every change of score has a row, so each column adds up to its total.

use serde::{Deserialize, Serialize};

use crate::mahjong::game::{Position, SEATS, Scores};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub start: Scores,
    /// A hand that has not been settled has no changes.
    pub rows: Vec<(Cause, Option<Scores>)>,
    pub totals: Scores,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    Hand(Position),
    /// Riichi sticks paid in the hand being played.
    HandSoFar,
    /// Those of a long log that have no rows of their own.
    LaterHands,
    /// First place takes those still on the table when the game ends.
    SticksLeft,
}

impl Sheet {
    pub fn new(start: Scores) -> Self {
        Self { start, rows: Vec::new(), totals: start }
    }

    /// With the scores after it, once it is settled.
    pub fn add_hand(&mut self, position: Position, scores: Option<Scores>) {
        let changes = scores.map(|scores| self.move_to(scores));
        self.rows.push((Cause::Hand(position), changes));
    }

    /// Adds a row only if a score has changed.
    pub fn add_change(&mut self, cause: Cause, scores: Scores) {
        if scores != self.totals {
            let changes = self.move_to(scores);
            self.rows.push((cause, Some(changes)));
        }
    }

    fn move_to(&mut self, scores: Scores) -> Scores {
        let before = std::mem::replace(&mut self.totals, scores);
        SEATS.map(|seat| scores[seat] - before[seat])
    }
}

#[cfg(test)]
impl Sheet {
    pub fn sums(&self) -> Scores {
        let changes = || self.rows.iter().filter_map(|(_, changes)| *changes);
        SEATS.map(|seat| self.start[seat] + changes().map(|changes| changes[seat]).sum::<i32>())
    }

    pub fn changes_by(&self, wanted: Cause) -> Option<Scores> {
        self.rows.iter().find(|(cause, _)| *cause == wanted)?.1
    }
}
