//! The sheet of settings and help.

pub mod help;
mod preferences;

pub use preferences::{count_switch, sheet};
