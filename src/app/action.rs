//! Everything that can happen to the page.

use super::{Change, Notice};
use crate::protocol::wire::Answer;
use crate::rules::{Cell, Variant};

/// Each carries only the change and no copy of state, since two can come before the next drawing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A click on a cell: it plays, previews, explores or asks why, as the state has it.
    Press(Cell),
    Undo,
    Redo,
    NewGame,
    /// Starts a game of another variant. Either Ultimate means the one last played.
    Switch(Variant),
    /// Turns Ultimate's count of grids on or off, keeping the game.
    ToggleCountGrids,
    Configure(Change),
    /// Stops or restarts a game between two computers.
    Pause(bool),
    ResetScore,
    ThinkLonger,

    /// Shows the line behind a hint. With no cell, waits for one to be pressed.
    Why(Option<Cell>),
    /// Moves along the why-line if there is one, else along the game or the line being explored.
    Step(Step),
    /// Shows the played game after this many moves.
    ShowPlayed(usize),
    /// Shows the line being explored after this many moves.
    ShowExplored(usize),
    /// Leaves the innermost of preview, why-line and exploration.
    Leave,
    /// Makes the explored position a new game against the computer.
    PlayOn,
    Review,
    CloseReview,
    /// Starts a new game, without hints, just before the played move with this 0-based number.
    Retry(usize),

    /// The fragment of the page's address.
    OpenLink(String),
    Paste(String),
    /// Opens a game from the shelf by its id.
    Reopen(u32),
    Dismiss(Notice),

    Answered {
        id: u32,
        answer: Answer,
    },
    /// The worker did not load, trapped or fell silent.
    EngineFailed,
    /// The browser cannot run the worker at all.
    EngineUnsupported,
    RestartEngine,
    /// Another tab wrote this text to the shared storage.
    StorageChanged(String),
    /// Whether the latest save worked.
    Saved(bool),
    TabHidden(bool),
}

impl Action {
    /// Whether a person did this, rather than the worker or the browser.
    pub(super) fn is_deliberate(&self) -> bool {
        !matches!(
            self,
            Self::Answered { .. }
                | Self::EngineFailed
                | Self::EngineUnsupported
                | Self::StorageChanged(_)
                | Self::Saved(_)
                | Self::TabHidden(_)
        )
    }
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
    pub(super) fn apply(self, at: usize, first: usize, last: usize) -> usize {
        match self {
            Self::First => first,
            Self::Back => at.saturating_sub(1).max(first),
            Self::Forward => (at + 1).min(last),
            Self::Last => last,
        }
    }
}
