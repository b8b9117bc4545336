//! The page's behaviour, through its reducer and view models, with the real engine.
#![cfg(all(feature = "app", feature = "engine"))]

mod browser;
mod custom_puzzles;
mod daily;
mod editor;
mod engine_client;
mod explorer;
mod format_1;
mod friend;
mod games;
mod hints;
mod learning;
mod lessons;
mod links;
mod overlay;
mod own_mistakes;
mod playing;
mod progress;
mod puzzle_lists;
mod puzzles;
mod random_tabs;
mod random_weeks;
mod rated;
mod read_errors;
mod records;
mod relay;
mod restoring;
mod review;
mod saving;
mod scores;
mod set_up;
mod stored_studies;
mod studies;
mod study;
mod tab;
mod tabs;
mod why;
mod worker;
#[cfg(feature = "worker")]
mod worker_pool;
