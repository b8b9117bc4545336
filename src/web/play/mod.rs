//! Play.

mod players;
mod view;

pub use players::{row as players_row, sheet as players_sheet};
pub use view::{offer, story, variants, view};
