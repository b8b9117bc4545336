//! Games as immutable values whose state is in their type.
#![deny(
    clippy::indexing_slicing,
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    clippy::unreachable
)]

mod any;
mod next;
mod queries;
mod states;
mod tree;

pub use any::Game;
pub use next::NextGame;
pub use states::{Finished, InPlay, Played, Unfinished, Unstarted};
pub use tree::{Mark, Node, Tree, TreeError};
