use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn work(job: &str, request: &[u8], report: &js_sys::Function) -> Option<Vec<u8>> {
    xiti::workers::JUDGE.serve(job, request, report)
}

#[wasm_bindgen]
pub fn loading(permille: u16) -> Vec<u8> {
    xiti::workers::judge::loading(permille)
}

fn main() {}
