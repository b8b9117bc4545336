//! The page in the browser: one view a place, drawn from `app`'s view models, and the clock,
//! storage and worker that `app` leaves outside.

mod analyse;
mod board;
mod bridge;
mod browser;
mod connection;
mod friend;
mod games;
mod host;
mod keys;
mod learn;
mod masthead;
mod notices;
mod page;
mod parts;
mod play;
mod puzzles;
mod settings;
mod table;
mod ui;

/// Starts the page in the element `#app`, in place of what is there.
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn mount() {
    if let Some(root) = browser::dom::find("#app") {
        root.set_text_content(None);
        yew::Renderer::<page::Page>::with_root(root.into()).render();
    }
}
