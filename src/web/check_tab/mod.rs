//! The Check tab of every exercise, and the scratchpad.

pub(super) mod assignment;
pub(super) mod attempts;
mod dock;
pub(super) mod drafts;
pub(super) mod editor;
mod files;
mod glue;
mod keys;
pub(super) mod lasting;
pub(super) mod opening;
pub(super) mod outcome;
mod own_input;
mod packs;
pub(super) mod remarks;
pub(super) mod results;
pub(super) mod rules;
mod scratchpad;
mod stepper;
pub(super) mod watchdog;
mod words;
pub(super) mod workbench;

use std::rc::Rc;

use yew::prelude::*;

use self::keys::BUG;
pub use self::keys::{DEBUG, KEYS};
pub use self::scratchpad::SCREEN as SCRATCHPAD;
pub use self::workbench::{Visit, Workbench, request};
use crate::check::task::Task;
use crate::exercises::{Entry, checks};
use crate::web::{Heading, Screen, address, use_lang, use_link};

pub const SCREEN: Screen = Screen::Tab(|entry| html! { <CheckTab {entry} /> }, checks::anonymiser);

#[derive(Properties, PartialEq)]
struct Props {
    entry: &'static Entry,
}

#[component]
fn CheckTab(&Props { entry }: &Props) -> Html {
    use_lang();
    let link = use_link();
    let task = use_memo((entry.slug, address::is_homework()), |&(slug, is_homework)| {
        let task = checks::task(slug)?;
        Some(Rc::new(Task { bug: task.bug.filter(|_| !is_homework), ..task }))
    });
    let Some(task) = &*task else { return Html::default() };
    let is_hunt = task.bug.is_some() && link.is_on(BUG);
    let mode = |name, hunts: bool| {
        let choose = move |_| {
            let link = drafts::without_code((*address::current()).clone()).without(DEBUG).with(BUG, hunts);
            if hunts != address::current().is_on(BUG) {
                address::go(link);
            }
        };
        html! { <button aria-pressed={(hunts == is_hunt).to_string()} onclick={choose}>{ name }</button> }
    };
    let beside_tabs = html! {
        if task.bug.is_some() {
            <div class="segmented" role="group" aria-label={words::WHOSE_PROGRAM}>
                { mode(words::MY_PROGRAM, false) }
                { mode(words::FIND_THE_BUG, true) }
            </div>
        }
    };
    let own = task.clone();
    let with_program = (!is_hunt).then(|| Callback::from(move |link| drafts::with_code(&own, link)));
    let assignment = html! { <assignment::BuiltIn slug={entry.slug} /> };
    let key = format!("{} {is_hunt}", task.slug);
    html! {
        <>
            <Heading cover={entry} keys={&[KEYS] as &[_]} {with_program} {beside_tabs} />
            if is_hunt { <p>{ words::HUNT }</p> }
            <>{ for [html! { <Workbench {key} {task} {is_hunt} {assignment} /> }] }</>
        </>
    }
}
