//! The pages. A debug build holds every worker too, so that an edit is linked only once.

#[cfg(debug_assertions)]
mod every_worker {
    use wasm_bindgen::prelude::wasm_bindgen;
    use xiti::workers::{EVERY_WORKER, judge};

    #[wasm_bindgen]
    pub async fn work(call: String, request: Vec<u8>, report: js_sys::Function) -> Option<Vec<u8>> {
        EVERY_WORKER.serve(&call, request, report).await
    }

    #[wasm_bindgen]
    pub fn loading(permille: u16, is_cut: bool) -> Vec<u8> {
        judge::loading(permille, is_cut)
    }

    #[wasm_bindgen]
    pub async fn publish(authors_file: String) -> Result<String, String> {
        judge::publish(&authors_file).await
    }
}

/// Smaller and quicker than the standard one, and a drawing allocates a great deal.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    // A worker has no window.
    if web_sys::window().is_some() {
        xiti::web::start();
    }
}
