//! Matches between levels and outside programs. The lab shares the runner.

mod codingame;
mod command;
pub(crate) mod program;
pub(crate) mod runner;
pub(crate) mod statistics;

pub(super) use command::run;
