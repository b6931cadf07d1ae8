//! Turns an SVG document into a PNG file, through the browser's own canvas.

use js_sys::{Function, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use super::data_url;
use crate::web::browser;
use crate::xiangqi::diagram::{HEIGHT, WIDTH};

#[wasm_bindgen]
extern "C" {
    type Image;
    #[wasm_bindgen(constructor)]
    fn new() -> Image;
    #[wasm_bindgen(method, setter)]
    fn set_src(this: &Image, url: &str);
    #[wasm_bindgen(method)]
    fn decode(this: &Image) -> Promise;

    type Canvas;
    #[wasm_bindgen(method, js_name = getContext)]
    fn context(this: &Canvas, kind: &str) -> Option<Context>;
    #[wasm_bindgen(method, catch, js_name = toBlob)]
    fn encode(this: &Canvas, done: &Function) -> Result<(), JsValue>;

    type Context;
    #[wasm_bindgen(method, catch, js_name = drawImage)]
    fn draw(this: &Context, image: &Image, x: i32, y: i32) -> Result<(), JsValue>;
}

/// `None` if the browser could not draw it.
pub async fn save_png(name: &str, svg: &str) -> Option<()> {
    let image = Image::new();
    image.set_src(&data_url(svg));
    JsFuture::from(image.decode()).await.ok()?;
    let canvas = gloo::utils::document().create_element("canvas").ok()?;
    canvas.set_attribute("width", &WIDTH.to_string()).ok()?;
    canvas.set_attribute("height", &HEIGHT.to_string()).ok()?;
    let canvas = canvas.unchecked_into::<Canvas>();
    canvas.context("2d")?.draw(&image, 0, 0).ok()?;
    let encoded = Promise::new(&mut |done, failed| {
        if canvas.encode(&done).is_err() {
            let _ = failed.call0(&JsValue::NULL);
        }
    });
    let blob = JsFuture::from(encoded).await.ok()?.dyn_into::<Blob>().ok()?;
    let bytes = Uint8Array::new(&JsFuture::from(blob.array_buffer()).await.ok()?);
    browser::download(name, "image/png", &bytes.to_vec());
    Some(())
}
