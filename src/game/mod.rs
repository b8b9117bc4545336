//! Games as immutable values whose state is in their type.
#![deny(
    clippy::indexing_slicing,
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    clippy::unreachable
)]

mod any;
mod line;
mod next;
mod queries;
mod states;
mod tags;
mod tree;

pub use any::Game;
pub use line::MoveLine;
pub use next::NextGame;
pub use states::{Finished, InPlay, Played, Unfinished, Unstarted};
pub use tags::Tags;
pub use tree::{Mark, Node, Tree, TreeError};
