//! Counts move sequences, the standard test of a move generator.

use super::bits::points;
use super::{Move, Position};

impl Position {
    /// The number of legal move sequences of exactly that length.
    pub fn perft(&self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => self.move_count().into(),
            _ => {
                let mut total = 0;
                self.any_piece(|kind, from, targets| {
                    for to in points(targets) {
                        total += self.after_moving(kind, Move { from, to }).perft(depth - 1);
                    }
                    false
                });
                total
            }
        }
    }

    pub(super) fn move_count(&self) -> u32 {
        let mut count = 0;
        self.any_piece(|_, _, targets| {
            count += targets.count_ones();
            false
        });
        count
    }
}
