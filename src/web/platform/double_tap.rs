//! A double tap means one press. Where the first tap puts another control under the finger, the
//! second is dropped.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};
use yew::TargetCast;

const WITHIN_MILLIS: f64 = 350.0;
const WITHIN_PIXELS: u32 = 16;

struct Tap {
    time: f64,
    x: i32,
    y: i32,
    control: Element,
    /// Yew reuses an element for whichever button takes its place, so its text tells them apart.
    text: Option<String>,
}

impl Tap {
    fn of(event: &MouseEvent) -> Option<Self> {
        // A press by key or by script has no clicks.
        if event.detail() == 0 {
            return None;
        }
        let target: Element = event.target_dyn_into()?;
        // The board is one control, as neighbouring cells may be pressed as fast as anyone likes.
        let (control, text) = match target.closest("[role=grid]").ok()? {
            Some(board) => (board, None),
            None => {
                let control = target.closest("button, a, label, dialog").ok()??;
                let text = control.text_content();
                (control, text)
            }
        };
        Some(Self {
            time: event.time_stamp(),
            x: event.client_x(),
            y: event.client_y(),
            control,
            text,
        })
    }

    fn strays_from(&self, first: &Self) -> bool {
        self.time - first.time < WITHIN_MILLIS
            && self.x.abs_diff(first.x) < WITHIN_PIXELS
            && self.y.abs_diff(first.y) < WITHIN_PIXELS
            && (self.control != first.control || self.text != first.text)
    }
}

/// Drops such taps before the page sees them, for as long as the result is kept.
pub fn guard() -> EventListener {
    let options = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    let mut last = None;
    EventListener::new_with_options(&window(), "click", options, move |event| {
        let Some(tap) = event.dyn_ref().and_then(Tap::of) else {
            return;
        };
        if last.as_ref().is_some_and(|first| tap.strays_from(first)) {
            event.prevent_default();
            event.stop_propagation();
        } else {
            last = Some(tap);
        }
    })
}
