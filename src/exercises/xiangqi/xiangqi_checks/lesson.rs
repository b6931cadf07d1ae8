//! The steps of the search for checks, in words.

use super::{Survey, Trial, Verdict, words};
use crate::exercises::{Question, Step};
use crate::xiangqi::words::refused;
use crate::xiangqi::{Obstacle, Piece, Point};

pub fn validates(survey: &Survey) -> Step {
    match &survey.position {
        Ok(_) => Step::new(words::VALID).code("count = 0").var("count", 0),
        Err(faults) => Step::new(words::invalid(faults[0].text(), faults.len())).code("return -1"),
    }
}

pub fn picks(survey: &Survey, piece: Piece, from: Point, trials: &[Trial]) -> Step {
    let first_check = trials.iter().find(|trial| trial.is_listed());
    let question = first_check.map(|trial| Question::typed(words::ask_point(piece, from), trial.play.to));
    let step = Step::new(words::picks(piece, from, trials.len())).code("for piece").ask(question);
    step.var("piece", piece).var("from", from).var("count", survey.listed().count())
}

/// `trial` is the last one in the survey so far.
pub fn tries(survey: &Survey, trial: &Trial) -> Step {
    let Trial { piece, play, verdict, .. } = *trial;
    let count = survey.listed().count();
    let (say, code) = match verdict {
        Verdict::Refused(why @ (Obstacle::Exposed(..) | Obstacle::Facing)) => {
            (refused(piece, play.to, why.text()), "if unsafe(")
        }
        Verdict::Refused(why) => (refused(piece, play.to, why.text()), "if blocked("),
        Verdict::Quiet => (words::quiet(piece, play.to), "if attacks("),
        Verdict::Falls(why) => (words::falls(piece, play.to, why.text()), "if attacks("),
        Verdict::Discovers(by) => (words::discovers(piece, play.to, by), "if attacks("),
        Verdict::Screens(by) => (words::screens(piece, play.to, by), "if attacks("),
        Verdict::Check => (words::checks(piece, play.to, count), "print("),
        Verdict::Faces => (words::faces(play.to, count), "print("),
    };
    let step = Step::new(say).code(code).ask(question(trial));
    step.var("piece", piece).var("from", play.from).var("to", play.to).var("count", count)
}

/// Asked where the rules have something to teach.
fn question(trial: &Trial) -> Option<Question> {
    let answer = match trial.verdict {
        Verdict::Quiet | Verdict::Refused(Obstacle::OwnPiece(_)) => return None,
        Verdict::Check | Verdict::Faces => words::LISTED,
        Verdict::Refused(_) => words::NOT_ALLOWED,
        Verdict::Falls(_) | Verdict::Discovers(_) | Verdict::Screens(_) => words::NOT_LISTED,
    };
    let prompt = words::ask_verdict(trial.piece, trial.play.from, trial.play.to);
    Some(Question::choice(prompt, [words::LISTED, words::NOT_LISTED, words::NOT_ALLOWED], answer))
}

pub fn counts(survey: &Survey) -> Step {
    let count = survey.listed().count();
    let question = Question::typed(words::ASK_COUNT, count);
    Step::new(words::counts(count)).code("return count").var("count", count).ask(question)
}
