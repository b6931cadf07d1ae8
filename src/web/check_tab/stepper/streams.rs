//! The input with a cursor, the output so far, and the answer beside it.

use std::ops::Range;

use web_sys::Element;
use yew::prelude::*;

use super::{ID, keys, words};
use crate::check::report::{Excerpt, boundary};
use crate::check::stepping::culprit::Culprit;
use crate::check::stepping::{Action, Move, Shown, Trace};
use crate::i18n::Phrase;
use crate::web::check_tab::glue::Module;
use crate::web::check_tab::results::{dotted, marked};
use crate::web::check_tab::words::{ERRORS, EXPECTED};
use crate::web::frame::Same;
use crate::web::{browser, words as shared};

/// Bytes of a long text that are drawn afresh at a step, on each side of its cursor.
const NEAR: usize = 1000;

/// In pieces that end with a line where they can, each after where it ends. A step leaves most untouched.
fn pieces(text: &str) -> Vec<(usize, AttrValue)> {
    let (mut all, mut start) = (Vec::new(), 0);
    while text.len() - start > NEAR {
        let most = boundary(text, start + NEAR);
        let end = text[start..most].rfind('\n').map_or(most, |at| start + at + 1);
        all.push((end, text[start..end].to_owned().into()));
        start = end;
    }
    all
}

#[hook]
pub fn use_streams(
    trace: &Same<Trace>,
    shown: &Shown,
    module: &Option<Module>,
    act: &Callback<Action>,
) -> Html {
    let node = use_node_ref();
    let earlier = use_memo(trace.clone(), |trace| pieces(&trace.0.output.text));
    let answer = use_memo(trace.clone(), |trace| answer(&trace.0));
    let lines = use_memo(trace.clone(), |trace| most_lines(&trace.0));
    let (own, moment) = (&*trace.0, &shown.moment);
    let Some(trial) = &own.report.trial else { return Html::default() };

    let (text, length) = (&own.output.text, own.output.length_after(moment.printed));
    let whole = &earlier[..earlier.partition_point(|(end, _)| *end < length)];
    let wrong = if let Some((_, Culprit::Character { got, .. })) = own.culprit { Some(got) } else { None };
    let part = |range: Range<usize>| {
        let Some(at) = wrong.filter(|at| range.contains(at)) else { return dotted(&text[range]) };
        let end = at + text[at..].chars().next().map_or(0, char::len_utf8);
        html! {
            <>
                { dotted(&text[range.start..at]) }
                <mark class={classes!((&text[at..end] == "\n").then_some("line-break"))}>
                    { dotted(&text[at..end]) }
                </mark>
                { dotted(&text[end..range.end]) }
            </>
        }
    };
    // What is still to come is shown where there is an answer to hold it against.
    let to_come = length..if answer.is_some() { boundary(text, length + NEAR) } else { length };

    let (clicked, module, element, send) = (trace.clone(), module.clone(), node.clone(), act.clone());
    let onclick = move |event: MouseEvent| {
        let found = module.as_ref().zip(element.cast::<Element>());
        let unit =
            found.and_then(|(module, text)| module.character_at(&text, event.client_x(), event.client_y()));
        if let Some(offset) = unit.and_then(|unit| clicked.0.output.offset_of_unit(unit as usize)) {
            send.emit(Action::Move(Move::ToPrinting(offset)));
            // Left here, the arrow keys would scroll and not step.
            browser::focus(ID);
        }
    };
    let (send, total) = (act.clone(), text.len());
    let last = boundary(text, length.saturating_sub(1));
    // ↓ goes past the step that prints next, so that it can be pressed again.
    let onkeydown = move |event: KeyboardEvent| match keys::is_down(&event) {
        Some(true) if length < total => send.emit(Action::Move(Move::PastPrinting(length))),
        Some(false) if length > 0 => send.emit(Action::Move(Move::ToPrinting(last))),
        _ => {}
    };
    let piece = |(_, text): &(usize, AttrValue)| html! { <span class="piece">{ text }</span> };
    let errors = &trial.errors[..boundary(&trial.errors, moment.errors as usize)];
    html! {
        <div class="stepper-streams" style={format!("--lines: {lines}")}>
            if !trial.input.is_empty() {
                { pane(shared::INPUT, "read", input(&trial.input, moment.consumed as usize)) }
            }
            <div
                class="pane printed"
            >
                <div class="pane-head"><h3>{ words::PRINTED }</h3></div>
                <div
                    class="pane-body printout"
                    tabindex="0"
                    role="group"
                    aria-label={words::PRINTED}
                    {onclick}
                    {onkeydown}
                >
                    <div ref={node} class="stream">
                        <pre id="printed">
                            <>{ for whole.iter().map(piece) }</>
                            { part(whole.last().map_or(0, |(end, _)| *end)..length) }
                        </pre>
                        <i class="caret" data-in-view="nearest" />
                        <span class="to-come">{ part(to_come) }</span>
                    </div>
                </div>
            </div>
            if let Some(answer) = &*answer { { pane(EXPECTED, "answer", answer.clone()) } }
            if !errors.is_empty() && trial.part.is_none() { { pane(ERRORS, "errors", errors.into()) } }
        </div>
    }
}

/// Of any of the panes.
fn most_lines(trace: &Trace) -> usize {
    let trial = trace.report.trial.iter();
    let texts =
        trial.flat_map(|trial| trial.expected.iter().map(|expected| &expected.text).chain([&trial.input]));
    texts.chain([&trace.output.text]).map(|text| text.lines().count() + 1).max().unwrap_or(1).max(2)
}

fn pane(name: Phrase, class: &'static str, text: Html) -> Html {
    html! {
        <div class={classes!("pane", class)}>
            <div class="pane-head"><h3>{ name }</h3></div>
            <div class="pane-body printout" tabindex="0" role="group" aria-label={name}>
                <div class="stream">{ text }</div>
            </div>
        </div>
    }
}

fn answer(trace: &Trace) -> Option<Html> {
    let expected = trace.report.trial.as_ref()?.expected.as_ref()?;
    let letter = |at: usize| {
        let letter = expected.text[at..].chars().next().filter(|letter| *letter != '\n');
        at..at + letter.map_or(0, char::len_utf8)
    };
    let mark = match trace.culprit {
        Some((_, Culprit::Character { expected, .. } | Culprit::End(expected))) => expected.map(letter),
        _ => None,
    };
    Some(marked(&Excerpt { mark, ..expected.clone() }))
}

fn input(text: &str, consumed: usize) -> Html {
    let at = boundary(text, consumed);
    let (start, end) = (boundary(text, at.saturating_sub(NEAR)), boundary(text, at + NEAR));
    html! {
        <>
            <span id="consumed">if start > 0 { { "…" } }{ &text[start..at] }</span>
            <i class="caret" data-in-view="nearest"><span class="unseen">{ words::READ_SO_FAR }</span></i>
            { &text[at..end] }
            if end < text.len() { { "…" } }
        </>
    }
}
