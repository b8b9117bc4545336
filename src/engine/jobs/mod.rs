//! The questions that the engine answers on the 9x9 board, each worked on a slice at a time.

pub mod analysis;
mod choice;
pub mod job;
pub mod levels;
mod line;
mod nested_choice;
pub mod outcome_job;
pub mod proof;
mod schedule;
