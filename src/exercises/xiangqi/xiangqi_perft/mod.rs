//! Counts the legal move sequences of one length, first move by first move.

pub mod compare;
pub mod pasted;
pub mod words;

use serde::{Deserialize, Serialize};

use super::read_task;
use crate::exercises::blurb::Blurb;
use crate::exercises::{Entry, Exercise, Guide, Trace, Wire, catalogue};
use crate::i18n::phrase;
use crate::input::{Reader, Refusal};
use crate::jobs::Progress;
use crate::random::Rng;
use crate::xiangqi::format::Format;
use crate::xiangqi::{Move, Position, Setup};

pub const ENTRY: Entry = Entry {
    slug: "xiangqi-perft",
    course: &catalogue::TOOLS,
    title: phrase!("Xiangqi move counter", "象棋走法計數", "象棋走法计数"),
};

pub const BLURB: Blurb = Blurb {
    summary: phrase!(
        "Count move sequences (perft) to debug a move generator.",
        "計算走法序列數（perft），為走法產生器除錯。",
        "统计走法序列数（perft），调试走法生成器。"
    ),
    skills: phrase!("recursion|debugging", "遞迴|除錯", "递归|调试"),
    place: None,
};

pub const DEEPEST: u8 = 7;

pub struct Perft;

#[derive(Serialize, Deserialize)]
pub struct Counts {
    pub position: Position,
    pub depth: u8,
    /// In the order of their ICCS names. Empty at depth 0.
    pub by_first_move: Vec<(Move, u64)>,
}

impl Counts {
    pub fn total(&self) -> u64 {
        if self.depth == 0 { 1 } else { self.by_first_move.iter().map(|(_, count)| count).sum() }
    }

    /// A line `h2e2: 45` for each first move, as engines print them.
    pub fn listing(&self) -> String {
        self.by_first_move.iter().map(|(play, count)| format!("{}: {count}\n", play.iccs())).collect()
    }
}

impl Exercise for Perft {
    const ENTRY: &'static Entry = &ENTRY;
    const GUIDE: &'static Guide = &words::GUIDE;
    const WIRE: Option<Wire<Self>> = Some(Wire::SERDE);

    type Input = (Position, u8);
    type Answer = Counts;
    type Scene = ();

    fn parse(reader: &mut Reader) -> Result<Self::Input, Refusal> {
        read_task(reader, words::THE_DEPTH, 0..=DEEPEST)
    }

    fn solve((position, depth): Self::Input, trace: &mut impl Trace<()>) -> Counts {
        // The library's sort would add over 1 kB to the download, for some dozens of moves.
        let mut moves = Vec::<Move>::new();
        for play in position.moves().into_iter().filter(|_| depth > 0) {
            moves.insert(moves.partition_point(|known| known.iccs() < play.iccs()), play);
        }
        let mut counts = Counts { position, depth, by_first_move: Vec::new() };
        for (done, &play) in moves.iter().enumerate() {
            let mut report = |permille: usize| {
                trace.progress(|| Progress {
                    permille: Some(((1000 * done + permille) / moves.len()) as u16),
                    say: words::counting(play.iccs(), done + 1, moves.len()),
                });
            };
            counts.by_first_move.push((play, count(&position.after(play), depth - 1, &mut report)));
        }
        counts
    }

    fn print(counts: &Counts) -> String {
        format!("{}\n", counts.total())
    }

    fn random(rng: &mut Rng) -> String {
        let others = 2 + rng.below(12);
        format!("{}{}\n", Format::Fen.write(&Setup::random(rng, others)), rng.range(1..=2))
    }

    fn is_slow((_, depth): &Self::Input) -> bool {
        *depth > 3
    }
}

/// Reports thousandths done, about as often as a count of depth 5 takes.
fn count(position: &Position, depth: u8, report: &mut dyn FnMut(usize)) -> u64 {
    if depth < 6 {
        if depth >= 4 {
            report(0);
        }
        return position.perft(depth);
    }
    let moves = position.moves();
    let counted = moves.iter().enumerate().map(|(done, play)| {
        report(1000 * done / moves.len());
        position.after(*play).perft(depth - 1)
    });
    counted.sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exercises::{contract, solve};

    #[test]
    fn keeps_the_contract() {
        contract::holds::<Perft>();
    }

    #[test]
    fn first_moves_are_listed_as_engines_list_them() {
        let counts = solve::<Perft>("4k4/9/9/9/9/9/9/9/9/3K5 w\n2", false).unwrap().1.answer;
        assert_eq!(counts.listing(), "d0d1: 2\n");
    }

    #[test]
    fn a_deep_count_reports_progress_and_gives_the_same_total() {
        let position = solve::<Perft>("4k4/9/9/9/9/9/P8/9/9/3K5 w\n0", false).unwrap().1.answer.position;
        let mut reports = Vec::new();
        assert_eq!(count(&position, 6, &mut |permille| reports.push(permille)), position.perft(6));
        assert_eq!(reports, [0, 500]);
    }
}
