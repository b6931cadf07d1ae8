//! Lists Red's moves that give check. Each piece's candidate moves are tried on a copy of the board, in
//! the order of the output, and each gets a verdict.

pub mod check;
mod fine_print;
mod lesson;
mod listed;
pub mod picture;
mod signs;
#[cfg(test)]
mod tests;
pub mod words;

use crate::exercises::blurb::{Blurb, Level, Topic};
use crate::exercises::{Entry, Exercise, Guide, Trace, Untraced, catalogue};
use crate::i18n::{Text, phrase};
use crate::input::{Reader, Refusal, Transcript};
use crate::random::Rng;
use crate::xiangqi::format::{self, Format};
use crate::xiangqi::{Fault, Kind, Move, Obstacle, Piece, Point, Position, Setup, Side};

pub const ENTRY: Entry = Entry {
    slug: "xiangqi-checks",
    course: &catalogue::HOMEWORK,
    title: phrase!("Moves that give check", "象棋將軍", "象棋将军"),
};

pub const BLURB: Blurb = Blurb {
    summary: phrase!(
        "List every Red move that attacks Black's general.",
        "列出紅方所有能將軍的走法。",
        "列出红方所有能将军的走法。"
    ),
    skills: phrase!(
        "2-D arrays|validating input|simulation",
        "二維陣列|檢查輸入|模擬",
        "二维数组|校验输入|模拟"
    ),
    place: Some((Topic::Tables, Level::Hard)),
};

pub struct Checks;

pub struct Survey {
    pub setup: Setup,
    pub position: Result<Position, Vec<Fault>>,
    /// By code, origin and destination.
    pub trials: Vec<Trial>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Trial {
    pub piece: Piece,
    pub play: Move,
    pub verdict: Verdict,
    /// It gives check, of any sort, and Black has no answer.
    pub is_mate: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Refused(Obstacle),
    Quiet,
    /// It would be check on an empty board, but this is in the way.
    Falls(Obstacle),
    Check,
    /// The general steps out to face the other: illegal in play, but a check to the course's grader.
    Faces,
    /// The piece on this point gives the check, once the move has opened its way.
    Discovers(Point),
    /// The moved piece becomes the screen of the cannon on this point.
    Screens(Point),
}

pub enum Scene {
    Board,
    Piece(Point),
    /// An index into the trials.
    Trial(usize),
    Count,
}

impl Trial {
    pub fn is_listed(&self) -> bool {
        matches!(self.verdict, Verdict::Check | Verdict::Faces)
    }

    fn of(position: &Position, piece: Piece, play: Move) -> Self {
        let verdict = match position.obstacle(play) {
            Some(Obstacle::Facing) if piece.kind == Kind::General => Verdict::Faces,
            Some(obstacle) => Verdict::Refused(obstacle),
            None => legal_verdict(position, piece, play),
        };
        let gives_check = matches!(verdict, Verdict::Check | Verdict::Discovers(_) | Verdict::Screens(_));
        Self { piece, play, verdict, is_mate: gives_check && !position.after(play).has_move() }
    }
}

fn legal_verdict(position: &Position, piece: Piece, play: Move) -> Verdict {
    let after = position.after(play);
    let attack_from = |from| Move { from, to: after.general(Side::Black) };
    let checkers = after.checkers(Side::Black);
    if checkers.contains(&(play.to, piece)) {
        return Verdict::Check;
    }
    match checkers.first() {
        Some(&(from, _))
            if attack_from(from).path().contains(&play.to) && position.piece(play.to).is_none() =>
        {
            Verdict::Screens(from)
        }
        Some(&(from, _)) => Verdict::Discovers(from),
        None => match after.obstacle_on_the_way(piece, attack_from(play.to)) {
            Some(Obstacle::Shape(_) | Obstacle::Palace | Obstacle::River) | None => Verdict::Quiet,
            Some(obstacle) => Verdict::Falls(obstacle),
        },
    }
}

/// The course promises that neither side does, and takes facing generals for a check.
fn starts_in_check(position: &Result<Position, Vec<Fault>>) -> bool {
    match position {
        Ok(position) => position.is_check(),
        Err(faults) => {
            faults.iter().all(|fault| matches!(fault, Fault::GeneralsFace(_) | Fault::CheckOutOfTurn(..)))
        }
    }
}

impl Survey {
    /// The moves of the output.
    pub fn listed(&self) -> impl Iterator<Item = &Trial> {
        self.trials.iter().filter(|trial| trial.is_listed())
    }

