//! What the page needs of every place.

use super::{
    context::Context,
    job::{Found, Job},
    request::Request,
};
use crate::rules::Cell;

/// A press on the board, or a key, which each place takes in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Press(Cell),
    /// Shows the line behind a hint. With no cell, waits for one to be pressed.
    Why(Option<Cell>),
    Step(Step),
    Undo,
    Redo,
    /// Leaves the innermost of a preview, a line and a review.
    Leave,
    ToggleHints,
    ThinkLonger,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    First,
    Back,
    Forward,
    Last,
}

impl Step {
    /// Where this leads from `at`, staying within `first..=last`.
    pub fn apply(self, at: usize, first: usize, last: usize) -> usize {
        match self {
            Self::First => first,
            Self::Back => at.saturating_sub(1).max(first),
            Self::Forward => (at + 1).min(last),
            Self::Last => last,
        }
    }
}

pub trait Place {
    fn command(&mut self, _command: Command, _context: &mut Context) -> Option<Request> {
        None
    }

    /// What the engine should be doing while this place is on show.
    fn job(&self, _context: &Context) -> Option<Job> {
        None
    }

    fn found(&mut self, _found: Found, _context: &mut Context) {}

    /// The answer to an [`Effect::Fetch`](super::Effect::Fetch), which any place may have asked for.
    fn fetched(&mut self, _name: &str, _text: Option<&str>, _context: &mut Context) {}

    /// The fragment for what it shows, without the `#`, where its name alone does not say that.
    fn address(&self) -> Option<String> {
        None
    }

    /// Shows what `fragment` names, if that is one of its own addresses. Says whether it was.
    fn open_address(&mut self, _fragment: &str, _context: &mut Context) -> bool {
        false
    }

    /// The person has come here from another place.
    fn enter(&mut self, _context: &mut Context) {}

    /// Stored items may have changed under it. The store is whole.
    fn follow(&mut self, _context: &mut Context) {}

    /// The state that should survive a reload.
    fn remember(&self, _context: &Context) -> Option<String> {
        None
    }

    /// Takes up what [`Place::remember`] wrote: in this tab if `is_own`, else in the last to write.
    fn recall(&mut self, _text: &str, _is_own: bool, _context: &mut Context) {}
}

/// A place whose code has not arrived. It does nothing, and has nothing to remember.
#[derive(Clone, Debug)]
pub struct Absent;

impl Place for Absent {}
