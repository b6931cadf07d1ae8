//! Counts move sequences, the standard test of a move generator.

mod disturbance;
mod replies;

use replies::Replies;

use super::bits::points;
use super::{Move, Position};

impl Position {
    /// The number of legal move sequences of exactly that length.
    pub fn perft(&self, depth: u8) -> u64 {
        let mut total = 0;
        match depth {
            0 => total = 1,
            1 => total = self.move_count().into(),
            // A page counts only to depth 3 itself, and is better off without the code.
            2 if !cfg!(feature = "pages") => {
                let replies = Replies::new(self);
                self.for_each_piece(&mut |kind, from, targets| {
                    total += u64::from(replies.after(kind, from, targets));
                });
            }
            _ => self.for_each_piece(&mut |kind, from, targets| {
                for to in points(targets) {
                    total += self.after_moving(kind, Move { from, to }).perft(depth - 1);
                }
            }),
        }
        total
    }

    #[inline(never)]
    pub(super) fn move_count(&self) -> u32 {
        let mut count = 0;
        self.any_piece(|_, _, targets| {
            count += targets.count_ones();
            false
        });
        count
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;
    use crate::testing::for_all;
    use crate::xiangqi::Setup;
    use crate::xiangqi::bits::bit;

    #[test]
    fn replies_counted_by_what_changes_agree_with_those_generated_afresh() {
        for_all(300, (0..u64::MAX, 0..31_usize), |(seed, pieces)| {
            let mut rng = Rng::new(seed);
            let mut position = Position::new(&Setup::random(&mut rng, pieces)).unwrap();
            for _ in 0..30 {
                let (replies, moves) = (Replies::new(&position), position.moves());
                let afresh = |play: &Move| position.after(*play).moves().len() as u32;
                for play in &moves {
                    let counted = replies.after(position.kind_on(play.from), play.from, bit(play.to));
                    assert_eq!(counted, afresh(play), "{} in {position:?}", play.iccs());
                }
                assert_eq!(position.perft(2), moves.iter().map(afresh).map(u64::from).sum::<u64>());
                if moves.is_empty() {
                    break;
                }
                position = position.after(*rng.pick(&moves));
            }
        });
    }
}