    /// Moves after which the moved piece attacks Black's general, but Red's own is exposed or faces it. The
    /// handout does not say whether they count.
    pub fn risky(&self) -> impl Iterator<Item = &Trial> {
        self.trials.iter().filter(|trial| {
            let (Verdict::Refused(Obstacle::Exposed(..) | Obstacle::Facing), Ok(position)) =
                (trial.verdict, &self.position)
            else {
                return false;
            };
            let after = position.after(trial.play);
            let attack = Move { from: trial.play.to, to: after.general(Side::Black) };
            match trial.piece.kind {
                Kind::General => {
                    attack.from.column() == attack.to.column() && after.passed(attack).is_empty()
                }
                _ => after.obstacle_on_the_way(trial.piece, attack).is_none(),
            }
        })
    }

    /// Checks in real play that the course leaves out.
    pub fn indirect(&self) -> impl Iterator<Item = &Trial> {
        self.trials
            .iter()
            .filter(|trial| matches!(trial.verdict, Verdict::Discovers(_) | Verdict::Screens(_)))
    }
}

impl Exercise for Checks {
    const ENTRY: &'static Entry = &ENTRY;
    const GUIDE: &'static Guide = &words::GUIDE;
    const TRANSCRIPT: Transcript = Transcript { prompts: &[], answer_starts: &["%d) Move"] };

    type Input = Setup;
    type Answer = Survey;
    type Scene = Scene;

    fn parse(reader: &mut Reader) -> Result<Setup, Refusal> {
        let (setup, _) = format::read_whole(reader)?;
        if setup.mover == Side::Black {
            reader.note(words::RED_MOVES_ANYWAY);
        }
        Ok(Setup { mover: Side::Red, ..setup })
    }

    fn solve(setup: Setup, trace: &mut impl Trace<Scene>) -> Survey {
        let mut survey = Survey { position: Position::new(&setup), setup, trials: Vec::new() };
        trace.milestone(|| (lesson::validates(&survey), Scene::Board));
        let Ok(position) = survey.position else { return survey };
        for piece in Kind::ALL.map(|kind| kind.of(Side::Red)) {
            for from in survey.setup.points_of(piece) {
                let trials: Vec<_> = position
                    .candidates(from)
                    .into_iter()
                    .map(|play| Trial::of(&position, piece, play))
                    .collect();
                trace.step(|| (lesson::picks(&survey, piece, from, &trials), Scene::Piece(from)));
                for trial in trials {
                    survey.trials.push(trial);
                    trace.step(|| (lesson::tries(&survey, &trial), Scene::Trial(survey.trials.len() - 1)));
                }
            }
        }
        trace.milestone(|| (lesson::counts(&survey), Scene::Count));
        survey
    }

    fn print(survey: &Survey) -> String {
        if survey.position.is_err() {
            return "-1\n".to_owned();
        }
        let lines: String =
            survey.listed().zip(1..).map(|(trial, number)| line(number, trial) + "\n").collect();
        format!("{lines}{}\n", survey.listed().count())
    }

    fn random(rng: &mut Rng) -> String {
        loop {
            let others = 8 + rng.below(8);
            let survey = Self::solve(Setup::random(rng, others), &mut Untraced);
            if survey.listed().count() >= 2 && !starts_in_check(&survey.position) {
                return Format::Grid.write(&survey.setup);
            }
        }
    }

    fn remarks(survey: &Survey) -> Vec<Text> {
        let mut remarks = match &survey.position {
            Err(faults) => vec![words::invalid(faults[0].text(), faults.len())],
            Ok(_) if survey.listed().any(|trial| trial.verdict == Verdict::Faces) => {
                vec![words::COURSE_RULE.into()]
            }
            Ok(_) => Vec::new(),
        };
        remarks.extend(starts_in_check(&survey.position).then(|| words::STARTS_IN_CHECK.into()));
        remarks
    }
}

fn line(number: usize, Trial { piece, play, .. }: &Trial) -> String {
    format!("{number}) Move {} from {} to {}", piece.kind.name(), play.from, play.to)
}
