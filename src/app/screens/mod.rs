//! A folder for each screen. A screen knows nothing of the others.

pub mod analyse;
pub mod game;
pub mod games;
pub mod learn;
pub mod puzzles;
