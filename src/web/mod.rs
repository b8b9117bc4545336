//! The page in the browser: Yew components that draw `app`'s view models, and
//! the clock, storage and worker that `app` leaves outside.

mod board;
mod bridge;
mod browser;
mod controls;
mod dom;
mod header;
mod keys;
mod page;
mod panels;
mod review;
mod status;
mod storage;
mod widgets;

/// Starts the page in the element `#app`, in place of what is there.
pub fn mount() {
    if let Some(root) = dom::find("#app") {
        root.set_text_content(None);
        yew::Renderer::<page::Page>::with_root(root.into()).render();
    }
}
