//! The tags, pictures and controls that every view is made of. None knows the page's state.

mod controls;
pub mod icons;
mod moves;
mod pictures;
mod tags;

pub use controls::{Button, choices, menu, section, sheet, switch};
pub use moves::move_button;
pub use pictures::{hint, icon, mark, mark_strokes, path, picture, stroke};
pub use tags::{Handler, classes, element, fragment, numbered, tag, text};
pub use yew::{Html, virtual_dom::ListenerKind as On};
