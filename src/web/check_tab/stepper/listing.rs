//! The code as it was run, with the line that is about to run. A click on a line runs to it.

use std::collections::BTreeMap;
use std::rc::Rc;

use yew::prelude::*;

use super::{keys, numbers_at, words};
use crate::check::report::State;
use crate::check::request::Request;
use crate::check::stepping::search::Way;
use crate::check::stepping::{Action, Move, Shown, Trace};
use crate::compiler::Source;
use crate::web::check_tab::words::FILES;
use crate::web::frame::Same;
use crate::web::lesson::code::coloured_lines;
use crate::web::{store, use_lang, use_store};

/// A step redraws only the stretches whose marks it moves, however long the file.
const STRETCH: usize = 50;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub request: Same<Request>,
    pub trace: Same<Trace>,
    pub shown: Same<Shown>,
    pub act: Callback<Action>,
}

/// Its number, its number in the trace if it has code, and its text.
type Line = (u32, Option<usize>, Html);

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Current,
    Culprit,
    /// A call on it is under way.
    Calling,
}

#[component]
pub fn Listing(Props { request, trace, shown, act }: &Props) -> Html {
    use_lang();
    let (files, step, frames) = (&request.0.files, shown.0.step, &shown.0.moment.frames);
    // A file that the reader has chosen stays until the next step.
    let (chosen, followed) = (use_store(|| None, store::replace), use_mut_ref(|| 0));
    let own = frames.iter().rev().find_map(|frame| files.iter().position(|file| file.name == frame.place.0));
    followed.replace_with(|last| own.unwrap_or(*last));
    let at = chosen
        .filter(|(when, _)| *when == step)
        .map_or(*followed.borrow(), |(_, file)| file)
        .min(files.len() - 1);

    let stretches = use_memo((request.clone(), trace.clone(), at), |(request, trace, at)| {
        let file = &request.0.files[*at];
        let own = trace.0.lines.iter().zip(1..).filter(|((name, _), _)| *name == file.name);
        let numbers: BTreeMap<_, _> = own.map(|((_, line), number)| (*line, number)).collect();
        let lines = (1..)
            .zip(coloured_lines(&file.text))
            .map(|(line, text)| (line, numbers.get(&line).copied(), text));
        Vec::from_iter(Vec::from_iter(lines).chunks(STRETCH).map(|lines| Same(Rc::<[Line]>::from(lines))))
    });
    let is_culprit = trace.0.culprit.as_ref().is_some_and(|(culprit, _)| *culprit == step)
        || step == trace.0.last && matches!(trace.0.report.state, State::Crash | State::Timeout);
    let innermost = if is_culprit { Mark::Culprit } else { Mark::Current };
    let marks = frames.iter().rev().zip([innermost].into_iter().chain(std::iter::repeat(Mark::Calling)));
    let marks = Vec::from_iter(
        marks.filter(|(frame, _)| frame.place.0 == files[at].name).map(|(frame, mark)| (frame.place.1, mark)),
    );
    let stretch = |(index, lines): (usize, &Same<[Line]>)| {
        let marks = Vec::from_iter(
            marks.iter().copied().filter(|(line, _)| (*line as usize).saturating_sub(1) / STRETCH == index),
        );
        html! { <Stretch lines={lines.clone()} {marks} /> }
    };
    let tab = |(index, file): (usize, &Source)| {
        let onclick = chosen.callback(move |_| Some((step, index)));
        html! { <button aria-pressed={(index == at).to_string()} {onclick}>{ &file.name }</button> }
    };
    let onclick = act.filter_reform(|event: MouseEvent| {
        let way = if event.shift_key() { Way::Back } else { Way::ForwardOrBack };
        Some(Action::Move(Move::ToLine(*numbers_at(&event, "data-run-to")?.first()?, way)))
    });
    html! {
        <div class="pane listing stepper-code">
            <div class="pane-head">
                <h3>{ words::CODE }</h3>
                if files.len() > 1 {
                    <div class="segmented" role="group" aria-label={FILES}>
                        { for files.iter().enumerate().map(tab) }
                    </div>
                }
            </div>
            <ol
                class="pane-body"
                tabindex="0"
                aria-label={words::CODE}
                onclick={move |event| { onclick.emit(event); }}
                onkeydown={keys::rove}
            >
                { for stretches.iter().enumerate().map(stretch) }
            </ol>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct StretchProps {
    lines: Same<[Line]>,
    /// The innermost call's first.
    marks: Vec<(u32, Mark)>,
}

#[component]
fn Stretch(StretchProps { lines, marks }: &StretchProps) -> Html {
    use_lang();
    let line = |(line, number, text): &Line| {
        let mark = marks.iter().find(|(marked, _)| marked == line).map(|(_, mark)| *mark);
        let is_current = matches!(mark, Some(Mark::Current | Mark::Culprit));
        html! {
            <li
                class={classes!(mark.map(|mark| ["current", "culprit", "calling"][mark as usize]))}
                aria-current={is_current.then_some("step")}
                data-in-view={is_current.then_some("centre")}
            >
                if let Some(number) = number {
                    <button tabindex="-1" data-run-to={number.to_string()}>
                        <i>{ line }</i>
                        { text.clone() }
                    </button>
                } else {
                    <i>{ line }</i>
                    { text.clone() }
                }
            </li>
        }
    };
    lines.0.iter().map(line).collect()
}
