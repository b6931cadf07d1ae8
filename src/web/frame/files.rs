//! Input from a file that is opened or dropped on the page.

use web_sys::File;
use yew::prelude::*;

use crate::i18n::Text;
use crate::jobs::DecodeFile;
use crate::link::keys::STEP;
use crate::web::live_text::replace_text;
use crate::web::worker::{self, Status};
use crate::web::{address, browser, store, use_store, words};

pub struct Files {
    pub on_file: Callback<File>,
    pub on_drop: Callback<DragEvent>,
    /// The last file, where the page reads files itself.
    pub for_page: Option<File>,
    pub trouble: Option<Text>,
}

#[hook]
pub fn use_files(page_reads_them: bool) -> Files {
    let (for_page, trouble) = (use_store(|| None, store::replace), use_store(|| None, store::replace));
    let decoding = use_mut_ref(|| None);
    let (hand_over, report) = (for_page.clone(), trouble.clone());
    let on_file = use_callback((), move |file: File, ()| {
        if page_reads_them {
            address::edit(|link| link.remove(STEP));
            return hand_over.send(Some(file));
        }
        let (report, decoding) = (report.clone(), decoding.clone());
        let finish = move |outcome: Result<String, Text>| report.send(outcome.map(replace_text).err());
        wasm_bindgen_futures::spawn_local(async move {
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
    });
    let open = on_file.clone();
    let on_drop = Callback::from(move |event: DragEvent| {
        if let Some(file) = event.data_transfer().and_then(|dropped| dropped.files()?.get(0)) {
            event.prevent_default();
            open.emit(file);
        }
    });
    Files { on_file, on_drop, for_page: (*for_page).clone(), trouble: (*trouble).clone() }
}
