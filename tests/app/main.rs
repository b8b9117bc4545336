//! The page's behaviour, through its reducer and view models, with the real engine.
#![cfg(all(feature = "page", feature = "engine"))]

mod browser;
mod daily;
mod editor;
mod engine_link;
mod format_1;
mod friend;
mod games;
mod hints;
mod learning;
mod lesson_claims;
mod links;
mod playing;
mod progress;
mod puzzles;
mod random_tabs;
mod review;
mod saving;
mod scores;
mod study;
mod tab;
mod tabs;
#[cfg(feature = "worker")]
mod team;
mod worker;
