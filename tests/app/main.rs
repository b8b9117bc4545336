//! The page's behaviour, through its reducer and view models, with the real engine.
#![cfg(all(feature = "page", feature = "engine"))]

mod browser;
mod engine_link;
mod tab;
mod worker;
