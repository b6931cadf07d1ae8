//! Draws a report: the verdict, input beside expected and got, and what was said about the source.

use std::ops::Range;

use yew::prelude::*;

use super::keys::KEYS;
use super::remarks::{self, Remedies};
use super::words;
use crate::check::report::{Excerpt, Likeness, Report, State, Trial};
use crate::compiler::{Diagnostic, Severity};
use crate::i18n::Phrase;
use crate::link::Tab;
use crate::link::keys::STEP;
use crate::web::widgets::{Icon, icon};
use crate::web::{address, prose, words as shared};

/// Each run of spaces is an element, so a longer text is drawn without them.
const LONGEST_DOTTED: usize = 5000;

pub fn headline(report: &Report, title: Phrase) -> Html {
    let sign = match report.state {
        State::Pass if report.fault().is_some() || title == words::NOT_JUDGED => Icon::Caution,
        State::Pass => Icon::Tick,
        _ if title == words::NOT_JUDGED => Icon::Caution,
        _ => Icon::Close,
    };
    html! { <><h2>{ icon(sign) }{ title }</h2><p>{ prose(&report.summary) }</p></> }
}

#[derive(Clone, Copy)]
pub struct Manner {
    pub shows_input: bool,
    /// Whether the page's main tab works an answer out.
    pub has_lesson: bool,
    /// Gives the input its id.
    pub is_verdict: bool,
}

pub fn details(report: &Report, manner: Manner, remedies: &Remedies) -> Html {
    let Manner { shows_input, has_lesson, is_verdict } = manner;
    let link = address::current().to_tab(Tab::Main, &[KEYS]);
    let trial = |trial: &Trial, suspects: &[&Diagnostic], is_main: bool| {
        let steps = link.clone().with_input(trial.input.as_str()).with(STEP, 0).hash();
        html! {
            <>
                { remarks::list(trial.causes().chain(suspects.iter().copied()), remedies) }
                { for trial.explanations.iter().map(|line| html! { <p>{prose(line)}</p> }) }
                if let Some(likeness) = report.likeness.as_ref().filter(|_| is_main) {
                    { classic(likeness, remedies) }
                }
                if trial.has_gone_wrong() {
                    { why(trial, is_main, remedies) }
                }
                { texts(trial, shows_input, (is_main && is_verdict).then_some("counterexample")) }
                if has_lesson && trial.expected.is_some() {
                    <p><a class="button" href={steps}>{ words::STEP_THROUGH_IT }{ icon(Icon::Next) }</a></p>
                }
            </>
        }
    };
    let warning = |warned: &Trial| {
        html! {
            <div class="check-warning stack"><h3>{ words::WARNING }</h3>{ trial(warned, &[], false) }</div>
        }
    };
    // Beside a failure, the compiler's warnings are its likely causes.
    let is_cause =
        |diagnostic: &&Diagnostic| report.state != State::Pass && diagnostic.severity != Severity::Adjusted;
    let (causes, others): (Vec<_>, Vec<_>) = report.diagnostics.iter().partition(is_cause);
    html! {
        <>
            if let Some(shown) = &report.trial {
                { trial(shown, &causes, true) }
            } else {
                { remarks::list(causes, remedies) }
            }
            { for report.warnings.iter().map(warning) }
            if let Some(beyond) = &report.beyond {
                <details class="check-beyond">
                    <summary>{ words::BEYOND }</summary>
                    <div class="stack">
                        { for beyond.explanations.iter().map(|line| html! { <p>{prose(line)}</p> }) }
                        { for beyond.causes().map(|cause| html! { <p>{prose(&cause.message)}</p> }) }
                        { why(beyond, false, remedies) }
                        { texts(beyond, shows_input, None) }
                    </div>
                </details>
            }
            if !others.is_empty() { <h3>{ words::ABOUT_THE_SOURCE }</h3>{ remarks::list(others, remedies) } }
        </>
    }
}

fn classic(Likeness { name, why, input }: &Likeness, remedies: &Remedies) -> Html {
    let input = input.clone();
    html! {
        <div id="classic" class="note warn stack">
            <div><p>{ words::CLASSIC }</p><h3>{ prose(name) }</h3><p>{ prose(why) }</p></div>
            if let Some(run) = &remedies.try_input {
                <p><button onclick={run.reform(move |_| input.clone())}>{ words::SHOW_CLASSIC }</button></p>
            }
        </div>
    }
}

fn why(trial: &Trial, is_main: bool, remedies: &Remedies) -> Html {
    let Some(explain) = &remedies.explain else { return Html::default() };
    let input = trial.input.clone();
    html! {
        <p class="row">
            <button
                id={is_main.then_some("why")}
                class={classes!(is_main.then_some("primary"))}
                onclick={explain.reform(move |_| input.clone())}
            >
                { words::WHY }
            </button>
            <span class="muted check-why">{ words::WHY_NOTE }</span>
        </p>
    }
}

fn texts(trial: &Trial, shows_input: bool, id: Option<&'static str>) -> Html {
    html! {
        <>
            <div class="check-texts">
                if shows_input { { printout(shared::INPUT, id, dotted(&trial.input)) } }
                if let Some(expected) = &trial.expected {
                    { printout(words::EXPECTED, None, marked(expected)) }
                }
                { printout(words::GOT, None, marked(&trial.got)) }
                if !trial.errors.is_empty() {
                    { printout(words::ERRORS, None, trial.errors.as_str().into()) }
                }
            </div>
            if !trial.got.prompts.is_empty() { <p class="muted">{ words::PROMPTS }</p> }
        </>
    }
}

fn printout(name: Phrase, id: Option<&'static str>, text: Html) -> Html {
    html! {
        <div class={classes!((name == shared::INPUT).then_some("check-input"))}>
            <h3>{ name }</h3>
            <div class="printout" tabindex="0" role="group" aria-label={name}><pre {id}>{ text }</pre></div>
        </div>
    }
}

/// With its prompts greyed, and its first difference marked.
pub fn marked(Excerpt { text, mark, prompts }: &Excerpt) -> Html {
    let part = |range: Range<usize>| {
        let mut from = range.start;
        let mut pieces = Vec::new();
        for prompt in prompts.iter().filter(|prompt| range.start <= prompt.start && prompt.end <= range.end) {
            pieces.push(dotted(text.get(from..prompt.start).unwrap_or_default()));
            pieces.push(html! { <span class="check-prompt">{ text.get(prompt.clone()) }</span> });
            from = prompt.end;
        }
        pieces.into_iter().chain([dotted(text.get(from..range.end).unwrap_or_default())]).collect::<Html>()
    };
    let Some(mark) = mark.clone() else { return part(0..text.len()) };
    html! { <>{ part(0..mark.start) }<mark>{ part(mark.clone()) }</mark>{ part(mark.end..text.len()) }</> }
}

/// Spaces are dotted by the style sheet, so the text stays exact when it is copied.
pub fn dotted(text: &str) -> Html {
    if text.len() > LONGEST_DOTTED {
        return text.into();
    }
    let mut rest = text;
    let pieces = std::iter::from_fn(|| {
        let is_space = rest.chars().next()? == ' ';
        let piece;
        (piece, rest) = rest.split_at(rest.find(|letter| (letter == ' ') != is_space).unwrap_or(rest.len()));
        Some(if is_space {
            html! { <span class="check-space">{ piece }</span> }
        } else {
            piece.into()
        })
    });
    pieces.collect()
}
