//! The engine, through the public API.
#![cfg(feature = "engine")]

mod best;
mod book;
mod chances;
mod classic;
mod endgames;
mod levels;
mod nested;
mod perft;
mod rules;
#[cfg(feature = "worker")]
mod service;
mod threads;
#[path = "../vectors/mod.rs"]
mod vectors;

use ninefold::Hint;

/// Poor first moves of Ultimate, which the book does not follow.
const OUT_OF_BOOK: &str = "12 14 21 41 13 17 31";

/// Hints as the tables write them.
fn written(hints: &[Hint]) -> String {
    hints
        .iter()
        .map(|hint| format!("{}:{}", hint.cell, hint.verdict))
        .collect::<Vec<_>>()
        .join(" ")
}
