//! Turns an SVG document into a PNG file, through the browser's own canvas.

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

use super::data_url;
use crate::web::browser;
use crate::xiangqi::diagram::{HEIGHT, WIDTH};

/// `None` if the browser could not draw it.
pub async fn save_png(name: &str, svg: &str) -> Option<()> {
    let image = HtmlImageElement::new().ok()?;
    image.set_src(&data_url(svg));
    JsFuture::from(image.decode()).await.ok()?;
    let canvas: HtmlCanvasElement = gloo::utils::document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(WIDTH.unsigned_abs());
    canvas.set_height(HEIGHT.unsigned_abs());
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.draw_image_with_html_image_element(&image, 0.0, 0.0).ok()?;
    let encoded = Promise::new(&mut |done, failed| {
        if canvas.to_blob(&done).is_err() {
            let _ = failed.call0(&JsValue::NULL);
        }
    });
    let blob = JsFuture::from(encoded).await.ok()?.dyn_into::<Blob>().ok()?;
    let bytes = Uint8Array::new(&JsFuture::from(blob.array_buffer()).await.ok()?);
    browser::download(name, "image/png", &bytes.to_vec());
    Some(())
}
