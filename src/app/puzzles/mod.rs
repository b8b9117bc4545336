//! Puzzles: a stream matched to the person's rating, the daily one, and their own errors.

mod choice;
mod daily;
mod reducer;
mod results;
mod task;
mod view;

pub use choice::{Filter, Topic};
pub use reducer::{Action, Puzzles};
pub use view::PuzzlesView;
