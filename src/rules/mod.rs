//! The rules of all four variants, on immutable bitboards.
#![deny(
    clippy::indexing_slicing,
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    clippy::unreachable
)]

mod big;
mod board;
mod by_rules;
mod cell;
mod classic;
mod fault;
mod player;
mod position;
mod setup;
mod square;
mod symmetry;
mod unknown_name;
mod variant;

pub use big::BigBoard;
pub(crate) use board::Step;
pub use board::{Board, IllegalMove};
pub use by_rules::ByRules;
pub use cell::{Cell, CellSet};
pub use classic::ClassicBoard;
pub use fault::{ImpossiblePosition, SetupFault};
pub use player::{Outcome, Player};
pub use position::Position;
pub use setup::Setup;
pub use square::{Line, Square, SquareSet};
pub use symmetry::Symmetry;
pub use unknown_name::UnknownName;
pub use variant::{BigRules, Variant};
