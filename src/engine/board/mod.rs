//! The 9x9 board as the search and the solver see it.

pub mod classes;
pub mod moves;
pub mod node;
