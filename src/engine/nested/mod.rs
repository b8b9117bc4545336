//! Who wins a position of Nested, found by treating it as a sum of nine small games.
//!
//! Soundness rests on the arguments at the top of `algebra`, `position`, `race`, `hold`, `sums`
//! and `landmarks`. The net and the search's policy decide only how long a proof takes.

pub mod algebra;
pub mod features;
pub mod forms;
pub mod hold;
pub mod judge;
pub mod landmarks;
pub mod lines;
pub mod net;
pub mod opening;
pub mod outcomes;
mod pace;
pub mod position;
pub mod prospects;
pub mod race;
pub mod search;
pub mod shared;
pub mod solver;
mod summands;
mod sums;
mod table;
#[cfg(all(test, feature = "lab"))]
mod tests;
pub mod traits;
