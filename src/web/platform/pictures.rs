//! Turning a picture into a file.

use gloo::file::{File, ObjectUrl};
use gloo::utils::document;
use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

/// Three pixels to each unit of the picture: sharp on a slide, and on paper at 11 cm.
const PNG_SIZE: u32 = 1296;

pub fn svg_file(svg: &str) -> File {
    File::new_with_options("ninefold.svg", svg, Some("image/svg+xml"), None)
}

pub async fn png_file(svg: &str) -> Result<File, JsValue> {
    let address = ObjectUrl::from(svg_file(svg));
    let image = HtmlImageElement::new()?;
    image.set_src(&address);
    JsFuture::from(image.decode()).await?;

    let canvas: HtmlCanvasElement = document().create_element("canvas")?.dyn_into()?;
    canvas.set_width(PNG_SIZE);
    canvas.set_height(PNG_SIZE);
    let pen = canvas.get_context("2d")?.ok_or(JsValue::NULL)?;
    let size = f64::from(PNG_SIZE);
    pen.dyn_into::<CanvasRenderingContext2d>()?
        .draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, size, size)?;

    let encoding = Promise::new(&mut |resolve, reject| {
        if let Err(error) = canvas.to_blob(&resolve) {
            let _ = reject.call1(&JsValue::NULL, &error);
        }
    });
    let png = gloo::file::Blob::from(JsFuture::from(encoding).await?.dyn_into::<Blob>()?);
    Ok(File::new_with_options(
        "ninefold.png",
        png,
        Some("image/png"),
        None,
    ))
}
