//! What the page needs of every screen.

use super::{
    board_panel::BoardPanel,
    context::Context,
    job::{Found, Job},
    request::Request,
};
use crate::app::route::Route;
use crate::rules::Cell;

/// A press on the board, or a key, which each screen takes in its own way.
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

pub trait Screen {
    fn command(&mut self, _command: Command, _context: &mut Context) -> Option<Request> {
        None
    }

    /// The board that it shows, if any.
    fn board_panel(&self, _context: &Context) -> Option<BoardPanel> {
        None
    }

    /// What the engine should be doing while this screen is on show.
    fn job(&self, _context: &Context) -> Option<Job> {
        None
    }

    fn found(&mut self, _found: Found, _context: &mut Context) {}

    /// The answer to an [`Effect::Fetch`](super::Effect::Fetch), which any screen may have asked for.
    fn fetched(&mut self, _name: &str, _text: Option<&str>, _context: &mut Context) {}

    /// The route to what it shows, where the screen's own does not say that.
    fn route(&self) -> Option<Route> {
        None
    }

    /// Shows what one of its own routes names.
    fn open_route(&mut self, _route: &Route, _context: &mut Context) {}

    /// The person has come here from another screen.
    fn enter(&mut self, _context: &mut Context) {}

    /// Stored items may have changed under it. The store is whole.
    fn follow(&mut self, _context: &mut Context) {}

    /// The state that should survive a reload.
    fn save_view(&self, _context: &Context) -> Option<String> {
        None
    }

    /// Takes up what [`Screen::save_view`] wrote: in this tab if `is_own`, else in the last to write.
    fn load_view(&mut self, _text: &str, _is_own: bool, _context: &mut Context) {}
}
