//! Where this release's files are, as `index.html` says.

use gloo::events::EventListener;
use gloo::net::http::Request;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{AbortSignal, Element, Event};

fn meta(name: &str) -> Option<String> {
    let tag = document().get_elements_by_name(name).item(0)?;
    tag.unchecked_into::<Element>().get_attribute("content")
}

pub fn worker_script() -> Option<String> {
    meta("ninefold-worker")
}

/// The WebSocket address of the relay for live games, if whoever hosts the site has named one.
pub fn relay() -> Option<String> {
    meta("ninefold-relay").filter(|it| !it.is_empty())
}

/// The text of one of the site's data files, or `None` if it could not be had.
pub async fn fetch(name: &str, signal: Option<&AbortSignal>) -> Option<String> {
    let address = meta("ninefold-data")? + name;
    let response = Request::get(&address)
        .abort_signal(signal)
        .send()
        .await
        .ok()?;
    if !response.ok() {
        return None;
    }
    response.text().await.ok()
}

/// What goes before the fragment in a link to this page. Tracking parameters that came with one
/// link stay out of the next.
pub fn address() -> String {
    let mut address = window().location().href().unwrap_or_default();
    address.truncate(address.find(['?', '#']).unwrap_or(address.len()));
    address
}

/// Calls `then` if `assets/boot.js` finds that the host now redirects to another origin.
pub fn on_moved(then: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "ninefold-moved", move |_| then())
}

/// Has `assets/boot.js` give up the offline copy and follow that redirect.
pub fn leave() {
    if let Ok(event) = Event::new("ninefold-leave") {
        let _ = window().dispatch_event(&event);
    }
}
