//! The engine, through the public API.
#![cfg(feature = "engine")]

mod classic;
mod endgames;
mod levels;
mod perft;
#[cfg(feature = "worker")]
mod service;
#[path = "../vectors/mod.rs"]
mod vectors;

use ninefold::Hint;

/// Hints as the tables write them.
fn written(hints: &[Hint]) -> String {
    hints
        .iter()
        .map(|hint| format!("{}:{}", hint.cell, hint.verdict))
        .collect::<Vec<_>>()
        .join(" ")
}
