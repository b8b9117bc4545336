//! Puzzles, and the sheet that chooses which come.

mod chooser;
mod figures;
mod screen;
mod worksheet;

pub use chooser::ChooserSheet;
pub use screen::PuzzlesScreen;
pub use worksheet::Worksheet;
