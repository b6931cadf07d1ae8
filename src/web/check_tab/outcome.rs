//! What became of the latest request: progress, a verdict, or a failure of Xiti's own.

use yew::prelude::*;

use super::attempts::AttemptStore;
use super::remarks::Remedies;
use super::results::Manner;
use super::workbench::{self, Bench};
use super::{glue, own_input, results, words};
use crate::check::attempt::{Action, Stage};
use crate::check::report::{Report, State};
use crate::check::request::{Recipe, Work};
use crate::check::{Breakdown, open_files};
use crate::i18n::Phrase;
use crate::web::widgets::progress;
use crate::web::{address, browser, paragraphs, words as shared};

/// Where on the page it is shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    Verdict,
    OwnInput,
}

impl Slot {
    fn of(work: &Work) -> Self {
        if matches!(work, Work::Try(_)) { Self::OwnInput } else { Self::Verdict }
    }

    fn id(self) -> &'static str {
        if self == Self::Verdict { "verdict" } else { "run-verdict" }
    }
}

/// The button may be far from its outcome, so that is shown when a request starts, and again when it ends.
#[hook]
pub fn use_outcome_in_view(attempt: &AttemptStore) {
    let (module, earlier) = (glue::use_module().flatten(), *use_memo((), |()| attempt.number));
    let slot = attempt.latest.as_ref().map(|(request, _)| Slot::of(&request.work));
    use_effect_with((attempt.number, attempt.phase().is_some()), move |&(number, is_running)| {
        if let Some((module, slot)) = module.zip(slot).filter(|_| number != earlier) {
            module.show_outcome(slot.id(), is_running);
        }
    });
}

/// `#verdict`, or its like for a run on the student's own input.
pub fn outcome(bench: &Bench, slot: Slot, on_retry: Callback<MouseEvent>) -> Html {
    let latest = bench.attempt.latest.as_ref().filter(|(request, _)| Slot::of(&request.work) == slot);
    let stage = latest.map(|(_, stage)| stage);
    let report = if let Some(Stage::Done(report)) = stage { Some(report) } else { None };
    let (state, headline) = match stage {
        None | Some(Stage::Broken(_)) => (None, Html::default()),
        Some(Stage::Cancelled) => (None, html! { <p class="muted">{ shared::CANCELLED }</p> }),
        Some(Stage::Running(_)) => (Some("running"), html! { <p class="unseen">{ shared::WORKING }</p> }),
        Some(Stage::Done(report)) => {
            let is_guess = bench.is_hunt && slot == Slot::OwnInput;
            (Some(report.state.name()), results::headline(report, title(report, is_guess)))
        }
    };
    let rest = match stage {
        None | Some(Stage::Cancelled) => Html::default(),
        Some(Stage::Running(phase)) => {
            progress(&phase.progress(), bench.attempt.callback(|_| Action::Cancel))
        }
        Some(Stage::Broken(breakdown)) => broken(breakdown, on_retry),
        Some(Stage::Done(report)) => {
            let go_to = bench.drafts.callback(|(file, line)| open_files::Action::GoTo { file, line });
            let drafts = bench.drafts.clone();
            let mend_punctuation = Callback::from(move |event| {
                drafts.send(open_files::Action::MendPunctuation);
                browser::focus(if slot == Slot::Verdict { "check" } else { "run" });
                on_retry.emit(event);
            });
            let try_input = bench.starting(own_input::work).reform(|input: String| {
                address::edit(|link| link.set_input(input));
                browser::focus("run");
            });
            let explain = Some(bench.stepping.explaining());
            let remedies = Remedies { go_to, mend_punctuation, explain, try_input: Some(try_input) };
            let has_lesson = matches!(bench.task.subject, Recipe::BuiltIn(_));
            let manner =
                Manner { shows_input: bench.task.is_judged(), has_lesson, is_verdict: slot == Slot::Verdict };
            results::details(report, manner, &remedies)
        }
    };
    let is_stale = latest.is_some_and(|(request, _)| {
        !workbench::is_current(request, &bench.task, bench.drafts.files().draft.files())
    });
    // On an input that the course does not allow, nothing counts against the program.
    let is_aside = report.is_some_and(|report| !report.is_judged && bench.task.is_judged());
    let fault = report.filter(|_| !is_aside).and_then(|report| report.fault());
    let has_counterexample = report.is_some_and(|report| report.trial.is_some()) && bench.task.is_judged();
    html! {
        <div
            id={slot.id()}
            class={classes!("check-outcome", "stack", is_aside.then_some("check-aside"))}
            data-state={state}
            data-fault={fault.map(|fault| fault.kind.name())}
            data-line={report.and_then(|report| report.line()).map(|line| line.to_string())}
        >
            <div class="check-headline" role="status">{ headline }</div>
            if is_stale && report.is_some() { <p class="muted">{ words::STALE }</p> }
            { rest }
            if slot == Slot::Verdict && !has_counterexample { <pre id="counterexample" hidden=true /> }
        </div>
    }
}

pub fn broken(breakdown: &Breakdown, on_retry: Callback<MouseEvent>) -> Html {
    html! {
        <div class="note bad stack check-breakdown" role="alert">
            <p><b>{ words::NO_VERDICT }</b></p>
            { paragraphs(breakdown.text()) }
            <p><button onclick={on_retry}>{ shared::TRY_AGAIN }</button></p>
        </div>
    }
}

/// `is_guess` says that the input was the student's try at showing a bug.
fn title(report: &Report, is_guess: bool) -> Phrase {
    let (is_judged, has_fault) = (report.is_judged, report.fault().is_some());
    let has_answer = report.trial.as_ref().is_some_and(|trial| trial.expected.is_some());
    match report.state {
        State::CompileError if report.breaks_rules => words::BREAKS_RULES,
        State::CompileError => words::COMPILE_ERROR,
        _ if !is_judged && has_answer => words::NOT_JUDGED,
        State::Pass if !is_judged => words::FINISHED,
        State::Pass if is_guess && !has_fault => words::NOT_YET,
        _ if is_guess && is_judged => words::FOUND_IT,
        State::Pass if has_fault => words::LUCKY,
        State::Pass => words::PASS,
        State::Wrong if report.is_layout_only => words::LAYOUT_ONLY,
        State::Wrong => words::WRONG,
        State::Crash => words::CRASH,
        State::Timeout => words::TIMEOUT,
    }
}
