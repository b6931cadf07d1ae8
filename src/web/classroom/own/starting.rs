//! `button#start`. Somebody else's program runs only once the reader has asked for that.

use std::cell::RefCell;

use yew::prelude::*;

use super::{Opened, words};
use crate::check::attempt::{Action, Attempt, Stage};
use crate::check::request::Recipe;
use crate::classroom::calls::LinkSolution;
use crate::classroom::exercise::Exercise;
use crate::i18n::Text;
use crate::link::keys::PRESENT;
use crate::web::check_tab::attempts::use_watch;
use crate::web::check_tab::workbench::use_compiler_note;
use crate::web::widgets::{Icon, icon, progress};
use crate::web::{address, browser, paragraphs, store, use_store};

thread_local! {
    /// The sum of the exercise that was last started.
    static STARTED: RefCell<String> = RefCell::default();
}

/// The exercise with its solution whole once it has been started, and until then what starts it.
#[hook]
pub fn use_start(opened: &Opened) -> Result<Recipe, Html> {
    let is_whole = opened.exercise.linked.is_some();
    // On a projector, the press is also what keeps the answer back.
    let needs_press = opened.entry.is_none() || address::current().is_on(PRESENT);
    let is_started = || !needs_press || STARTED.with_borrow(|sum| *sum == opened.sum);
    let is_pressed = use_store(is_started, store::replace);
    let linking = use_store(Attempt::default, Attempt::<LinkSolution, _>::act);
    use_watch(&linking);
    let compiler = use_compiler_note(linking.phase().is_some());
    let whole = use_memo((*is_pressed, linking.report().is_some()), |_| match linking.report() {
        Some(linked) => {
            let exercise = Exercise { linked: Some(linked), ..opened.exercise.clone() };
            Opened::keep_program(&exercise, &opened.sum);
            Some(exercise.recipe())
        }
        None => (is_whole && *is_pressed).then(|| opened.task.subject.clone()),
    });
    let (own, objects, sum) = (linking.clone(), opened.exercise.objects.clone(), opened.sum.clone());
    let start = is_pressed.callback(move |_| {
        STARTED.set(sum.clone());
        if !is_whole {
            own.send(Action::Start(LinkSolution(objects.clone())));
        }
        // The button is about to go.
        browser::focus("main");
        true
    });
    let download = match (is_whole, opened.exercise.objects.is_cpp) {
        (true, _) => words::NO_COMPILER.into(),
        (_, is_cpp) => Text::sentences(compiler.into_iter().chain(is_cpp.then(|| words::NEEDS_CPP.into()))),
    };
    (*whole).clone().ok_or_else(|| match linking.latest.as_ref().map(|(_, stage)| stage) {
        Some(Stage::Running(phase)) => progress(&phase.progress(), linking.callback(|_| Action::Cancel)),
        stage => html! {
            <div class="stack own-start">
                if let Some(Stage::Broken(breakdown)) = stage {
                    <div class="note bad" role="alert">{ paragraphs(breakdown.text()) }</div>
                }
                <button
                    id="start"
                    class="primary"
                    onclick={start}
                >
                    { icon(Icon::Play) }
                    <span>{ words::START }{ " " }<small>{ download }</small></span>
                </button>
                <p class="muted">{ words::SANDBOX }</p>
            </div>
        },
    })
}
