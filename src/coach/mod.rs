//! Judges moves from their hints, and explains them in the game's own ideas. Judgements and
//! reasons are data, which `locales/*/coach.ftl` puts into words.
//!
//! Nothing here calls the engine: the caller asks it, and brings the answers.
#![allow(missing_docs)]

mod assessment;
mod facts;
mod orientation;
mod puzzle;
mod reason;
mod review;
mod standing;
mod theme;
mod traps;
mod why;
mod wording;

pub use assessment::{Assessment, Judgement};
pub use puzzle::{Attempt, Goal, Progress, Puzzle, is_obvious, themes};
pub use reason::{Drawing, Lines, Reason};
pub use review::conclusion::{Conclusion, Story};
pub use review::{Finding, Question, Review};
pub use standing::Standing;
pub use theme::Theme;
pub use traps::Trap;
pub use why::{Rank, Why};
