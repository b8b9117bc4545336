//! Games: every stored game, to filter, reopen, delete and back up.

mod filter;
mod reducer;
mod view;

pub use filter::{Ending, Filter};
pub use reducer::{Action, Games};
pub use view::{GamesView, Row};
