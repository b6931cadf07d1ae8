//! One run, on an input that the student types.

use std::rc::Rc;

use yew::prelude::*;

use super::dock::dock;
use super::keys::STACK;
use super::outcome::{Slot, outcome};
use super::words;
use super::workbench::Bench;
use crate::check::request::Work;
use crate::check::task::{Mode, Task};
use crate::input::COMFORTABLE_SIZE;
use crate::web::frame::preview;
use crate::web::widgets::{Icon, icon, on_typed};
use crate::web::{address, browser, use_lang, words as shared};

fn current_text(task: &Task) -> Rc<str> {
    match (address::current().input(), &task.mode) {
        (Some(text), _) => text.clone(),
        (_, Mode::Judged { sample, .. }) => sample.as_str().into(),
        (_, Mode::Free { sample, .. }) => (*sample).into(),
        (_, Mode::Run(_)) => Rc::default(),
    }
}

/// The one run that the page now describes.
pub fn work(task: &Task) -> Work {
    match (&task.mode, current_text(task)) {
        (Mode::Run(stacks), _) => Work::Run(stacks.allowance(address::current().get(STACK))),
        (Mode::Free { .. }, text) if text.is_empty() => Work::Try(String::new()),
        (_, text) => Work::Try([text.trim_end_matches('\n'), "\n"].concat()),
    }
}

pub fn debug_button(bench: &Bench) -> Html {
    html! {
        <button id="debug" onclick={bench.stepping.starting()}>{ icon(Icon::Last) }{ words::DEBUG }</button>
    }
}

/// `settings` stand beside its buttons.
pub fn own_input(bench: &Bench, settings: Html) -> Html {
    let whole = current_text(&bench.task);
    let is_large = whole.len() > COMFORTABLE_SIZE;
    let text = if is_large { preview(&whole).into() } else { whole.clone() };
    let clear = |_| {
        address::go((*address::current()).clone().with_input(""));
        browser::focus("own-input");
    };
    let edit = on_typed(Callback::from(|text: String| address::edit(|link| link.set_input(text))));
    let rows = (text.lines().count() + 1).clamp(2, 11).to_string();
    let run = bench.starting(work);
    let (label, action) = match (bench.is_hunt, bench.task.is_judged()) {
        (true, _) => (words::YOUR_GUESS, words::RUN_ON_IT),
        (_, true) => (words::OWN_INPUT, words::RUN_ON_IT),
        (_, false) => (shared::INPUT, words::RUN),
    };
    let is_main = bench.is_hunt || !bench.task.is_judged();
    let button = html! {
        <button
            id="run"
            class={classes!(is_main.then_some("primary"))}
            onclick={run.reform(|event| { browser::focus("run"); event })}
        >
            { icon(Icon::Play) }
            { action }
        </button>
    };
    html! {
        <section class="card stack" key="own">
            <h2><label for="own-input">{ label }</label></h2>
            <InputBox {text} {rows} {is_large} oninput={edit} />
            if is_large {
                <div class="note row">
                    <span>{ shared::large_input(whole.len() / 1000) }</span>
                    <button onclick={clear}>{ shared::CLEAR }</button>
                </div>
            }
            <div
                class="row"
            >
                { if bench.task.is_judged() { button } else { dock(button) } }
                { debug_button(bench) }
                { settings }
            </div>
            { outcome(bench, Slot::OwnInput, run) }
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct InputProps {
    text: Rc<str>,
    rows: AttrValue,
    /// Then `text` is only its start.
    is_large: bool,
    oninput: Callback<InputEvent>,
}

/// Never written to with what was typed in it, so that typing is never interrupted.
#[component]
fn InputBox(props: &InputProps) -> Html {
    use_lang();
    let node = use_node_ref();
    let own = node.clone();
    use_effect_with(props.text.clone(), move |text| {
        let is_newest = address::current().input().is_none_or(|newest| newest == text);
        let stale = own
            .cast::<web_sys::HtmlTextAreaElement>()
            .filter(|area| area.read_only() || (is_newest && area.value() != **text));
        stale.iter().for_each(|area| area.set_value(text));
    });
    html! {
        <textarea
            ref={node}
            id="own-input"
            class="check-text"
            rows={props.rows.clone()}
            readonly={props.is_large}
            spellcheck="false"
            autocapitalize="off"
            oninput={props.oninput.clone()}
        />
    }
}
