//! A game against a friend, by link.

mod send;
mod sheets;
mod view;

pub use sheets::{game_sheet, invitation_sheet};
pub use view::view;
