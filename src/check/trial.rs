//! What one run comes to.

use super::compare::{Compared, compare, has_same_content, trailing_spaces};
use super::report::{Excerpt, State, Trial, boundary};
use super::run::{End, Limits, Run};
use super::{Subject, words};
use crate::compiler::{Fault, FaultKind};
use crate::i18n::Text;

/// Bytes of output allowed beyond twice the answer.
const SPARE_OUTPUT: usize = 256 << 10;

/// Bytes of output shown beyond the answer's length. A little of an endless one is enough.
fn spare_shown(end: End) -> usize {
    if end == End::TooMuchOutput { 1000 } else { 8000 }
}

pub fn limits(steps: u64, expected: &str) -> Limits {
    Limits { steps, output: SPARE_OUTPUT + 2 * expected.len() }
}

/// `is_excused` says whether an output is an error message that will do in place of the answer.
pub fn judged(
    subject: &Subject,
    input: &str,
    expected: &str,
    run: Run,
    is_excused: &dyn Fn(&str) -> bool,
) -> Trial {
    let rule = &*subject.comparison;
    let Compared { reading, difference } = compare(rule, &subject.prompts, input, expected, &run);
    // An answer is never taken for a prompt and so excused.
    let is_refusal = difference.is_some() && is_excused(&reading.printed) && is_excused(&reading.answer);
    let mut difference = difference.filter(|_| !is_refusal);
    // `void main()` exits with any status, so a status alone is no failure.
    let complains = run.end != End::Exited(0) && !run.errors.is_empty();
    let most_shown = expected.len() + spare_shown(run.end);
    let mut trial = unjudged(input, run);
    let explanation = match &difference {
        _ if trial.state != State::Pass => None,
        Some(difference) => {
            trial.state = if complains { State::Crash } else { State::Wrong };
            let start = reading.in_printed(difference.got.clone()).start;
            Some(match () {
                () if complains => words::COMPLAINED.into(),
                () if reading.answer.trim().is_empty() => words::SILENT.into(),
                () => words::differs_on_line(1 + reading.printed[..start].matches('\n').count()),
            })
        }
        None if !trial.faults.is_empty() => Some(words::RIGHT_BY_LUCK.into()),
        None if is_refusal => None,
        None => {
            let remark = rule.remark(input, expected, &reading.answer);
            let (text, place) = remark.or_else(|| trailing_spaces(&reading.answer)).unzip();
            difference = place;
            text
        }
    };
    trial.explanations.extend(explanation);
    let is_slip = trial.state == State::Wrong && has_same_content(rule, expected, &reading.answer);
    trial.explanations.extend(is_slip.then(|| words::LAYOUT_DIFFERS.into()));
    let wanted_mark = difference.as_ref().map(|difference| difference.expected.clone());
    let wanted_mark = wanted_mark.filter(|mark| trial.state != State::Pass || !mark.is_empty());
    let mark = difference.map(|difference| reading.in_printed(difference.got));
    let got = Excerpt { text: reading.printed, mark, prompts: reading.prompts };
    Trial {
        expected: Some(Excerpt { text: expected.to_owned(), mark: wanted_mark, prompts: Vec::new() }),
        got: shortened(got, most_shown),
        ..trial
    }
}

/// A run with no answer to compare it with.
pub fn unjudged(input: &str, run: Run) -> Trial {
    let (state, explanation) = ending(run.end).unzip();
    let got = Excerpt { text: String::from_utf8_lossy(&run.output).into_owned(), ..Excerpt::default() };
    let mut trial = Trial {
        state: state.unwrap_or(State::Pass),
        input: input.to_owned(),
        part: None,
        expected: None,
        got: shortened(got, spare_shown(run.end)),
        errors: run.errors,
        explanations: Vec::from_iter(explanation),
        faults: run.faults,
        stopped_at: run.stopped_at,
    };
    if matches!(run.end, End::Endless | End::TooMuchOutput | End::TooMuchMemory) {
        blame_loop(&mut trial);
    }
    trial
}

/// The loop in which the program was stopped has no end.
pub fn blame_loop(trial: &mut Trial) {
    trial
        .faults
        .extend(trial.stopped_at.take().map(|diagnostic| Fault { kind: FaultKind::Loop, diagnostic }));
}

fn shortened(mut excerpt: Excerpt, most: usize) -> Excerpt {
    if excerpt.text.len() <= most {
        return excerpt;
    }
    let end = boundary(&excerpt.text, most);
    excerpt.text.replace_range(end.., "…\n");
    excerpt.prompts.retain(|prompt| prompt.start < end);
    for span in excerpt.mark.iter_mut().chain(&mut excerpt.prompts) {
        *span = span.start.min(end)..span.end.min(end);
    }
    excerpt
}

/// Why the program did not end by itself.
fn ending(end: End) -> Option<(State, Text)> {
    Some(match end {
        End::Exited(_) => return None,
        End::Signal(signal) => (State::Crash, words::signal(signal)),
        End::Faulted | End::Trapped | End::TooDeep | End::Threw => (State::Crash, words::CRASHED.into()),
        End::StackFull => (State::Crash, words::STACK_FULL.into()),
        End::TooMuchMemory => (State::Crash, words::TOO_MUCH_MEMORY.into()),
        End::TooMuchOutput => (State::Timeout, words::TOO_MUCH_OUTPUT.into()),
        End::Endless => (State::Timeout, words::ENDLESS.into()),
        End::TooSlow => (State::Timeout, words::UNFINISHED.into()),
    })
}
