//! What a screen can want of the engine, and what it gets back.

use crate::protocol::{Explanation, Hint, Level, Limits};
use crate::rules::{Cell, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    /// Hints for the board. They go to the context's cache as they sharpen.
    Hints(Position, Limits),
    /// The line behind one of the best hints, which goes to the cache too.
    BestLine(Position, Hint),
    /// Hints for the screen's own use, answered once by [`Found::Hints`].
    Assess(Position, Limits),
    /// Answered by [`Found::Move`], at a pace that a person can follow.
    Move(Position, Level, Limits),
    /// Answered by [`Found::Line`].
    Line(Position, Cell),
    /// The line behind a hint that is on show, with no new analysis. Answered by [`Found::Line`].
    LineBehind(Position, Hint),
}

/// The answer to the job that the screen still wants. It has been checked against the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found {
    Hints(Position, Vec<Hint>),
    Move(Cell, Level),
    Line(Explanation),
}
