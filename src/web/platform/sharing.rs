//! The system's share sheet and the clipboard. A page served without TLS has neither.

use gloo::file::File;
use gloo::utils::window;
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, ShareData};

#[derive(PartialEq)]
pub enum Sharing {
    /// On Windows this means only that the sheet has opened.
    Done,
    Cancelled,
    /// The browser has no share sheet, or would not show it.
    Unavailable,
}

pub fn has_share_sheet() -> bool {
    Reflect::has(&window().navigator(), &"share".into()).unwrap_or(false)
}

pub async fn share(link: &str) -> Sharing {
    let data = ShareData::new();
    data.set_url(link);
    open_share_sheet(&data).await
}

pub async fn share_file(file: &File) -> Sharing {
    let data = ShareData::new();
    data.set_files(&js_sys::Array::of1(AsRef::<web_sys::File>::as_ref(file)));
    open_share_sheet(&data).await
}

async fn open_share_sheet(data: &ShareData) -> Sharing {
    if !has_share_sheet() {
        return Sharing::Unavailable;
    }
    match JsFuture::from(window().navigator().share_with_data(data)).await {
        Ok(_) => Sharing::Done,
        Err(error) if error.unchecked_ref::<DomException>().name() == "AbortError" => {
            Sharing::Cancelled
        }
        Err(_) => Sharing::Unavailable,
    }
}

/// Whether `text` reached the clipboard.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}
