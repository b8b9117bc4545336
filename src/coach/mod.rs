//! Judges moves from their hints, and explains them in the game's own ideas.
//! Nothing here searches: the caller asks the engine and brings the answers.
#![allow(missing_docs)]

mod assessment;
mod conclusion;
mod facts;
mod ideas;
mod kind;
mod orientation;
pub mod places;
mod reason;
mod review;
mod voice;

pub use assessment::{Assessment, Judgement, Standing};
pub use conclusion::Conclusion;
pub use kind::Kind;
pub use reason::{Drawing, Lines, Reason};
pub use review::{Finding, Question, Review};
