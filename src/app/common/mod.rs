//! What the places have in common: their surroundings, the board's view model, and what a press
//! on a board means.

mod board_view;
mod context;
mod hand;
mod hint_cache;
mod job;
mod place;
pub mod ratings;
mod request;
mod scene;
pub mod words;

pub use board_view::{BoardView, CellView, HintView, Mark};
pub use context::{Context, Effect, EngineHealth, Sheet, Sound};
pub use hand::{Hand, Handled, WhyStep};
pub use hint_cache::Thinking;
pub use job::{Found, Job};
pub use place::{Absent, Command, Place, Step};
pub use request::{Opening, Request, Toast};
pub use scene::{Gauge, Scene, Tone};
