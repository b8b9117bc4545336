//! Games: every stored game and study, to filter, reopen, delete and back up.

mod action;
mod filter;
mod question;
mod reducer;
mod report;
mod rows;
mod view;

pub use action::Action;
pub use filter::{Category, Filter};
pub use question::Question;
pub use reducer::Games;
pub use rows::Row;
pub use view::{GamesView, Restoring};
