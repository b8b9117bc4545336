//! What the page shows, as plain data.

mod board;
mod controls;
mod games;
mod moves;
mod review;
mod status;

pub use super::analysis::Standing;
pub use super::exchange::Shared;
pub use board::{BoardView, CellView, GridView, HintView, Mark};
pub use controls::{Controls, Thinking};
pub use games::{GameEntry, rules, title};
pub use moves::{MoveEntry, MoveList};
pub use review::{ReviewView, describe_standing};
pub use status::{Status, Tone};
