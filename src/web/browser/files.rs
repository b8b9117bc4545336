//! Text going to and from files, the clipboard and the share sheet.

use super::dom;
use gloo::events::EventListener;
use js_sys::{Function, Reflect};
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

pub enum Sharing {
    Done,
    Cancelled,
    /// The browser has no share sheet, or would not show it.
    Unavailable,
}

/// Offers `link` to the system's share sheet.
pub fn share(link: &str, then: Box<dyn FnOnce(Sharing)>) {
    let (navigator, data) = (dom::window().navigator(), js_sys::Object::new());
    let get = |object: &JsValue, name: &str| Reflect::get(object, &name.into());
    let asked = Reflect::set(&data, &"url".into(), &link.into())
        .and_then(|_| get(&navigator, "share"))
        .and_then(|it| it.unchecked_ref::<Function>().call1(&navigator, &data));
    let Ok(promise) = asked else {
        return then(Sharing::Unavailable);
    };
    let hear = move |result: Result<JsValue, JsValue>| {
        then(match result.map_err(|fault| get(&fault, "name")) {
            Ok(_) => Sharing::Done,
            Err(Ok(name)) if name == "AbortError" => Sharing::Cancelled,
            Err(_) => Sharing::Unavailable,
        });
    };
    dom::on_result(promise.unchecked_into(), Box::new(hear));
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
