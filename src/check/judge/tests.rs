use pollster::block_on;

use super::*;
use crate::check::made_up;
use crate::check::run::Scripted;
use crate::compiler::{Diagnostic, Fault, FaultKind, Severity};

fn checked(program: impl FnMut(&str) -> Run) -> Result<Report, Breakdown> {
    block_on(check(&mut made_up::shouting("ant bee cat"), &mut Scripted(program), SEED, Some(40), &|_| ()))
}

fn right(input: &str) -> Run {
    Run::printing(input.to_uppercase())
}

fn on_line(line: u32) -> Diagnostic {
    Diagnostic::new(Severity::Error, Text::default()).at("a.c", line)
}

#[test]
fn an_exit_status_matters_only_with_a_complaint_and_a_wrong_answer() {
    let complaining = |run| Run { end: End::Exited(1), errors: "Traceback".into(), ..run };
    assert_eq!(checked(|input| complaining(right(input))).unwrap().state, State::Pass);
    assert_eq!(checked(|_| complaining(Run::default())).unwrap().state, State::Crash);
}

#[test]
fn shrinking_keeps_to_the_same_fault_on_the_same_line() {
    let fault = |input: &str| Fault {
        kind: FaultKind::Unset,
        diagnostic: on_line(3 + u32::from(input.contains("bee"))),
    };
    let report = checked(|input| Run { faults: vec![fault(input)], ..Run::default() }).unwrap();
    assert_eq!(
        (report.state, report.line(), report.trial.unwrap().input.as_str()),
        (State::Wrong, Some(4), "bee\n")
    );
}

#[test]
fn right_output_with_a_fault_passes_and_shows_the_fault_on_a_shrunk_input() {
    let fault = Fault { kind: FaultKind::Bounds, diagnostic: on_line(7) };
    let faults = |input: &str| Vec::from_iter(input.contains("cat").then(|| fault.clone()));
    let report = checked(|input| Run { faults: faults(input), ..right(input) }).unwrap();
    assert_eq!((report.state, report.fault()), (State::Pass, Some(&fault)));
    assert_eq!(report.trial.unwrap().input, "cat\n");
}

#[test]
fn a_slow_program_is_told_from_an_endless_one() {
    let verdict = |effort, end| {
        let stopped = Run { end, stopped_at: Some(on_line(5)), ..Run::default() };
        let report =
            checked(
                |input| if input.contains("cat") { stopped.clone() } else { Run { effort, ..right(input) } },
            );
        let report = report.unwrap();
        assert_eq!((report.state, report.line()), (State::Timeout, Some(5)));
        (report.fault().map(|fault| fault.kind), report.trial.unwrap().explanations)
    };
    assert_eq!(verdict(0.3, End::TooSlow), (None, vec![words::SLOW.into()]));
    assert_eq!(verdict(0.001, End::TooSlow), (Some(FaultKind::Loop), vec![words::STUCK.into()]));
    assert_eq!(verdict(0.3, End::Endless), (Some(FaultKind::Loop), vec![words::ENDLESS.into()]));
}

#[test]
fn inputs_past_xitis_own_limits_are_left_out_of_the_verdict() {
    let too_deep = || Run { end: End::TooDeep, ..Run::default() };
    let report = checked(|input| if input.contains("cat") { too_deep() } else { right(input) }).unwrap();
    assert!(
        report.state == State::Pass && report.summary.in_lang(crate::i18n::Lang::En).contains("Xiti's limit")
    );
    assert_eq!(checked(|_| too_deep()), Err(Breakdown::Limit(words::TOO_DEEP.into())));
}

#[test]
fn an_input_outside_the_course_is_never_a_wrong_answer() {
    let tried = |input| {
        let report = block_on(try_text(
            &mut made_up::shouting("ant bee"),
            &mut Scripted(|_: &str| Run::default()),
            input,
        ));
        report.map(|report| (report.state, report.is_judged)).unwrap()
    };
    assert_eq!(tried("bee\n"), (State::Wrong, true));
    assert_eq!(tried("Bee\n"), (State::Pass, false));
}
