//! The Check tab's JavaScript, `static/js/check/editor.entry.js`, which is fetched when first needed.

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Element;
use yew::prelude::*;

use super::opening::Files;
use crate::web::{browser, use_store};

#[wasm_bindgen]
extern "C" {
    #[derive(Clone, PartialEq)]
    pub type Module;
    #[wasm_bindgen(method)]
    pub fn mount(
        module: &Module,
        host: &Element,
        text: &str,
        on_edit: &JsValue,
        on_submit: &JsValue,
    ) -> Handle;
    #[wasm_bindgen(method, js_name = compilerStatus)]
    fn compiler_status(module: &Module) -> Promise;
    #[wasm_bindgen(method, js_name = filesUnder)]
    fn files_under(module: &Module, entries: &Array) -> Promise;
    /// Scrolls each pane, and never the page, to its `data-in-view` element.
    #[wasm_bindgen(method)]
    pub fn reveal(module: &Module, root: &Element);
    /// Scrolls the page to the element with this id, unless the reader has turned to something else.
    #[wasm_bindgen(method, js_name = showOutcome)]
    pub fn show_outcome(module: &Module, id: &str, is_starting: bool);
    /// From each `data-to` to its `data-span`, and again whenever they move.
    #[wasm_bindgen(method, js_name = drawArrows)]
    pub fn draw_arrows(module: &Module, picture: &Element);
    /// The character under a point, in the UTF-16 units of an element's text.
    #[wasm_bindgen(method, js_name = characterAt)]
    pub fn character_at(module: &Module, text: &Element, x: i32, y: i32) -> Option<u32>;

    pub type Handle;
    #[wasm_bindgen(method)]
    pub fn show(editor: &Handle, text: &str);
    #[wasm_bindgen(method)]
    pub fn unmark(editor: &Handle);
    #[wasm_bindgen(method)]
    pub fn mark(editor: &Handle, line: u32, severity: &str, note: &str);
    #[wasm_bindgen(method, js_name = goTo)]
    pub fn go_to(editor: &Handle, line: u32);
    #[wasm_bindgen(method)]
    pub fn remove(editor: &Handle);
}

async fn module() -> Option<Module> {
    Some(JsFuture::from(browser::import_script("editor.js")).await.ok()?.unchecked_into())
}

/// `None` while it is on its way, and `Some(None)` if it cannot be had.
#[hook]
pub fn use_module() -> Option<Option<Module>> {
    let loaded = use_store(|| None, |loaded, module: Option<Module>| *loaded = Some(module));
    let own = loaded.clone();
    use_effect_with((), |()| spawn_local(async move { own.send(module().await) }));
    (*loaded).clone()
}

/// The compiler's size in megabytes, and whether this device has it already.
pub async fn compiler_status() -> Option<(u32, bool)> {
    let status: Array = JsFuture::from(module().await?.compiler_status()).await.ok()?.unchecked_into();
    Some(((status.get(0).as_f64()? / 1e6).round() as u32, status.get(1).is_truthy()))
}

/// The files in the folders that were dropped, at any depth.
pub async fn files_under(entries: &Array) -> Option<Files> {
    let found: Array = JsFuture::from(module().await?.files_under(entries)).await.ok()?.unchecked_into();
    let file = |pair: Array| Some((pair.get(0).as_string()?, pair.get(1).unchecked_into()));
    found.iter().map(|pair| file(pair.unchecked_into())).collect()
}
