//! Runs a program on one input or on many, and says what came of it.

use super::compare::{Comparison, compare, trailing_spaces};
use super::plan::Plan;
use super::report::{Diagnostic, Excerpt, Report, Severity, State, Trial};
use super::run::{End, Fault, FaultKind, Limits, Program, Run};
use super::shrink::{Attempt, shrink};
use super::subjects::{Case, Subject, USUAL_STEPS};
use super::task::Task;
use super::words;
use crate::exercises::registry;
use crate::i18n::Text;
use crate::input::Transcript;
use crate::jobs::Progress;

/// Every student meets the same inputs, so a verdict can be repeated and discussed.
pub const SEED: u64 = 1;
/// Bytes of output allowed beyond twice the answer.
const SPARE_OUTPUT: usize = 256 << 10;
/// Bytes of output shown beyond the answer's length.
const SPARE_SHOWN: usize = 2000;

pub fn check(
    subject: &dyn Subject,
    program: &mut dyn Program,
    (seed, random_count): (u64, usize),
    report: &mut dyn FnMut(Progress),
) -> Report {
    let Plan { fixed, random } = Plan::new(subject, seed, random_count);
    let total = fixed.len() + random.len();
    let is_exhaustive = random.is_empty() && random_count > 0;
    let (mut faulty, mut spaced) = (None, None);
    for (done, case) in fixed.into_iter().chain(random).enumerate() {
        report(Progress {
            permille: Some((1000 * done / total) as u16),
            say: words::trying(done + 1, total),
        });
        let trial = try_case(subject, program, &case);
        if trial.state != State::Pass {
            let (trial, is_smallest) =
                smallest(subject, program, case, trial, |trial| trial.state != State::Pass, report);
            let size = if is_smallest { words::SHRUNK } else { words::PARTLY_SHRUNK };
            let summary = Text::sentences([words::failed_at(done + 1, total), size.into()]);
            return Report { state: trial.state, trial: Some(trial), ..Report::new(State::Wrong, summary) };
        }
        if !trial.faults.is_empty() {
            faulty.get_or_insert((case, trial));
        } else if trial.got.mark.is_some() {
            spaced.get_or_insert(trial);
        }
    }
    let faulty = faulty.map(|(case, trial)| {
        smallest(subject, program, case, trial, |trial| !trial.faults.is_empty(), report).0
    });
    let summary = if is_exhaustive { words::passed_all(total) } else { words::passed(total) };
    Report { warnings: faulty.into_iter().chain(spaced).collect(), ..Report::new(State::Pass, summary) }
}

fn smallest(
    subject: &dyn Subject,
    program: &mut dyn Program,
    mut case: Case,
    mut shown: Trial,
    is_bad: fn(&Trial) -> bool,
    report: &mut dyn FnMut(Progress),
) -> (Trial, bool) {
    let mut tried = 0;
    let is_smallest = shrink(subject, &mut case, |simpler| {
        if program.is_worn_out() {
            return Attempt::GiveUp;
        }
        tried += 1;
        report(Progress { permille: None, say: words::shrinking(tried) });
        let trial = try_case(subject, program, simpler);
        if !is_bad(&trial) {
            return Attempt::Passes;
        }
        shown = trial;
        Attempt::StillFails
    });
    (shown, is_smallest)
}

pub fn try_case(subject: &dyn Subject, program: &mut dyn Program, case: &Case) -> Trial {
    let is_error = subject.is_error(&case.rows, &case.expected);
    let run = program.run(&case.input, limits(subject.steps(&case.rows), &case.expected));
    judged(subject.slug(), &case.input, &case.expected, run, |got| is_error && !subject.gives_answer(got))
}

