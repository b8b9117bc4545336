//! Puzzles: a stream matched to the person's rating, the daily one, their own mistakes, and any
//! proven position that comes by link.

mod attempts;
mod choice;
mod custom;
mod daily;
mod open_puzzle;
mod rating;
mod reducer;
mod serving;
mod state;
mod view;
mod worksheet;

pub use choice::{Difficulty, Filter, Topic};
pub use reducer::Action;
pub use state::Puzzles;
pub use view::{ChooserView, DailyView, PuzzlesView, goal_text};
pub use worksheet::{PUZZLES_A_PAGE, WorksheetView};
