//! Opening files, a folder or a zip: by a chooser, a drop or a paste.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{File, FileList, HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::drafts::Drafts;
use super::{glue, words};
use crate::check::draft;
use crate::check::open_files::Action;
use crate::check::request::Recipe;
use crate::check::upload::{self, Upload};
use crate::compiler::{CODE_EXTENSIONS, HEADER_EXTENSIONS};
use crate::i18n::Text;
use crate::input::archive;
use crate::web::widgets::{Icon, icon};
use crate::web::worker::{self, Status};
use crate::web::{browser, use_lang, words as shared};

#[wasm_bindgen]
extern "C" {
    type Item;
    /// A file or a folder. It must be asked for while the event is being handled.
    #[wasm_bindgen(method, js_name = webkitGetAsEntry)]
    fn entry(item: &Item) -> JsValue;

    #[wasm_bindgen(extends = File)]
    type Chosen;
    /// Empty, unless a folder was chosen.
    #[wasm_bindgen(method, getter, js_name = webkitRelativePath)]
    fn path(file: &Chosen) -> Option<String>;
}

/// Each with its path.
pub type Files = Vec<(String, File)>;

fn listed(list: &FileList) -> Files {
    let with_path = |file: File| {
        (
            file.unchecked_ref::<Chosen>()
                .path()
                .filter(|path| !path.is_empty())
                .unwrap_or_else(|| file.name()),
            file,
        )
    };
    (0..list.length()).filter_map(|at| list.get(at)).map(with_path).collect()
}

/// Gives a callback that opens files in the draft, whatever their encoding.
#[hook]
pub fn use_upload(drafts: &Drafts, subject: &Recipe) -> Callback<Files> {
    let decoding = use_mut_ref(|| None);
    let (act, subject) = (drafts.callback(|action| action), subject.clone());
    Callback::from(move |files: Files| {
        let (act, decoding, subject) = (act.clone(), decoding.clone(), subject.clone());
        wasm_bindgen_futures::spawn_local(async move {
            let files = match read(files).await {
                Ok(files) => files,
                Err(reason) => return act.emit(Action::Tell(reason)),
            };
            decoding.replace(Some(worker::start(&Upload { subject, files }, move |status| match status {
                Status::Running(()) => {}
                Status::Failed => act.emit(Action::Tell(shared::WORKER_FAILED.into())),
                Status::Done(reply) => act.emit(reply.map_or_else(Action::Tell, Action::Open)),
            })));
        });
    })
}

/// Only the sources and the zips. A zip inside a folder is most often a copy of that folder.
async fn read(mut files: Files) -> Result<Vec<(String, Vec<u8>)>, Text> {
    if let [(name, _)] = &files[..]
        && !archive::is_named_as_one(name)
        && !name.contains('/')
    {
        draft::check_name(name)?;
    }
    let has_sources = files.iter().any(|(path, _)| upload::is_source(path));
    files.retain(
        |(path, _)| if has_sources { upload::is_source(path) } else { archive::is_named_as_one(path) },
    );
    let bytes = files.iter().map(|(_, file)| file.size()).sum::<f64>() as usize;
    if has_sources {
        upload::check_size(files.len(), bytes)?;
    } else if bytes > crate::input::SIZE_LIMIT {
        return Err(words::zip_too_large(crate::input::SIZE_LIMIT >> 20));
    }
    let mut contents = Vec::new();
    for (path, file) in files {
        contents.push((path, browser::read_file(&file).await.map_err(|refusal| refusal.text())?));
    }
    Ok(contents)
}

/// A handler for drops and pastes, which leaves plain text to the editor.
pub fn on_transfer<E: JsCast + 'static>(upload: &Callback<Files>) -> Callback<E> {
    let upload = upload.clone();
    Callback::from(move |event: E| {
        let event: Event = event.unchecked_into();
        let dropped = event.dyn_ref().and_then(DragEvent::data_transfer);
        let pasted = || event.dyn_ref().and_then(web_sys::ClipboardEvent::clipboard_data);
        let Some((transfer, files)) =
            dropped.or_else(pasted).and_then(|data| Some((data.clone(), data.files()?)))
        else {
            return;
        };
        // Word processors put a picture of copied text beside it.
        if files.get(0).is_none_or(|file| event.type_() == "paste" && file.type_().starts_with("image/")) {
            return;
        }
        event.prevent_default();
        let entries =
            Array::from(&transfer.items()).into_iter().map(|item| item.unchecked_into::<Item>().entry());
        let entries: Array = entries.filter(JsValue::is_truthy).collect();
        let (upload, files) = (upload.clone(), listed(&files));
        wasm_bindgen_futures::spawn_local(async move {
            upload.emit(glue::files_under(&entries).await.filter(|found| !found.is_empty()).unwrap_or(files));
        });
    })
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub upload: Callback<Files>,
    /// Of the chooser of files.
    #[prop_or_default]
    pub id: Option<AttrValue>,
}

#[component]
pub fn Choosers(Props { upload, id }: &Props) -> Html {
    use_lang();
    let (files, folder) = (use_node_ref(), use_node_ref());
    let press = |chooser: &NodeRef| {
        let chooser = chooser.clone();
        move |_| chooser.cast::<HtmlElement>().iter().for_each(HtmlElement::click)
    };
    let upload = upload.clone();
    let onchange = Callback::from(move |event: Event| {
        let chooser: HtmlInputElement = event.target_unchecked_into();
        chooser
            .files()
            .iter()
            .filter(|files| files.length() > 0)
            .for_each(|files| upload.emit(listed(files)));
        chooser.set_value("");
    });
    let accept = CODE_EXTENSIONS
        .iter()
        .chain(&HEADER_EXTENSIONS)
        .fold(".zip".to_owned(), |all, one| format!("{all},.{one}"));
    html! {
        <>
            <button class="quiet" onclick={press(&files)}>{ icon(Icon::Upload) }{ words::OPEN_FILES }</button>
            <input
                ref={files}
                id={id.clone()}
                type="file"
                multiple=true
                {accept}
                hidden=true
                onchange={onchange.clone()}
            />
            <button class="quiet folder" onclick={press(&folder)}>
                { icon(Icon::Folder) }
                { words::OPEN_FOLDER }
            </button>
            <input ref={folder} type="file" webkitdirectory=true hidden=true {onchange} />
        </>
    }
}
