//! What is kept on the device. See `static/js/shell/storage.js`.
//!
//! Any tab may write at any time. So read again before each write, and never write over what was not seen.

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = ["xiti", "storage"])]
extern "C" {
    pub fn load(key: &str) -> Option<String>;
    fn save(key: &str, value: &str, is_work: bool) -> bool;
    pub fn remove(key: &str);
    pub fn keys() -> Vec<String>;
    /// Keeps a text for the browser's tab alone, under `id` or a new one, which it gives.
    pub fn keep(id: Option<String>, text: &str) -> String;
    pub fn recall(id: &str) -> Option<String>;
    /// Recalls a text, and keeps it no longer.
    pub fn take(id: &str) -> Option<String>;
}

pub fn save_setting(key: &str, value: &str) {
    save(key, value, false);
}

/// Also asks the browser never to clear it, and to ask before closing a tab that alone holds it.
/// `false` where storage is full or blocked, so that the value lasts only as long as the tab.
pub fn save_work(key: &str, value: &str) -> bool {
    save(key, value, true)
}

/// Calls back when another tab has written, or at [`announce`], until the result is dropped.
pub fn watch(on_change: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "storage", move |_| on_change())
}

/// Tells this tab's own pages of writes that were not theirs.
pub fn announce() {
    let _ = web_sys::Event::new("storage").and_then(|event| window().dispatch_event(&event));
}
