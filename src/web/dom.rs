//! Small reaches into the browser.

use gloo::render::{AnimationFrame, request_animation_frame};
use gloo::timers::callback::Timeout;
use std::{cell::OnceCell, rc::Rc};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Document, HtmlElement, Window};

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    let element = document().query_selector(selector).ok()??;
    Some(element.unchecked_into())
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        element.focus().ok();
    }
}

/// The page's address without its fragment.
pub fn address() -> String {
    let whole = window().location().href().unwrap_or_default();
    whole.split('#').next().unwrap_or_default().to_owned()
}

/// Seconds since 1970.
pub fn now() -> u32 {
    (js_sys::Date::now() / 1000.0) as u32
}

/// Calls `then` once the next frame has been drawn, unless the result is dropped first.
#[must_use]
pub fn after_paint(then: impl FnOnce() + 'static) -> (AnimationFrame, Rc<OnceCell<Timeout>>) {
    let timer = Rc::new(OnceCell::new());
    let own = Rc::clone(&timer);
    // A frame's callbacks run before its layout, and a timer set in one runs after it.
    let frame = request_animation_frame(move |_| drop(own.set(Timeout::new(0, then))));
    (frame, timer)
}
