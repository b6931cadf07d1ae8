//! Runs a program on one input or on many, and says what came of it.

use super::compare::{Compared, compare, trailing_spaces};
use super::plan::Plan;
use super::report::{Excerpt, Report, State, Trial};
use super::request::Phase;
use super::run::{End, Fault, FaultKind, Limits, Program, Run};
use super::shrink::{Attempt, shrink};
use super::{Answer, Breakdown, Case, Subject, USUAL_STEPS, words};
use crate::compiler::{Diagnostic, Severity};
use crate::i18n::Text;

/// Every student meets the same inputs, so a verdict can be repeated and discussed.
pub const SEED: u64 = 1;
/// Bytes of output allowed beyond twice the answer.
const SPARE_OUTPUT: usize = 256 << 10;
/// Bytes of output shown beyond the answer's length.
const SPARE_SHOWN: usize = 2000;

/// Without a `random_count`, the subject chooses how many random inputs to try.
pub async fn check(
    subject: &mut Subject,
    program: &mut impl Program,
    seed: u64,
    random_count: Option<usize>,
    report: &dyn Fn(Phase),
) -> Result<Report, Breakdown> {
    let random_count = random_count.unwrap_or(subject.range.usual_count());
    let Plan { fixed, random } = Plan::new(subject, seed, random_count).await?;
    let total = fixed.len() + random.len();
    let is_exhaustive = random.is_empty() && random_count > 0;
    let (mut faulty, mut spaced) = (None, None);
    for (done, case) in fixed.into_iter().chain(random).enumerate() {
        report(Phase::Trying { done, total });
        let trial = try_case(subject, program, &case).await?;
        if trial.state != State::Pass {
            let fails = |trial: &Trial| trial.state != State::Pass;
            let (trial, is_smallest) = smallest(subject, program, case, trial, fails, report).await?;
            let size = if is_smallest { words::SHRUNK } else { words::PARTLY_SHRUNK };
            return Ok(Report::of(trial, Text::sentences([words::failed_at(done + 1, total), size.into()])));
        }
        if !trial.faults.is_empty() {
            faulty.get_or_insert((case, trial));
        } else if trial.got.mark.is_some() {
            spaced.get_or_insert(trial);
        }
    }
    let mut warnings = Vec::new();
    if let Some((case, trial)) = faulty {
        let has_faults = |trial: &Trial| !trial.faults.is_empty();
        warnings.push(smallest(subject, program, case, trial, has_faults, report).await?.0);
    }
    warnings.extend(spaced);
    let summary = if is_exhaustive { words::passed_all(total) } else { words::passed(total) };
    Ok(Report { warnings, ..Report::new(State::Pass, summary) })
}

async fn smallest(
    subject: &mut Subject,
    program: &mut impl Program,
    mut case: Case,
    mut shown: Trial,
    is_bad: fn(&Trial) -> bool,
    report: &dyn Fn(Phase),
) -> Result<(Trial, bool), Breakdown> {
    let mut tried = 0;
    let attempt = async |subject: &Subject, simpler: &Case| {
        if program.is_worn_out() {
            return Ok(Attempt::GiveUp);
        }
        tried += 1;
        report(Phase::Shrinking { tried });
        let trial = try_case(subject, program, simpler).await?;
        if !is_bad(&trial) {
            return Ok(Attempt::Passes);
        }
        shown = trial;
        Ok(Attempt::StillFails)
    };
    let is_smallest = shrink(subject, &mut case, attempt).await?;
    Ok((shown, is_smallest))
}

pub async fn try_case(
    subject: &Subject,
    program: &mut impl Program,
    case: &Case,
) -> Result<Trial, Breakdown> {
    let Case { value, input, expected } = case;
    let run = program.run(input, limits(value.steps(), expected)).await?;
    Ok(judged(subject, input, expected, run, &|got| value.excuses(expected, got)))
}

/// An input that the student typed, which may lie outside the course's range.
pub async fn try_text(
    subject: &mut Subject,
    program: &mut impl Program,
    input: &str,
) -> Result<Report, Breakdown> {
    let (trial, remark) = match subject.read(input).await? {
        Some(case) => (try_case(subject, program, &Case { input: input.to_owned(), ..case }).await?, None),
        None => match subject.reference.answer(input).await? {
            Answer::Output(expected) => {
                let run = program.run(input, limits(10 * USUAL_STEPS, &expected)).await?;
                (judged(subject, input, &expected, run, &|_| false), Some(words::BEYOND_COURSE.into()))
            }
            Answer::NotValid(why) => {
                let run = program.run(input, limits(USUAL_STEPS, "")).await?;
                (unjudged(input, run), Some(words::no_answer(why)))
            }
        },
    };
    let outcome = match (trial.state, &trial.expected) {
        (State::Pass, Some(_)) => Some(words::RIGHT_HERE),
        (_, Some(_)) => Some(words::FAILS_HERE),
        (_, None) => None,
    };
    Ok(Report::of(trial, Text::sentences(outcome.map(Text::from).into_iter().chain(remark))))
}

