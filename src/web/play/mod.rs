//! Play.

mod players;
mod view;

pub use players::sheet as players_sheet;
pub use view::view;
