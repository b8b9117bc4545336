//! Play: one game at a time for each variant, between people or against the computer.

mod rating;
mod reducer;
mod table;
mod view;

pub use reducer::{Action, Play};
pub use view::{Controls, PlayView, Side};
