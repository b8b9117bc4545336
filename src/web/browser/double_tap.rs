//! A double tap means one press. Where the first tap puts another control under the finger, the
//! second is dropped.

use super::dom;
use gloo::events::EventListener;
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

const WITHIN_MILLIS: f64 = 350.0;
const WITHIN_PIXELS: u32 = 16;

struct Tap {
    time: f64,
    at: (i32, i32),
    control: Element,
    /// Yew reuses an element for whichever button takes its place, so its text tells them apart.
    text: Option<String>,
}

impl Tap {
    /// A press by key or by script has no clicks.
    fn of(event: &MouseEvent) -> Option<Self> {
        let control = dom::closest(event, "[role=grid], button, a, label, dialog");
        let control = control.filter(|_| event.detail() > 0)?;
        // Neighbouring cells may be pressed as fast as anyone likes.
        let cell = control.closest("[role=grid]").ok().flatten();
        Some(Self {
            time: event.time_stamp(),
            at: (event.client_x(), event.client_y()),
            text: control.text_content().filter(|_| cell.is_none()),
            control: cell.unwrap_or(control),
        })
    }

    fn strays_from(&self, first: &Self) -> bool {
        let distance = (self.at.0.abs_diff(first.at.0)).max(self.at.1.abs_diff(first.at.1));
        self.time - first.time < WITHIN_MILLIS
            && distance < WITHIN_PIXELS
            && (self.control != first.control || self.text != first.text)
    }
}

pub fn guard() -> EventListener {
    let last = RefCell::new(None::<Tap>);
    let hear = move |event: &web_sys::Event| {
        let Some(tap) = event.dyn_ref().and_then(Tap::of) else {
            return;
        };
        let mut last = last.borrow_mut();
        if last.as_ref().is_some_and(|first| tap.strays_from(first)) {
            event.prevent_default();
            event.stop_propagation();
        } else {
            *last = Some(tap);
        }
    };
    dom::listen(&dom::window(), "click", Box::new(hear))
}
