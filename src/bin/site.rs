//! The catalogue. A debug build holds every page and worker too, so that an edit is linked only once.

#[cfg(debug_assertions)]
mod every_worker {
    use wasm_bindgen::prelude::wasm_bindgen;
    use xiti::workers::{BOTS, JUDGE, SHEETS, SOLVER, judge};

    #[wasm_bindgen]
    pub fn work(job: &str, request: &[u8], report: &js_sys::Function) -> Option<Vec<u8>> {
        [SOLVER, BOTS, SHEETS, JUDGE].iter().find_map(|worker| worker.serve(job, request, report))
    }

    #[wasm_bindgen]
    pub fn loading(permille: u16) -> Vec<u8> {
        judge::loading(permille)
    }
}

fn main() {
    // A worker has no window.
    if web_sys::window().is_some() {
        xiti::web::site();
    }
}
