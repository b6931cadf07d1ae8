use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub async fn work(call: String, request: Vec<u8>, report: js_sys::Function) -> Option<Vec<u8>> {
    xiti::workers::SOLVER.serve(&call, request, report).await
}

/// The page's own solver as a plain call, for benchmarks and for comparing wasm with native results.
#[wasm_bindgen]
pub fn solve_text(slug: &str, input: &str) -> String {
    xiti::run(slug, input).unwrap_or_else(|error| error.to_string())
}

fn main() {}