pub fn limits(steps: u64, expected: &str) -> Limits {
    Limits { steps, output: SPARE_OUTPUT + 2 * expected.len() }
}

fn judged(
    subject: &Subject,
    input: &str,
    expected: &str,
    run: Run,
    is_excused: &dyn Fn(&str) -> bool,
) -> Trial {
    let Compared { got, difference } = compare(&*subject.comparison, &subject.prompts, input, expected, &run);
    let difference = difference.filter(|_| !is_excused(&got));
    // `void main()` exits with any status, so a status alone is no failure.
    let (state, explanation) = match (ending(&run), &difference) {
        (Some(ending), _) => (ending.0, Some(ending.1)),
        (None, None) => (State::Pass, None),
        (None, Some(_)) if run.end != End::Exited(0) && !run.errors.is_empty() => {
            (State::Crash, Some(words::COMPLAINED.into()))
        }
        (None, Some(_)) if got.trim().is_empty() => (State::Wrong, Some(words::SILENT.into())),
        (None, Some(difference)) => {
            let line = 1 + got[..difference.got.start].matches('\n').count();
            (State::Wrong, Some(words::differs_on_line(line)))
        }
    };
    let (wanted_mark, mut got_mark) =
        difference.map(|difference| (difference.expected, difference.got)).unzip();
    let mut explanations = Vec::from_iter(explanation);
    if state == State::Pass && !run.faults.is_empty() {
        explanations.push(words::RIGHT_BY_LUCK.into());
    } else if state == State::Pass {
        got_mark = trailing_spaces(&got);
        explanations.extend(got_mark.is_some().then(|| words::TRAILING_SPACES.into()));
    }
    Trial {
        state,
        input: input.to_owned(),
        expected: Some(Excerpt { text: expected.to_owned(), mark: wanted_mark }),
        got: excerpt(got, got_mark, expected.len() + SPARE_SHOWN),
        faults: run.faults.iter().map(fault).collect(),
        errors: run.errors,
        explanations,
    }
}

/// A run with no answer to compare it with.
pub fn unjudged(input: &str, run: Run) -> Trial {
    let (state, explanation) = ending(&run).unzip();
    Trial {
        state: state.unwrap_or(State::Pass),
        input: input.to_owned(),
        expected: None,
        got: excerpt(String::from_utf8_lossy(&run.output).into_owned(), None, 2 * SPARE_SHOWN),
        faults: run.faults.iter().map(fault).collect(),
        errors: run.errors,
        explanations: Vec::from_iter(explanation),
    }
}

fn excerpt(mut text: String, mark: Option<std::ops::Range<usize>>, most: usize) -> Excerpt {
    if text.len() <= most {
        return Excerpt { text, mark };
    }
    let end = (0..=most).rfind(|at| text.is_char_boundary(*at)).unwrap_or(0);
    text.replace_range(end.., "…\n");
    Excerpt { text, mark: mark.map(|mark| mark.start.min(end)..mark.end.min(end)) }
}

/// Why the program did not end by itself.
fn ending(run: &Run) -> Option<(State, Text)> {
    Some(match run.end {
        End::Exited(_) => return None,
        End::Signal(signal) => (State::Crash, words::signal(signal)),
        End::Trapped if run.faults.is_empty() => (State::Crash, words::TRAPPED.into()),
        End::Trapped => (State::Crash, words::STOPPED_BY_FAULT.into()),
        End::StackFull => (State::Crash, words::STACK_FULL.into()),
        End::TooDeep => (State::Crash, words::TOO_DEEP.into()),
        End::OutOfMemory => (State::Crash, words::OUT_OF_MEMORY.into()),
        End::TooSlow => (State::Timeout, words::TOO_SLOW.into()),
        End::TooMuchOutput => (State::Timeout, words::TOO_MUCH_OUTPUT.into()),
    })
}

fn fault(fault: &Fault) -> Diagnostic {
    let message = match fault.kind {
        FaultKind::Overflow => words::OVERFLOW,
        FaultKind::Shift => words::SHIFT,
        FaultKind::Index => words::INDEX,
        FaultKind::Division => words::DIVISION,
        FaultKind::Null => words::NULL,
        FaultKind::Pointer => words::POINTER,
        FaultKind::Length => words::LENGTH,
        FaultKind::Other => words::UNDEFINED,
    };
    Diagnostic::new(Severity::Error, message).at(fault.file.trim_start_matches("./"), fault.line)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::made_up;
    use crate::check::run::Scripted;

    #[test]
    fn an_exit_status_matters_only_with_a_complaint_and_a_wrong_answer() {
        let state = |output: fn(&str) -> String| {
            let mut program = Scripted(|input: &str| Run {
                end: End::Exited(1),
                errors: "Traceback".into(),
                ..Run::printing(output(input))
            });
            let mut subject = made_up::shouting("ant bee");
            pollster::block_on(check(&mut subject, &mut program, SEED, Some(40), &|_| ())).unwrap().state
        };
        assert_eq!(state(str::to_uppercase), State::Pass);
        assert_eq!(state(|_| String::new()), State::Crash);
    }
}
