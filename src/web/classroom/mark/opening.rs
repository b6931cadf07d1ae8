//! Opening a class and its roster. Workers read both.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;
use yew::prelude::*;

use super::{ROW, words};
use crate::check::task::Task;
use crate::classroom::marking::reading::{self, Given, ReadClass};
use crate::classroom::marking::roster::ReadRoster;
use crate::classroom::marking::session::Action;
use crate::i18n::{Phrase, Text};
use crate::jobs::Progress;
use crate::web::check_tab::opening::{Choosers, Files, on_transfer};
use crate::web::check_tab::workbench::use_compiler_note;
use crate::web::classroom::files::Chooser;
use crate::web::classroom::reader::{bytes_of, use_reader};
use crate::web::widgets::{progress, use_latest};
use crate::web::{address, browser, paragraphs, use_lang};

async fn class_call(task: Rc<Task>, chosen: Files) -> Result<ReadClass, Text> {
    // See `static/js/check/folders.js`.
    if chosen.iter().any(|(path, _)| path.is_empty()) {
        return Err(words::TOO_MANY_TO_DROP.into());
    }
    reading::check_size(chosen.iter().map(|(path, file)| (path.as_str(), file.size() as u64)))?;
    let mut files = Vec::new();
    for (path, file) in chosen {
        let (size, mut bytes) = (file.size() as u64, None);
        if reading::is_worth_reading(&path, size) {
            bytes = JsFuture::from(file.array_buffer()).await.ok().map(|all| Uint8Array::new(&all).to_vec());
        }
        files.push(Given { path, size, bytes });
    }
    Ok(ReadClass { subject: task.subject.clone(), starter: task.skeleton.clone(), files })
}

pub fn table_chooser(id: &'static str, label: Phrase, on_file: Callback<File>) -> Html {
    html! { <Chooser {id} {label} accept=".csv,.tsv,.txt" {on_file} /> }
}

/// Anywhere in the window, since the browser would leave the page, and the class, to show a file that missed.
#[hook]
fn use_drops(on_drop: Callback<Event>) {
    let on_drop = use_latest(on_drop);
    use_effect_with((), move |()| {
        let options = EventListenerOptions::enable_prevent_default();
        let listeners = [
            EventListener::new_with_options(&window(), "dragover", options, |event| {
                browser::allow_drop(event.clone().unchecked_into())
            }),
            // The editor and the dialog take their own.
            EventListener::new_with_options(&window(), "drop", options, move |event| {
                if !event.default_prevented() {
                    on_drop.emit(event.clone());
                }
            }),
        ];
        move || drop(listeners)
    });
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub task: Rc<Task>,
    /// How many are on it.
    pub roster: Option<usize>,
    pub refusal: Option<Text>,
    pub has_class: bool,
    pub is_loading: bool,
    pub act: Callback<Action>,
}

#[component]
pub fn Opening(Props { task, roster, refusal, has_class, is_loading, act }: &Props) -> Html {
    use_lang();
    let (class_reader, roster_reader) = (use_reader(), use_reader());
    let compiler = use_compiler_note(*is_loading);
    let on_roster = act.reform(|roster| Action::Roster(Some(roster)));
    let open_roster = Callback::from(move |file| {
        roster_reader.start(async { bytes_of(file).await.map(ReadRoster) }, on_roster.clone())
    });
    let (reader, task, on_class) = (class_reader.clone(), task.clone(), act.reform(Action::Read));
    let dropped_roster = open_roster.clone();
    let upload = Callback::from(move |files: Files| match &files[..] {
        [(name, file)] if name.to_lowercase().ends_with(".csv") => dropped_roster.emit(file.clone()),
        _ => {
            // A row of an earlier class would open as soon as this one had as many.
            address::edit(|link| link.remove(ROW));
            reader.start(class_call(task.clone(), files), on_class.clone());
        }
    });
    use_drops(on_transfer(&upload));
    let is_reading = *class_reader.is_busy;
    let cancel = Callback::from(move |_| _ = class_reader.cancel());
    html! {
        <section
            class={classes!("mark-drop", "stack", has_class.then_some("mark-drop-used"))}
            aria-labelledby="mark-drop-title"
        >
            <h2 id="mark-drop-title">{ if *has_class { words::DROP_ANOTHER } else { words::DROP } }</h2>
            if !has_class { <p>{ words::WHAT_TO_DROP }</p> }
            <div class="row">
                <Choosers id="submissions" {upload} />
                { table_chooser("roster", words::OPEN_ROSTER, open_roster) }
            </div>
            if let Some(size) = roster {
                <p class="row" id="roster-size">
                    <span role="status">{ words::on_roster(size) }</span>
                    <button class="chip" onclick={act.reform(|_| Action::Roster(None))}>
                        { words::REMOVE_ROSTER }
                    </button>
                </p>
            }
            if !has_class {
                <p class="muted">{ Text::sentences([words::ROSTER_NOTE, words::STAYS_HERE]) }</p>
                <p class="muted" id="mark-compiler">{ compiler }</p>
            }
            if is_reading { { progress(&Progress { permille: None, say: words::READING.into() }, cancel) } }
            if let Some(refusal) = refusal.as_ref().filter(|_| !is_reading) {
                <div id="error" class="note bad" role="alert">{ paragraphs(refusal) }</div>
            }
        </section>
    }
}
