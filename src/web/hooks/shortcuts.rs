//! The keys of a screen with a board.

use crate::app::common::{Command, Step};
use crate::web::components::cell_of;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Shortcut {
    Command(Command),
    /// An arrow was pressed outside the board: one of the two that step through moves, or not.
    Arrow(Option<Step>),
}

/// Reports the shortcuts that are pressed anywhere in the page, which the browser then ignores.
#[hook]
pub fn use_shortcuts(single_keys: bool, onshortcut: Callback<Shortcut>) {
    use_effect_with((single_keys, onshortcut), |(single_keys, onshortcut)| {
        let single_keys = *single_keys;
        let onshortcut = onshortcut.clone();
        let options = EventListenerOptions::enable_prevent_default();
        let listener =
            EventListener::new_with_options(&window(), "keydown", options, move |event| {
                let Some(event) = event.dyn_ref::<KeyboardEvent>() else {
                    return;
                };
                // A held Enter would confirm its own preview, or press whichever button comes next.
                if event.repeat() && event.key() == "Enter" && is_within(event, "button") {
                    event.prevent_default();
                } else if let Some(shortcut) = shortcut(event, single_keys) {
                    event.prevent_default();
                    onshortcut.emit(shortcut);
                }
            });
        move || drop(listener)
    });
}

fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target_dyn_into::<Element>();
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

/// The key's target does not tell: the focus leaves a sheet if the button just pressed in it vanishes.
fn is_a_sheet_open() -> bool {
    matches!(document().query_selector("dialog[open]"), Ok(Some(_)))
}

/// In lower case. On a layout without Latin letters, the letter that the key has on a US one.
fn key_name(event: &KeyboardEvent) -> String {
    let (key, code) = (event.key(), event.code());
    let letter = code.strip_prefix("Key").filter(|_| !key.is_ascii());
    letter.unwrap_or(&key).to_ascii_lowercase()
}

fn shortcut(event: &KeyboardEvent, single_keys: bool) -> Option<Shortcut> {
    let key = key_name(event);
    // Some keyboards need Alt or AltGr for a bracket.
    let has_stray_alt = event.alt_key() && !matches!(key.as_str(), "[" | "]");
    if has_stray_alt || is_within(event, "textarea, input[type=text]") {
        return None;
    }
    let is_chord = event.meta_key() || (event.ctrl_key() && !event.alt_key());
    let leads_away = || !is_within(event, "[role=grid], input[type=radio], select");
    let is_on_graph = || is_within(event, "[role=slider]");
    let command = match (is_chord, key.as_str()) {
        (false, "h") if single_keys => Command::ToggleHints,
        _ if is_a_sheet_open() => return None,
        (true, "z") if event.shift_key() => Command::Redo,
        (true, "z") => Command::Undo,
        (true, "y") => Command::Redo,
        (true, _) => return None,
        (_, "escape") => Command::Leave,
        (_, "arrowleft") if leads_away() => return Some(Shortcut::Arrow(Some(Step::Back))),
        (_, "arrowright") if leads_away() => return Some(Shortcut::Arrow(Some(Step::Forward))),
        (_, "arrowup" | "arrowdown") if leads_away() => return Some(Shortcut::Arrow(None)),
        (_, "home") if is_on_graph() => Command::Step(Step::First),
        (_, "end") if is_on_graph() => Command::Step(Step::Last),
        _ if !single_keys || is_within(event, "select") => return None,
        (_, "u") => Command::Undo,
        (_, "r") => Command::Redo,
        (_, "w") => Command::Why(cell_of(event)),
        (_, "[") => Command::Step(Step::Back),
        (_, "]") => Command::Step(Step::Forward),
        _ => return None,
    };
    Some(Shortcut::Command(command))
}
