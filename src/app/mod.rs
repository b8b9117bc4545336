//! Everything the page does, with no browser in it: [`App::reduce`] turns a
//! state and an [`Action`] into the next state, which also says what it wants of
//! the worker and of storage. [`view`] turns a state into what is drawn.

mod action;
mod analysis;
mod exchange;
mod jobs;
mod notice;
mod play;
mod review;
mod saved;
mod saving;
mod settings;
mod shelf;
mod state;
mod study;
mod timeline;
pub mod view;
mod words;

pub use action::{Action, Step};
pub use notice::{EngineTrouble, Notice};
pub use review::{Fault, Finding};
pub use saving::{Documents, Save};
pub use settings::{Change, Flag, Seat, Seats, Settings, Theme};
pub use shelf::Score;
pub use state::App;
