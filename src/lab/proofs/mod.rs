//! Checking and timing exact analysis on files of positions.

mod reach;
mod rows;
mod solve;

pub use reach::Reach;
pub use solve::Solve;
