//! Input from a file that is opened or dropped on the page.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use crate::i18n::Text;
use crate::input::decode::Decoded;
use crate::jobs::DecodeFile;
use crate::link::keys::STEP;
use crate::web::download::download;
use crate::web::later::later;
use crate::web::live_text::replace_text;
use crate::web::widgets::other_reading;
use crate::web::worker::{self, Running, Status};
use crate::web::{Store, address, browser, store, use_store, words};

pub struct Files {
    pub on_file: Callback<File>,
    pub on_drop: Callback<DragEvent>,
    /// The last file, where the page reads files itself.
    pub for_page: Option<File>,
    outcome: Store<Outcome, Outcome>,
}

/// The last file's name and readings, with the one that was taken first.
type Outcome = Option<Result<(String, Vec<Decoded>), Text>>;

impl Files {
    /// Why the last file was refused, or its other reading for as long as `text` is the first.
    pub fn note(&self, text: &str) -> Html {
        match &*self.outcome {
            Some(Err(trouble)) => html! { <p class="note bad" role="alert">{ trouble.clone() }</p> },
            Some(Ok((name, readings))) if readings.len() == 2 && readings[0].text == text => {
                later!(tools::readings, offer_other, (name.clone(), readings.clone(), self.outcome.clone()))
            }
            _ => Html::default(),
        }
    }
}

fn offer_other((name, readings, outcome): &(String, Vec<Decoded>, Store<Outcome, Outcome>)) -> Html {
    let swapped = (name.clone(), vec![readings[1].clone(), readings[0].clone()]);
    other_reading(name, readings, outcome.callback(move |_| Some(Ok(take(swapped.clone())))))
}

fn take((name, mut readings): (String, Vec<Decoded>)) -> (String, Vec<Decoded>) {
    let only = readings.len() == 1;
    replace_text(if only { readings.remove(0).text } else { readings[0].text.clone() });
    (name, readings)
}

#[hook]
pub fn use_files(page_reads_them: bool) -> Files {
    let (for_page, outcome) = (use_store(|| None, store::replace), use_store(|| None, store::replace));
    let decoding = use_mut_ref(|| None);
    let (hand_over, report) = (for_page.clone(), outcome.clone());
    let on_file = use_callback((), move |file: File, ()| {
        if page_reads_them {
            address::edit(|link| link.remove(STEP));
            return hand_over.send(Some(file));
        }
        let (report, decoding) = (report.clone(), decoding.clone());
        spawn_local(async move {
            let open = download!(tools::files, Open, open).get().await;
            open(file, report, decoding);
        });
    });
    let on_drop = browser::take_drop(on_file.clone());
    Files { on_file, on_drop, for_page: (*for_page).clone(), outcome }
}

type Open = fn(File, Store<Outcome, Outcome>, Rc<RefCell<Option<Running>>>);

fn open(file: File, report: Store<Outcome, Outcome>, decoding: Rc<RefCell<Option<Running>>>) {
    let name = file.name();
    let finish = move |read: Result<_, Text>| report.send(Some(read.map(|all| take((name.clone(), all)))));
    spawn_local(async move {
        let bytes = match browser::read_file(&file).await {
            Ok(bytes) => bytes,
            Err(refusal) => return finish(Err(refusal.text())),
        };
        decoding.replace(Some(worker::start(&DecodeFile(bytes), move |status| match status {
            Status::Running(_) => {}
            Status::Done(outcome) => finish(outcome.map_err(|refusal| refusal.text())),
            Status::Failed => finish(Err(words::WORKER_FAILED.into())),
        })));
    });
}
