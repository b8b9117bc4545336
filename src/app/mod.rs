//! Everything the page does, with no browser in it. [`App::update`] takes an [`Action`], routes it
//! to a place, and gives back its effects as data. Each place has its own folder, and knows only
//! [`common`] and [`store`].

mod action;
pub mod analyse;
pub mod common;
mod engine_link;
pub mod friend;
pub mod games;
mod later;
pub mod learn;
mod notice;
pub mod play;
pub mod puzzles;
mod root;
mod storage;
pub mod store;
mod team;

pub use action::{Action, Destination, EngineEvent};
pub use later::later;
pub use notice::Notice;
pub use root::App;
pub use storage::{Storage, shared_key, tab_key};
pub use team::Team;
