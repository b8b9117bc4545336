//! The real `ninefold` binary, driven as people and scripts drive it.
#![cfg(feature = "cli")]

mod analyze;
mod bot;
mod cases;
mod command_line;
mod draw;
mod match_logs;
mod matches;
#[cfg(target_os = "linux")]
mod memory;
mod play;
mod program;
mod rate;
mod review;
mod streams;
