use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub async fn work(call: String, request: Vec<u8>, report: js_sys::Function) -> Option<Vec<u8>> {
    xiti::workers::JUDGE.serve(&call, request, report).await
}

#[wasm_bindgen]
pub fn loading(permille: u16, is_cut: bool) -> Vec<u8> {
    xiti::workers::judge::loading(permille, is_cut)
}

#[wasm_bindgen]
pub async fn publish(authors_file: String) -> Result<String, String> {
    xiti::workers::judge::publish(&authors_file).await
}

fn main() {}
