//! Text going to and from files and the clipboard.

use super::dom;
use gloo::events::EventListener;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, Event, FileReader, HtmlElement, HtmlInputElement, Response, Url};

/// Takes the text, or `None` if it could not be had.
pub type Reception = Box<dyn FnOnce(Option<String>)>;

/// The browser needs the address for a moment after the press.
const ADDRESS_KEPT_MILLIS: u32 = 60_000;

pub fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into()))?;
    let address = Url::create_object_url_with_blob(&blob)?;
    let link = dom::document().create_element("a")?;
    link.set_attribute("href", &address)?;
    link.set_attribute("download", name)?;
    link.unchecked_ref::<HtmlElement>().click();
    let revoke = move || drop(Url::revoke_object_url(&address));
    dom::after(ADDRESS_KEPT_MILLIS, Box::new(revoke)).forget();
    Ok(())
}

/// Reads the file chosen in `input`, and clears it so that the same one can be chosen again.
pub fn read_chosen(input: &HtmlInputElement, then: Reception) -> Option<()> {
    let file = input.files()?.get(0)?;
    input.set_value("");
    // Unlike `File::text`, a reader honours a byte-order mark.
    let reader = FileReader::new().ok()?;
    reader.read_as_text(&file).ok()?;
    let own = reader.clone();
    let finish = move |_: &Event| then(own.result().ok().and_then(|it| it.as_string()));
    EventListener::once(&reader, "loadend", finish).forget();
    Some(())
}

/// Reads one of the site's data files.
pub fn fetch(name: &str, then: Reception) {
    let address = format!("{}{name}", dom::meta("ninefold-data").unwrap_or_default());
    let read = |response: Option<JsValue>| {
        let response = response.map(JsValue::unchecked_into::<Response>);
        match response.filter(Response::ok).and_then(|it| it.text().ok()) {
            Some(text) => {
                dom::when_settled(text, Box::new(|it| then(it.and_then(|it| it.as_string()))))
            }
            None => then(None),
        }
    };
    dom::when_settled(dom::window().fetch_with_str(&address), Box::new(read));
}

/// Tells `then` whether `text` reached the clipboard. Pages served without TLS have none.
pub fn copy(text: &str, then: Box<dyn FnOnce(bool)>) {
    let clipboard = dom::window().navigator().clipboard();
    match clipboard.is_undefined() {
        true => then(false),
        false => dom::when_settled(
            clipboard.write_text(text),
            Box::new(|it| then(it.is_some())),
        ),
    }
}
