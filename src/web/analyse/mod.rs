//! Analyse.

mod editor;
mod exchange;
mod moves;
mod review;
mod view;

pub use editor::keep_menus_true;
pub use exchange::{open_sheet, share_sheet};
pub use moves::{keep_move_in_view, sheet as move_sheet};
pub use view::view;
