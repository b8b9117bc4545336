//! Analyse: a tree of moves to step through, branch, review and share.
//!
//! The board shows a game or a study. The first change to a game makes a study of it, and a study
//! is stored at each change, so whatever is opened next can simply take the board.

mod editor;
mod exchange;
mod explorer;
mod guide;
mod hidden_cells;
mod keeping;
mod mistake;
mod move_list;
mod reducer;
mod review_view;
mod saved_view;
mod state;
mod view;

pub use editor::{Brush, Edit, EditorView};
pub use exchange::{Paste, PictureView, SharedTexts};
pub use explorer::{ExplorerRow, ExplorerView, Results};
pub use keeping::StudyView;
pub use move_list::{MoveEntry, MoveView};
pub use reducer::Action;
pub use review_view::{Accuracy, GraphColumn, ReviewView};
pub use state::Analyse;
pub use view::{AnalyseView, AnnotationView, Controls};
