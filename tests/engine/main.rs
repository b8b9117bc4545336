//! The engine, through the public API.
#![cfg(feature = "engine")]

mod best;
mod classic;
mod endgames;
mod levels;
mod nested;
mod perft;
#[cfg(feature = "worker")]
mod service;
mod threads;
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
