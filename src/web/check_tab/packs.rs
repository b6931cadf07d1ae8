//! Test packs for an online judge.

use std::rc::Rc;

use yew::prelude::*;

use super::words;
use crate::check::Breakdown;
use crate::check::pack::{Layout, MOST_CASES, Pack};
use crate::check::pack_form::{Action, PackForm};
use crate::check::request::Recipe;
use crate::check::task::Task;
use crate::i18n::Text;
use crate::web::widgets::{Field, Icon, icon};
use crate::web::worker::{self, Running, Status};
use crate::web::{browser, prose, use_lang, use_store, words as shared};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub task: Rc<Task>,
}

/// Makes the pack and offers it as a file.
fn download(pack: &Pack, file_name: String, on_status: Callback<Text>) -> Running {
    on_status.emit(shared::WORKING.into());
    worker::start(pack, move |status| match status {
        Status::Running(()) => {}
        Status::Done(Ok(packed)) => {
            browser::download(&file_name, "application/zip", &packed.bytes);
            on_status.emit(Text::sentences([words::packed(packed.count)].into_iter().chain(packed.advice)));
        }
        Status::Done(Err(breakdown)) => on_status.emit(breakdown.text()),
        Status::Failed => on_status.emit(Breakdown::Worker.text()),
    })
}

#[component]
pub fn Packs(Props { task }: &Props) -> Html {
    use_lang();
    let form = use_store(PackForm::default, PackForm::act);
    let running = use_mut_ref(|| None);
    let save = |layout, name: &'static str| {
        let (running, form, task) = (running.clone(), form.clone(), task.clone());
        move |_| {
            let Some(options) = form.options(layout) else {
                return form.send(Action::Status(words::pack_numbers(MOST_CASES)));
            };
            let pack = Pack { subject: task.subject.clone(), options };
            let file_name = format!("{}-{}-{name}.zip", task.file_stem, options.seed);
            running.replace(Some(download(&pack, file_name, form.callback(Action::Status))));
        }
    };
    let field = |label, text: &str, is_valid: bool, edit: fn(String) -> Action| {
        let (value, on_text) = (text.to_owned(), form.callback(edit));
        html! {
            <label class="row">
                { label }
                <Field {label} {value} digits=true invalid={!is_valid} {on_text} />
            </label>
        }
    };
    html! {
        <details class="card check-packs">
            <summary>{ words::FOR_TEACHERS }</summary>
            <div class="stack">
                <p>{ words::PACKS }</p>
                <div class="row">
                    { field(words::SEED, &form.seed, form.valid_seed().is_some(), Action::Seed) }
                    { field(words::COUNT, &form.count, form.valid_count().is_some(), Action::Count) }
                </div>
                <div class="row">
                    <button onclick={save(Layout::Flat, "flat")}>
                        { icon(Icon::Download) }
                        { "Hydro / QDUOJ" }
                    </button>
                    <button onclick={save(Layout::DomJudge, "domjudge")}>
                        { icon(Icon::Download) }
                        { "DOMjudge" }
                    </button>
                    <span role="status">{ form.status.clone() }</span>
                </div>
                if let Recipe::BuiltIn(slug) = &task.subject {
                    <p class="muted">{ prose(words::command_line(slug)) }</p>
                }
            </div>
        </details>
    }
}
