use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub async fn work(call: String, request: Vec<u8>, report: js_sys::Function) -> Option<Vec<u8>> {
    xiti::workers::SHEETS.serve(&call, request, report).await
}

fn main() {}
