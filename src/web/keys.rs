//! Keyboard shortcuts.

use super::{board, browser::dom};
use crate::app::common::{Command, Step};
use web_sys::KeyboardEvent;

/// The keys as the page lists them.
pub const LISTED: [(&str, &str); 8] = [
    ("Arrows", "Move around the board"),
    ("Enter, Space", "Play the cell"),
    ("H", "Hints on or off"),
    ("U, Ctrl+Z", "Undo"),
    ("R, Ctrl+Y", "Redo"),
    ("W", "Why? Show the line behind the cell's hint"),
    ("[ ]", "Step back or forward"),
    ("Esc", "Leave a preview, a line or a review"),
];

/// In lower case. On a layout without Latin letters, the letter that the key has on a US one.
fn name(event: &KeyboardEvent) -> String {
    let (key, code) = (event.key(), event.code());
    let letter = code.strip_prefix("Key").filter(|_| !key.is_ascii());
    letter.unwrap_or(&key).to_ascii_lowercase()
}

fn shortcut(event: &KeyboardEvent, single_keys: bool) -> Option<Command> {
    let is_in = |selector| dom::closest(event, selector).is_some();
    let key = name(event);
    // Some keyboards need Alt or AltGr for a bracket.
    let is_bracket = matches!(key.as_str(), "[" | "]");
    let is_chord = event.meta_key() || (event.ctrl_key() && !event.alt_key());
    let is_arrow = key.starts_with("arrow") && !is_in("[role=grid], input[type=radio], select");
    Some(match (is_chord, key.as_str()) {
        _ if is_in("textarea, input[type=text]") || (event.alt_key() && !is_bracket) => {
            return None;
        }
        (false, "h") if single_keys => Command::ToggleHints,
        _ if is_in("dialog") => return None,
        (true, "z") if event.shift_key() => Command::Redo,
        (true, "z") => Command::Undo,
        (true, "y") => Command::Redo,
        (true, _) => return None,
        (_, "escape") => Command::Leave,
        // With nothing to step through, an arrow leads to the board.
        _ if is_arrow && dom::find(".step-button").is_none() => {
            dom::focus(board::TAB_STOP);
            return None;
        }
        (_, "arrowleft") if is_arrow => Command::Step(Step::Back),
        (_, "arrowright") if is_arrow => Command::Step(Step::Forward),
        (_, "home") if is_in("[role=slider]") => Command::Step(Step::First),
        (_, "end") if is_in("[role=slider]") => Command::Step(Step::Last),
        _ if !single_keys || is_in("select") => return None,
        (_, "u") => Command::Undo,
        (_, "r") => Command::Redo,
        (_, "w") => Command::Why(board::cell_of(event)),
        (_, "[") => Command::Step(Step::Back),
        (_, "]") => Command::Step(Step::Forward),
        _ => return None,
    })
}

/// What `event` asks of the place on show. The browser then does nothing else with it.
pub fn hear(event: &KeyboardEvent, single_keys: bool) -> Option<Command> {
    let command = shortcut(event, single_keys);
    // A held Enter would confirm its own preview, or press whichever button comes next.
    let is_held =
        event.repeat() && event.key() == "Enter" && dom::closest(event, "button").is_some();
    if is_held || command.is_some() {
        event.prevent_default();
    }
    command
}
