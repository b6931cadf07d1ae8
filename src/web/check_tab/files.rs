//! The draft's files: opening, dropping and pasting them, and the bar above the editor.

use wasm_bindgen::JsCast;
use web_sys::{FileList, HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::drafts::Drafts;
use super::words;
use crate::check::draft;
use crate::check::open_files::Action;
use crate::check::upload::Upload;
use crate::compiler::Source;
use crate::i18n::Text;
use crate::web::widgets::{Icon, icon};
use crate::web::worker::{self, Status};
use crate::web::{browser, words as shared};

/// Gives a callback that adds files to the draft, whatever their encoding.
#[hook]
pub fn use_upload(drafts: &Drafts) -> Callback<FileList> {
    let decoding = use_mut_ref(|| None);
    let act = drafts.callback(|action| action);
    Callback::from(move |list: FileList| {
        let files: Vec<_> = (0..list.length()).filter_map(|at| list.get(at)).collect();
        let (act, decoding) = (act.clone(), decoding.clone());
        wasm_bindgen_futures::spawn_local(async move {
            match read(&files).await {
                Err(reason) => act.emit(Action::Tell(reason)),
                Ok(upload) => {
                    drop(decoding.replace(Some(worker::start(&upload, move |status| finish(status, &act)))))
                }
            }
        });
    })
}

async fn read(files: &[web_sys::File]) -> Result<Upload, Text> {
    files.iter().try_for_each(|file| draft::check_name(&file.name()))?;
    draft::check_size(files.len(), files.iter().map(|file| file.size()).sum::<f64>() as usize)?;
    let mut contents = Vec::new();
    for file in files {
        contents.push((file.name(), browser::read_file(file).await.map_err(|refusal| refusal.text())?));
    }
    Ok(Upload(contents))
}

fn finish(status: Status<Result<Vec<(Source, String)>, Text>>, act: &Callback<Action>) {
    match status {
        Status::Running(_) => {}
        Status::Failed => act.emit(Action::Tell(shared::WORKER_FAILED.into())),
        Status::Done(Err(reason)) => act.emit(Action::Tell(reason)),
        Status::Done(Ok(files)) => {
            let recoded = files.iter().filter(|(_, encoding)| encoding != "UTF-8");
            let notes: Vec<_> =
                recoded.map(|(file, encoding)| words::read_in(&file.name, encoding)).collect();
            act.emit(Action::Add(files.into_iter().map(|(file, _)| file).collect()));
            if !notes.is_empty() {
                act.emit(Action::Tell(Text::sentences(notes)));
            }
        }
    }
}

/// A handler for drops and pastes, which leaves plain text to the editor.
pub fn on_transfer<E: JsCast + 'static>(upload: &Callback<FileList>) -> Callback<E> {
    let upload = upload.clone();
    Callback::from(move |event: E| {
        let event: Event = event.unchecked_into();
        let dropped = event.dyn_ref().and_then(DragEvent::data_transfer);
        let transfer = dropped.or_else(|| event.dyn_ref().and_then(web_sys::ClipboardEvent::clipboard_data));
        // Word processors put a picture of copied text beside it.
        let is_text = |files: &FileList| {
            files.get(0).is_none_or(|file| event.type_() == "paste" && file.type_().starts_with("image/"))
        };
        if let Some(files) = transfer.and_then(|transfer| transfer.files()).filter(|files| !is_text(files)) {
            event.prevent_default();
            upload.emit(files);
        }
    })
}

pub fn bar(drafts: &Drafts, upload: &Callback<FileList>, picker: &NodeRef) -> Html {
    let (open, act) = (drafts.files(), drafts.callback(|action| action));
    let files = open.draft.files();
    let tab = |(at, file): (usize, &Source)| {
        let onclick = act.reform(move |_| Action::Select(at));
        html! { <button aria-pressed={(at == open.current).to_string()} {onclick}>{ &file.name }</button> }
    };
    let (own, upload) = (picker.clone(), upload.clone());
    let choose = move |_| own.cast::<HtmlElement>().iter().for_each(HtmlElement::click);
    let chosen = move |event: Event| {
        let picker: HtmlInputElement = event.target_unchecked_into();
        picker.files().into_iter().filter(|files| files.length() > 0).for_each(|files| upload.emit(files));
        picker.set_value("");
    };
    let current = drafts.clone();
    let save = move |_| {
        let file = current.files().file();
        browser::download(&file.name, "text/plain", file.text.as_bytes());
    };
    html! {
        <>
            <div class="card-head">
                <h2><label for="source">{ words::PROGRAM }</label></h2>
                <button class="quiet" onclick={choose}>{ icon(Icon::Upload) }{ words::OPEN_FILES }</button>
                <input ref={picker} type="file" multiple=true accept=".c,.h" hidden=true onchange={chosen} />
                <button class="quiet" onclick={save}>{ icon(Icon::Download) }{ words::SAVE }</button>
                <button class="quiet" onclick={act.reform(|_| Action::Reset)}>
                    { icon(Icon::Undo) }
                    { words::RESET }
                </button>
            </div>
            <div class="row check-files" hidden={files.len() == 1}>
                <div class="segmented" role="group" aria-label={words::FILES}>
                    { for files.iter().enumerate().map(tab) }
                </div>
                <button
                    class="quiet square"
                    aria-label={words::remove(&open.file().name)}
                    onclick={act.reform(|_| Action::Remove)}
                >
                    { icon(Icon::Close) }
                </button>
            </div>
            <div class="check-notices" role="alert">{ notices(drafts) }</div>
        </>
    }
}

fn notices(drafts: &Drafts) -> Html {
    let open = drafts.files();
    let answer = |is_yes| {
        drafts.callback(move |_| {
            browser::focus("source");
            Action::Answer(is_yes)
        })
    };
    let rescue = open
        .unreadable
        .clone()
        .map(|text| move |_| browser::download("draft.txt", "text/plain", text.as_bytes()));
    html! {
        <>
            if let Some((question, _)) = open.offer {
                <div class="note warn row">
                    <span>{ question }</span>
                    <button onclick={answer(true)}>{ words::YES }</button>
                    <button onclick={answer(false)}>{ words::KEEP_MINE }</button>
                </div>
            }
            if let Some(rescue) = rescue {
                <div class="note warn row">
                    <span>{ words::DAMAGED_DRAFT }</span>
                    <button onclick={rescue}>{ icon(Icon::Download) }{ words::SAVE_REMAINS }</button>
                </div>
            }
            if let Some(notice) = &open.notice { <p class="note">{ notice.clone() }</p> }
        </>
    }
}
