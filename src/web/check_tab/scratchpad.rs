//! `#/c`: the workbench with no exercise.

use std::rc::Rc;

use yew::prelude::*;

use super::drafts::{self, Drafts};
use super::keys::KEYS;
use super::words;
use super::workbench::Workbench;
use crate::check::draft::Draft;
use crate::check::open_files::Action;
use crate::exercises::{Cover, scratchpad};
use crate::i18n::{Phrase, Text};
use crate::web::{Heading, Screen, address, prose, use_lang};

pub const SCREEN: Screen = Screen::Page(|| html! { <Scratchpad /> });

#[component]
fn Scratchpad() -> Html {
    use_lang();
    let task = (*use_memo((), |()| Rc::new(scratchpad::task()))).clone();
    let own = task.clone();
    let with_program = Callback::from(move |link| drafts::with_code(&own, link));
    let cover = Cover { credit: Text::default(), ..Cover::from(&scratchpad::ENTRY) };
    html! {
        <>
            <Heading
                {cover}
                keys={&[KEYS] as &[_]}
                can_present=true
                has_steps=false
                {with_program}
                is_program_shared=true
            />
            <div class="statement"><p>{ prose(scratchpad::STATEMENT) }</p></div>
            <Workbench {task} is_hunt=false />
        </>
    }
}

/// Every example reads input, so a blank one gives way to the sample.
fn choose(text: &'static str) -> Action {
    if address::current().input().is_some_and(|input| input.trim().is_empty()) {
        address::edit(|link| *link = link.clone().without_input());
    }
    Action::Example(text)
}

pub fn examples(all: &'static [(Phrase, &'static str)], drafts: &Drafts) -> Html {
    let example = |&(name, text): &(Phrase, &'static str)| {
        let is_open = drafts.files().draft == Draft::of(text);
        html! {
            <button
                class="chip"
                aria-pressed={is_open.to_string()}
                onclick={drafts.callback(move |_| choose(text))}
            >
                { name }
            </button>
        }
    };
    html! {
        <div class="row check-examples" role="group" aria-label={words::EXAMPLES}>
            <span class="muted">{ words::EXAMPLES }</span>
            { for all.iter().map(example) }
        </div>
    }
}
