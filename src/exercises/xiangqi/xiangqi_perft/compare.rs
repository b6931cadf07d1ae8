//! Sets a student's own counts beside the right ones.

use super::{Counts, words};
use crate::i18n::Text;
use crate::input::{fold, for_form};
use crate::xiangqi::Move;

#[derive(Debug, PartialEq)]
pub enum Difference {
    Missing(Move),
    Illegal(Move),
    Repeated(Move),
    Count { play: Move, theirs: u64, right: u64 },
}

/// Reads every line that has an ICCS move and then a count. `None` if there is no such line.
pub fn compare(counts: &Counts, pasted: &str) -> Option<Vec<Difference>> {
    let pasted = fold(for_form(pasted));
    let read = |line: &str| {
        let mut words =
            line.split(|typed: char| !typed.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        Some((words.find_map(Move::from_iccs)?, words.next()?.parse::<u64>().ok()?))
    };
    let rows: Vec<_> = pasted.split(['\n', '\r']).filter_map(read).collect();
    let mut unseen = counts.by_first_move.clone();
    let mut differences = Vec::new();
    for &(play, theirs) in &rows {
        match unseen.iter().position(|(legal, _)| *legal == play).map(|index| unseen.remove(index)) {
            Some((_, right)) if right == theirs => {}
            Some((_, right)) => differences.push(Difference::Count { play, theirs, right }),
            None if counts.position.is_legal(play) => differences.push(Difference::Repeated(play)),
            None => differences.push(Difference::Illegal(play)),
        }
    }
    differences.extend(unseen.into_iter().map(|(play, _)| Difference::Missing(play)));
    (!rows.is_empty()).then_some(differences)
}

impl Difference {
    pub fn text(&self, counts: &Counts) -> Text {
        match *self {
            Self::Missing(play) => words::missing(play.iccs()),
            Self::Repeated(play) => words::repeated(play.iccs()),
            Self::Count { play, theirs, right } => words::differs(play.iccs(), theirs, right),
            Self::Illegal(play) => {
                let why = counts.position.piece(play.from).and_then(|_| counts.position.obstacle(play));
                words::illegal(play.iccs(), why.map_or(words::NO_PIECE.into(), |why| why.text()))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exercises::solve;
    use crate::exercises::xiangqi::xiangqi_perft::Perft;

    #[test]
    fn names_each_kind_of_difference() {
        let counts = solve::<Perft>("4k4/9/9/9/9/9/P8/9/9/3K5 w\n2", false).unwrap().1.answer;
        let play = |iccs| Move::from_iccs(iccs).unwrap();
        assert_eq!(compare(&counts, &counts.listing()), Some(Vec::new()));
        assert_eq!(compare(&counts, "Total: 4"), None);
        assert_eq!(
            compare(&counts, "1. D0D1 ３\r\nd0e0: 2\nd0d1 - 2\nTotal: 7").unwrap(),
            [
                Difference::Count { play: play("d0d1"), theirs: 3, right: 2 },
                Difference::Illegal(play("d0e0")),
                Difference::Repeated(play("d0d1")),
                Difference::Missing(play("a3a4")),
            ]
        );
    }
}
