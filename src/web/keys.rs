//! Keyboard shortcuts.

use super::{board::cell_of, dom, page::Ui};
use crate::app::{Action, Change, Flag, Step};
use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

/// The keys as the page lists them.
pub const LISTED: [(&str, &str); 8] = [
    ("Arrows", "Move around the board"),
    ("Enter, Space", "Play the cell"),
    ("H", "Hints on or off"),
    ("U, Ctrl+Z", "Undo"),
    ("R, Ctrl+Y", "Redo"),
    ("W", "Why? Show the line behind the cell's hint"),
    ("[ ]", "Step back or forward"),
    ("Esc", "Back to the game"),
];

fn shortcut(event: &KeyboardEvent, single_keys: bool) -> Option<Action> {
    let target: Element = event.target()?.dyn_into().ok()?;
    let is = |selector| target.matches(selector).unwrap_or(false);
    if event.default_prevented() || is("textarea") {
        return None;
    }
    let key = event.key().to_ascii_lowercase();
    // Some keyboards need Alt or AltGr for a bracket.
    let bracket = matches!(key.as_str(), "[" | "]");
    let command = event.meta_key() || (event.ctrl_key() && !event.alt_key());
    Some(match (command, key.as_str()) {
        _ if event.alt_key() && !bracket => return None,
        (true, "z") if event.shift_key() => Action::Redo,
        (true, "z") => Action::Undo,
        (true, "y") => Action::Redo,
        (true, _) => return None,
        (_, "escape") => Action::Leave,
        _ if is("select") => return None,
        (_, "arrowleft") if !is("input") => Action::Step(Step::Back),
        (_, "arrowright") if !is("input") => Action::Step(Step::Forward),
        _ if !single_keys => return None,
        (_, "h") => Action::Configure(Change::Toggle(Flag::Hints)),
        (_, "u") => Action::Undo,
        (_, "r") => Action::Redo,
        (_, "w") => Action::Why(cell_of(event)),
        (_, "[") => Action::Step(Step::Back),
        (_, "]") => Action::Step(Step::Forward),
        _ => return None,
    })
}

#[hook]
pub fn use_shortcuts(ui: &Ui) {
    let send = ui.send.clone();
    use_memo(ui.app.settings().shortcuts, |&single_keys| {
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&dom::window(), "keydown", options, move |event| {
            if let Some(action) = event.dyn_ref().and_then(|it| shortcut(it, single_keys)) {
                event.prevent_default();
                send.emit(action);
            }
        })
    });
}
