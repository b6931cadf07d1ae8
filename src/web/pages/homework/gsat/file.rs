//! Opens a file in the worker, and asks where it could be read in more than one way.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use web_sys::File;
use yew::prelude::*;

use super::columns::preview;
use super::words;
use crate::exercises::homework::gsat::Gsat;
use crate::exercises::homework::gsat::files::{Kind, Open, Opened};
use crate::exercises::homework::gsat::read::survey::Preview;
use crate::input::Refusal;
use crate::jobs::Progress;
use crate::web::worker::{self, Status};
use crate::web::{View, browser, replace_text, store, use_lang, use_store, widgets};

thread_local! {
    /// The frame keeps offering its last file. Coming back from a lesson must not open it over later edits.
    static FINISHED: RefCell<Option<File>> = const { RefCell::new(None) };
}

#[derive(Clone)]
enum State {
    Idle,
    Reading,
    Failed,
    Refused(Refusal),
    /// With the source taken, and the length of its text.
    Opened(Kind, Vec<(String, Preview)>, Option<(usize, usize)>),
}

#[component]
pub fn FileReader(view: &View<Gsat>) -> Html {
    use_lang();
    let state = use_store(|| State::Idle, store::replace);
    let job = use_mut_ref(Rc::<Cell<Option<worker::Running>>>::default);
    let (own, file, latest) = (state.clone(), view.file.clone(), job.clone());
    let open = Callback::from(move |choice: Option<usize>| {
        let Some(file) = file.clone() else { return };
        // The job lives as long as its slot, so a newer file or Cancel stops it.
        latest.take();
        let slot = Rc::downgrade(&latest.borrow());
        let own = own.clone();
        own.send(State::Reading);
        wasm_bindgen_futures::spawn_local(async move {
            let bytes = browser::read_file(&file).await;
            let Some(slot) = slot.upgrade() else { return };
            let report = move |status| {
                let state = match status {
                    Status::Running(_) => return,
                    Status::Failed => State::Failed,
                    Status::Done(Err(refusal)) => State::Refused(refusal),
                    Status::Done(Ok(Opened { kind, options, taken })) => {
                        let summary = taken.as_ref().map(|(at, text)| (*at, text.len()));
                        taken.into_iter().for_each(|(_, text)| replace_text(text));
                        State::Opened(kind, options, summary)
                    }
                };
                FINISHED.set(Some(file.clone()));
                own.send(state);
            };
            match bytes {
                Ok(bytes) => slot.set(Some(worker::start(&Open { bytes, choice }, report))),
                Err(refusal) => report(Status::Done(Err(refusal))),
            }
        });
    });
    let first = open.clone();
    use_effect_with(view.file.clone(), move |file| {
        if FINISHED.with_borrow(|finished| finished != file) {
            first.emit(None);
        }
    });

    let file = view.file.clone();
    let cancel = state.callback(move |_| {
        job.take();
        FINISHED.set(file.clone());
        State::Idle
    });
    let name = view.file.as_ref().map(File::name).unwrap_or_default();
    match &*state {
        State::Reading => {
            widgets::progress(&Progress { permille: None, say: words::reading_file(name) }, cancel)
        }
        State::Failed => widgets::worker_failed(open.reform(|_| None)),
        State::Refused(refusal) => {
            html! { <p class="note bad" role="alert"><b>{ name }</b><br />{ refusal.text() }</p> }
        }
        State::Opened(kind, options, None) => html! {
            <div class="note warn stack">
                <b role="alert">{ kind.question() }</b>
                { offers(options, None, &open) }
            </div>
        },
        State::Opened(kind, options, Some((taken, length))) if *length == view.text.len() => html! {
            <div class="note">
                <p role="status"><b>{ name }</b><br />{ kind.used(&options[*taken].0) }</p>
                if options.len() > 1 {
                    <details>
                        <summary>{ words::READ_ANOTHER_WAY }</summary>
                        { offers(options, Some(*taken), &open) }
                    </details>
                }
            </div>
        },
        _ => Html::default(),
    }
}

fn offers(options: &[(String, Preview)], taken: Option<usize>, open: &Callback<Option<usize>>) -> Html {
    let offer = |(at, (name, rows)): (usize, &(String, Preview))| {
        let choose = open.reform(move |_| {
            browser::focus("stage");
            Some(at)
        });
        html! {
            <><div><button onclick={choose}>{ words::use_source(name) }</button></div>{ preview(rows) }</>
        }
    };
    html! {
        <div class="stack">
            { for options.iter().enumerate().filter(|(at, _)| Some(*at) != taken).map(offer) }
        </div>
    }
}
