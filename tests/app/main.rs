//! The page's behaviour, through its reducer and view models, with the real engine.
#![cfg(all(feature = "page", feature = "engine"))]

mod engine_link;
mod exchange;
mod hints;
mod playing;
mod random_actions;
mod review;
mod saving;
mod study;
mod tab;
