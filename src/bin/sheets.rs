use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn work(job: &str, request: &[u8], report: &js_sys::Function) -> Option<Vec<u8>> {
    xiti::workers::SHEETS.serve(job, request, report)
}

fn main() {}
