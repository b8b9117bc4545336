//! What goes to and from the person's files.

use gloo::file::{File, ObjectUrl, futures::read_as_text};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HtmlAnchorElement, HtmlInputElement};

/// The browser needs the file's address for a while after the press.
const ADDRESS_KEPT_MILLIS: u32 = 60_000;

pub fn download(name: &str, media_type: &str, text: &str) -> Result<(), JsValue> {
    save(&File::new_with_options(name, text, Some(media_type), None))
}

pub fn save(file: &File) -> Result<(), JsValue> {
    let address = ObjectUrl::from(file.clone());
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&address);
    link.set_download(&file.name());
    link.click();
    Timeout::new(ADDRESS_KEPT_MILLIS, move || drop(address)).forget();
    Ok(())
}

/// The file chosen in `input`, which is cleared so that the same one can be chosen again.
pub fn take_chosen(input: &HtmlInputElement) -> Option<File> {
    let file = input.files()?.get(0)?;
    input.set_value("");
    Some(file.into())
}

pub async fn read(file: &File) -> Option<String> {
    read_as_text(file).await.ok()
}
