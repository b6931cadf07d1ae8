//! The shortest forced mate, every first move that gives it, and the line that follows each.

pub mod coach;
pub mod problems;
#[cfg(test)]
mod tests;
pub mod words;

use serde::{Deserialize, Serialize};

use super::read_task;
use crate::exercises::blurb::Blurb;
use crate::exercises::{Entry, Exercise, Guide, Question, Step, Trace, Wire, catalogue, spaced};
use crate::i18n::{Text, phrase};
use crate::input::{Reader, Refusal, Transcript};
use crate::jobs::Progress;
use crate::random::Rng;
use crate::xiangqi::format::Format;
use crate::xiangqi::mate::{LONGEST, Search, Status};
use crate::xiangqi::{Game, Move, Position};

pub const ENTRY: Entry = Entry {
    slug: "xiangqi-mate",
    course: &catalogue::TOOLS,
    title: phrase!("Xiangqi mate solver", "象棋殺局求解", "象棋杀局求解"),
};

pub const BLURB: Blurb = Blurb {
    summary: phrase!(
        "Find the shortest forced mate, or play a problem out.",
        "找出最短的必勝殺法，或親自破解排局。",
        "找出最短的必胜杀法，或亲自破解排局。"
    ),
    skills: phrase!("recursion|game trees", "遞迴|賽局樹", "递归|博弈树"),
    place: None,
};

pub struct MateSolver;

#[derive(Serialize, Deserialize)]
pub struct Outcome {
    pub position: Position,
    pub limit: u8,
    /// One for each key, against the longest defence. The first is the main line.
    pub lines: Vec<Vec<Move>>,
}

impl Outcome {
    /// How many moves the mate takes, if there is one.
    pub fn length(&self) -> Option<u8> {
        self.lines.first().map(|line| line.len().div_ceil(2) as u8)
    }

    pub fn main_line(&self) -> Game {
        Game::new(self.position, self.lines.first().into_iter().flatten().copied())
    }

    pub fn summary(&self) -> Text {
        match self.length() {
            Some(length) => words::mates_in(self.position.mover(), length, self.lines.len()),
            None => words::no_mate(self.position.mover(), self.limit),
        }
    }
}

impl Exercise for MateSolver {
    const ENTRY: &'static Entry = &ENTRY;
    const GUIDE: &'static Guide = &words::GUIDE;
    const TRANSCRIPT: Transcript = Transcript { prompts: &[], answer_starts: &["Mate in", "No mate"] };
    const WIRE: Option<Wire<Self>> = Some(Wire::SERDE);
    const ALWAYS_SLOW: bool = true;

    type Input = (Position, u8);
    type Answer = Outcome;
    /// How many half-moves of the main line have been played.
    type Scene = usize;

    fn parse(reader: &mut Reader) -> Result<Self::Input, Refusal> {
        read_task(reader, words::LIMIT, 1..=LONGEST)
    }

    fn solve((position, limit): Self::Input, trace: &mut impl Trace<usize>) -> Outcome {
        let mut report = |status| trace.progress(|| progress(status));
        let mut search = Search::new(&mut report);
        let lines = search.shortest(&position, limit).map_or(Vec::new(), |mate| {
            mate.keys.iter().map(|key| search.line(&position, *key, mate.length)).collect()
        });
        let outcome = Outcome { position, limit, lines };
        if trace.is_on() {
            teach(&outcome, trace);
        }
        outcome
    }

    fn print(outcome: &Outcome) -> String {
        match outcome.length() {
            Some(length) => {
                format!("Mate in {length}\n{}\n", spaced(outcome.lines.iter().map(|line| line[0].iccs())))
            }
            None => format!("No mate within {}\n", outcome.limit),
        }
    }

    /// One of the problems, maybe mirrored or with its colours swapped.
    fn random(rng: &mut Rng) -> String {
        let problem = rng.pick(problems::PROBLEMS);
        let setup = if rng.one_in(2) { problem.setup().mirrored() } else { problem.setup() };
        let setup = if rng.one_in(4) { setup.colours_swapped() } else { setup };
        format!("{}{}\n", Format::Fen.write(&setup), problem.length)
    }
}

fn progress(Status { depth, first_moves_done, first_moves, positions }: Status) -> Progress {
    Progress {
        permille: (1000 * first_moves_done).checked_div(first_moves).map(|permille| permille as u16),
        say: words::searching(depth, first_moves_done + 1, first_moves, positions / 1000),
    }
}

/// Kept out of line, so that a browser need not compile it for an answer alone.
#[inline(never)]
fn teach(outcome: &Outcome, trace: &mut impl Trace<usize>) {
    trace.milestone(|| (Step::new(outcome.summary()), 0));
    for ply in 0..outcome.lines.first().map_or(0, Vec::len) {
        trace.milestone(|| (step(outcome.main_line(), ply), ply + 1));
    }
}

/// The step in which the line's move number `ply`, from 0, is made.
fn step(line: Game, ply: usize) -> Step {
    let (play @ Move { from, to }, left) = (line.moves()[ply], (line.moves().len() - ply) / 2);
    let before = *line.clone().showing(ply).position();
    let (after, piece) = (before.after(play), before.setup().describe(from));
    let replies = after.moves().len();
    let say = match (ply % 2, replies) {
        (0, 0) => Text::sentences([words::goes(&piece, from, to), line.state()]),
        (0, _) if after.is_check() => words::checks(&piece, from, to, after.mover(), replies),
        (0, _) => words::waits(&piece, from, to, after.mover(), replies),
        _ if before.moves().len() == 1 => words::forced(&piece, from, to),
        _ => words::holds_out(&piece, from, to, left),
    };
    let question = ply.is_multiple_of(2).then(|| Question::typed(words::ask_point(&piece, from), to));
    Step::new(say).var("move", play.iccs()).var("replies", replies).var("mate_in", left).ask(question)
}
