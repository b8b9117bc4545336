//! Analyse: a tree of moves to step through, branch, review and share.

mod editor;
mod exchange;
mod guide;
mod move_list;
mod reducer;
mod reviewed;
mod stop;
mod view;

pub use editor::{Edit, EditorView};
pub use exchange::Shared;
pub use move_list::{MoveEntry, MoveView};
pub use reducer::{Action, Analyse};
pub use view::{AnalyseView, Controls, ReviewView};