/// An input that the student typed, which may lie outside the course's range.
pub fn try_text(subject: &dyn Subject, program: &mut dyn Program, input: &str) -> Report {
    let case = subject.read(input).and_then(|rows| Case::new(subject, rows));
    let answer = registry::find(subject.slug()).map(|solver| solver.output(input));
    let (trial, remark) = match (case, answer) {
        (Some(case), _) => (try_case(subject, program, &Case { input: input.to_owned(), ..case }), None),
        (None, Some(Ok(expected))) => {
            let run = program.run(input, limits(10 * USUAL_STEPS, &expected));
            (judged(subject.slug(), input, &expected, run, |_| false), Some(words::BEYOND_COURSE.into()))
        }
        (None, refused) => {
            let trial = unjudged(input, program.run(input, limits(USUAL_STEPS, "")));
            (trial, refused.and_then(Result::err).map(|refusal| words::no_answer(refusal.text())))
        }
    };
    let outcome = match (trial.state, &trial.expected) {
        (State::Pass, Some(_)) => Some(words::RIGHT_HERE),
        (_, Some(_)) => Some(words::FAILS_HERE),
        (_, None) => None,
    };
    let summary = Text::sentences(outcome.map(Text::from).into_iter().chain(remark));
    Report { state: trial.state, trial: Some(trial), ..Report::new(State::Pass, summary) }
}

pub fn limits(steps: u64, expected: &str) -> Limits {
    Limits { steps, output: SPARE_OUTPUT + 2 * expected.len() }
}

fn judged(slug: &str, input: &str, expected: &str, run: Run, is_excused: impl Fn(&str) -> bool) -> Trial {
    let transcript = registry::find(slug).map_or(Transcript::NONE, |solver| solver.transcript);
    let rule = Task::find(slug).and_then(|task| task.rule).expect("every subject has a rule");
    let Comparison { got, difference } = compare(rule, transcript, input, expected, &run);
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
    use crate::check::subjects;

    /// A program that is a function of the input and the right answer.
    struct Fake<F>(&'static str, F);

    impl<F: Fn(&str, String) -> Run> Program for Fake<F> {
        fn run(&mut self, input: &str, _: Limits) -> Run {
            self.1(input, crate::run(self.0, input).unwrap())
        }

        fn is_worn_out(&self) -> bool {
            false
        }
    }

    fn printing(text: impl Into<Vec<u8>>) -> Run {
        Run { output: text.into(), ..Run::default() }
    }

    fn checked(slug: &'static str, program: impl Fn(&str, String) -> Run) -> Report {
        check(subjects::find(slug).unwrap(), &mut Fake(slug, program), (SEED, 40), &mut |_| ())
    }

    #[test]
    fn the_right_answer_passes_and_silence_does_not() {
        for subject in subjects::all() {
            let report = checked(subject.slug(), |_, answer| printing(answer));
            assert_eq!((report.state, report.warnings), (State::Pass, vec![]), "{}", subject.slug());
            assert_eq!(
                checked(subject.slug(), |_, _| printing("")).state,
                State::Wrong,
                "{}",
                subject.slug()
            );
        }
    }

    #[test]
    fn an_error_may_be_reported_in_any_words_but_not_answered() {
        for (slug, error, answer) in
            [("xiangqi-checks", "-1", "0"), ("riichi-yaku", "Unreasonable", "No Yaku")]
        {
            let instead = |text: &'static str| {
                move |_: &str, right: String| {
                    printing(if right.contains(error) { text.into() } else { right })
                }
            };
            assert_eq!(checked(slug, instead("Bad input!")).state, State::Pass);
            assert_eq!(checked(slug, instead(answer)).state, State::Wrong);
        }
    }

    #[test]
    fn trailing_spaces_and_harmless_faults_only_warn() {
        let report = checked("parity-sort", |input, answer| {
            let fault = Fault { kind: FaultKind::Index, file: "main.c".into(), line: 7 };
            Run {
                faults: Vec::from_iter(input.contains('-').then_some(fault)),
                ..printing(answer.replace('\n', " \n"))
            }
        });
        assert_eq!(report.state, State::Pass);
        assert_eq!(report.warnings[0].input, "-1\n");
        assert_eq!(report.warnings[0].faults[0].place, Some(("main.c".into(), 7)));
        assert_eq!(report.warnings[1].got.mark, Some(11..12));
    }

    #[test]
    fn an_exit_status_matters_only_with_a_complaint_and_a_wrong_answer() {
        let failing = |run| Run { end: End::Exited(1), errors: "Traceback".into(), ..run };
        assert_eq!(checked("calendar", |_, answer| failing(printing(answer))).state, State::Pass);
        assert_eq!(checked("calendar", |_, _| failing(printing(""))).state, State::Crash);
    }
}
