//! Judges moves from their hints, and explains them in the game's own ideas.
//! Nothing here searches: the caller asks the engine and brings the answers.
#![allow(missing_docs)]

mod assessment;
mod attempt;
mod conclusion;
mod drawing;
mod ending;
mod facts;
mod ideas;
mod kind;
mod orientation;
pub mod places;
mod play;
mod point;
mod puzzle;
mod reason;
mod review;
mod sentences;
mod stored;
mod themes;
mod voice;

pub use assessment::{Assessment, Judgement, Standing};
pub use attempt::{Attempt, Progress};
pub use conclusion::Conclusion;
pub use drawing::Drawing;
pub use kind::Kind;
pub use puzzle::{Goal, Puzzle};
pub use reason::{Lines, Reason};
pub use review::{Finding, Question, Review};
pub use themes::{is_obvious, themes};
