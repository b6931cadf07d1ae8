//! What the browser offers: files, the clipboard, chance. See `static/js/shell/`.

use gloo::utils::document;
use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, File, HtmlInputElement};

use super::words;
use crate::input::{Refusal, SIZE_LIMIT};

#[wasm_bindgen(js_namespace = xiti)]
extern "C" {
    /// The element that the site is drawn in, emptied.
    pub(super) fn root() -> Element;
    /// Turns on that download's style sheets, and the others' off.
    #[wasm_bindgen(js_name = styleFor)]
    pub(super) fn style_for(download: &str);
    pub(super) fn crashed(message: &str);
    pub(super) fn work(worker: &str, job: &str, request: &[u8], listen: &JsValue) -> Function;
    /// Moves each `data-flip` element in `picture` from where it stood at the last call.
    pub fn glide(picture: &Element);
    /// Scales the child of `frame` to fill it. `afresh` lets it grow again.
    pub(super) fn fit(frame: &Element, afresh: bool);
    /// Calls back with whether the text reached the clipboard.
    pub(super) fn copy(text: &str, done: &JsValue);
    /// Offers `bytes` as a file.
    pub fn download(name: &str, media_type: &str, bytes: &[u8]);
    /// Empties the storage, and stores no more. The result takes whether to put everything back.
    #[wasm_bindgen(js_name = clearComputer)]
    pub(super) fn clear_computer() -> Function;
    /// Whether the site's settings name this exercise as homework.
    #[wasm_bindgen(js_name = isHomework)]
    pub fn is_set_as_homework(name: &str) -> bool;
    /// The text of one file in one of this release's packs. It is rejected where there is no such pack.
    #[wasm_bindgen(js_name = packedText)]
    pub fn packed_text(pack: &str, file: &str) -> js_sys::Promise;
    /// One of this release's JavaScript modules.
    #[wasm_bindgen(js_name = importScript)]
    pub fn import_script(name: &str) -> js_sys::Promise;
}

/// A seed short enough to read out to a class.
pub fn fresh_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64) % 1_000_000
}

/// Refuses a file past the limit without reading it.
pub async fn read_file(file: &File) -> Result<Vec<u8>, Refusal> {
    if file.size() > SIZE_LIMIT as f64 {
        return Err(Refusal::too_large());
    }
    let buffer =
        JsFuture::from(file.array_buffer()).await.map_err(|_| Refusal::new(words::FILE_UNREADABLE))?;
    let bytes = Uint8Array::new(&buffer).to_vec();
    breathe().await;
    Ok(bytes)
}

/// Lets the browser run between two passes over a large input.
pub async fn breathe() {
    gloo::timers::future::TimeoutFuture::new(0).await;
}

pub fn focus(id: &str) {
    if let Some(element) = document().get_element_by_id(id) {
        let _ = element.unchecked_into::<web_sys::HtmlElement>().focus();
    }
}

pub fn page_has(selector: &str) -> bool {
    document().query_selector(selector).is_ok_and(|found| found.is_some())
}

/// Whether an event came from such an element, or from inside one.
pub fn is_within(event: &web_sys::Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.closest(selector).is_ok_and(|found| found.is_some()))
}

/// Brings the tabs to the top of the window, so that the stage below them is in view.
pub fn show_stage() {
    if let Ok(Some(tabs)) = document().query_selector(".tabs") {
        tabs.scroll_into_view();
    }
}

pub fn pasted_text(paste: &web_sys::Event) -> Option<String> {
    paste.unchecked_ref::<web_sys::ClipboardEvent>().clipboard_data()?.get_data("text").ok()
}

/// The value of the field, menu or text area that an event came from.
pub fn value_of(event: &web_sys::Event) -> String {
    let value = event.target().and_then(|target| js_sys::Reflect::get(&target, &"value".into()).ok());
    value.and_then(|value| value.as_string()).unwrap_or_default()
}

/// An `onchange` handler for a chooser of one file. It is left empty, so the same file can be chosen again.
pub fn on_chosen(on_file: yew::Callback<File>) -> impl Fn(web_sys::Event) {
    move |event| {
        let Some(chooser) = event.target().map(JsCast::unchecked_into::<HtmlInputElement>) else { return };
        chooser.files().and_then(|files| files.get(0)).into_iter().for_each(|file| on_file.emit(file));
        chooser.set_value("");
    }
}

/// An `ondragover` handler that accepts files.
pub fn allow_drop(event: web_sys::DragEvent) {
    if event.data_transfer().is_some_and(|dragged| dragged.types().includes(&"Files".into(), 0)) {
        event.prevent_default();
    }
}

/// An `ondrop` handler that passes on the first file.
pub fn take_drop(on_file: yew::Callback<web_sys::File>) -> yew::Callback<web_sys::DragEvent> {
    yew::Callback::from(move |event: web_sys::DragEvent| {
        if let Some(file) = event.data_transfer().and_then(|dropped| dropped.files()?.get(0)) {
            event.prevent_default();
            on_file.emit(file);
        }
    })
}

/// What a field holds. It is left empty.
pub fn take_value(field: &HtmlInputElement) -> String {
    let value = field.value();
    field.set_value("");
    value
}
