//! Puzzles.

mod themes;
mod view;

pub use themes::sheet as themes_sheet;
pub use view::view;
