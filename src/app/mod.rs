//! Everything the page does, with no browser in it. [`App::update`] takes an [`Action`], routes it
//! to a screen, and gives back its effects as data. Each screen has its own folder, and knows only
//! [`common`] and [`store`].

mod action;
pub mod common;
mod destination;
mod engine_client;
mod notice;
pub mod relay;
mod root;
mod route;
pub mod screens;
pub mod storage;
pub mod store;
mod worker_pool;

pub use action::{Action, EngineEvent};
pub use destination::Destination;
pub use notice::Notice;
pub use root::App;
pub use route::Route;
pub use storage::{shared_key, tab_key};
pub use worker_pool::WorkerPool;
