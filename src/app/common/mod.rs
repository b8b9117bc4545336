//! What the screens have in common: their surroundings, the board's view model, and what a press
//! on a board means.

mod best_moves;
mod board_panel;
mod board_view;
mod context;
mod hint_cache;
mod hint_label;
mod inquiry;
mod interaction;
mod job;
mod overlay;
pub mod puzzle_link;
pub mod ratings;
pub mod read_error;
mod relay;
mod request;
mod screen;
pub mod words;

pub use best_moves::BestMove;
pub use board_panel::{BoardPanel, EvalBar, Tone};
pub use board_view::{BoardView, CellView, Mark};
pub use context::{Context, Effect, EngineHealth, Sheet, Sound};
pub use hint_cache::Thinking;
pub use inquiry::WhyStep;
pub use interaction::{Handled, Interaction};
pub use job::{Found, Job};
pub use overlay::{Emphasis, HintView};
pub use relay::{RelayEvent, Subscription};
pub use request::{OpenRequest, Request, Toast};
pub use screen::{Command, Screen, Step};
