//! Analyse: the board with its tree of moves, the editor, and their sheets.

mod controls;
mod editor;
mod explorer;
mod move_sheet;
mod move_tree;
mod open_sheet;
mod picture;
mod review;
mod screen;
mod share_sheet;
mod study;

pub use editor::EditorScreen;
pub use move_sheet::MoveSheet;
pub use open_sheet::OpenSheet;
pub use screen::AnalyseScreen;
pub use share_sheet::ShareSheet;
pub use study::StudySheet;
