//! Draws a report: the verdict, input beside expected and got, and what was said about the source.

use yew::prelude::*;

use super::words;
use crate::check::report::{Excerpt, Report, State, Trial};
use crate::check::task::Task;
use crate::compiler::{Diagnostic, Severity};
use crate::i18n::Phrase;
use crate::link::Link;
use crate::link::keys::STEP;
use crate::web::widgets::{Icon, icon};
use crate::web::{paragraphs, prose, words as shared};

/// A file and a line.
pub type Place = (String, u32);

/// Each run of spaces is an element, so a longer text is drawn without them.
const LONGEST_DOTTED: usize = 5000;
const MOST_DIAGNOSTICS: usize = 30;

pub fn headline(report: &Report, title: Phrase) -> Html {
    html! {
        <>
            <h2>{ icon(if report.state == State::Pass { Icon::Tick } else { Icon::Close }) }{ title }</h2>
            <p>{ prose(&report.summary) }</p>
        </>
    }
}

/// `is_verdict` gives the input its id.
pub fn details(report: &Report, task: &Task, link: &Link, is_verdict: bool, go_to: &Callback<Place>) -> Html {
    let trial = |trial: &Trial, id: Option<&'static str>| {
        let steps = link.to(&task.slug).with_input(trial.input.as_str()).with(STEP, 0).hash();
        html! {
            <>
                { for trial.explanations.iter().map(|line| html! { <p>{prose(line)}</p> }) }
                { diagnostics(&trial.faults, go_to) }
                <div class="check-texts">
                    if task.is_judged() { { printout(shared::INPUT, id, dotted(&trial.input)) } }
                    if let Some(expected) = &trial.expected {
                        { printout(words::EXPECTED, None, marked(expected)) }
                    }
                    { printout(words::GOT, None, marked(&trial.got)) }
                    if !trial.errors.is_empty() {
                        { printout(words::ERRORS, None, trial.errors.as_str().into()) }
                    }
                </div>
                if trial.expected.is_some() {
                    <p><a class="button" href={steps}>{ words::STEP_THROUGH_IT }{ icon(Icon::Next) }</a></p>
                }
            </>
        }
    };
    let warning = |warned: &Trial| {
        html! { <div class="check-warning stack"><h3>{ words::WARNING }</h3>{ trial(warned, None) }</div> }
    };
    html! {
        <>
            { report.trial.as_ref().map(|shown| trial(shown, is_verdict.then_some("counterexample"))) }
            { for report.warnings.iter().map(warning) }
            if !report.diagnostics.is_empty() {
                <h3>{ words::ABOUT_THE_SOURCE }</h3>
                { diagnostics(&report.diagnostics, go_to) }
            }
        </>
    }
}

pub fn severity_class(severity: Severity) -> &'static str {
    ["bad", "warn", "blue"][severity as usize]
}

fn diagnostics(all: &[Diagnostic], go_to: &Callback<Place>) -> Html {
    let item = |diagnostic: &Diagnostic| {
        let kind = [words::ERROR, words::WARNING, words::ADJUSTED][diagnostic.severity as usize];
        html! {
            <li>
                <span class={classes!("badge", severity_class(diagnostic.severity))}>{ kind }</span>
                if let Some((file, line)) = diagnostic.place.clone() {
                    <button
                        class="chip"
                        onclick={go_to.reform({ let file = file.clone(); move |_| (file.clone(), line) })}
                    >
                        { words::at_line(file, line) }
                    </button>
                }
                <div>
                    { paragraphs(&diagnostic.message) }
                </div>
            </li>
        }
    };
    html! {
        if !all.is_empty() {
            <ul class="check-diagnostics">{ for all.iter().take(MOST_DIAGNOSTICS).map(item) }</ul>
            if all.len() > MOST_DIAGNOSTICS {
                <p class="muted">{ words::more(all.len() - MOST_DIAGNOSTICS) }</p>
            }
        }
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

fn marked(Excerpt { text, mark }: &Excerpt) -> Html {
    let Some(mark) = mark.clone() else { return dotted(text) };
    let part = |range| dotted(text.get(range).unwrap_or_default());
    html! { <>{ part(0..mark.start) }<mark>{ part(mark.clone()) }</mark>{ part(mark.end..text.len()) }</> }
}

/// Spaces are dotted by the style sheet, so the text stays exact when it is copied.
fn dotted(text: &str) -> Html {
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
