//! The buttons under the board.

use super::friend::{DrawOffer, Takeback};
use crate::app::common::WhyStep;

/// What the button between two computers does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Run {
    Start,
    Pause,
    Resume,
}

/// The row of buttons under the board. One that is `None` is left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Controls {
    Playing {
        can_undo: bool,
        redo: Option<bool>,
        why: Option<bool>,
    },
    Watching {
        can_undo: bool,
        can_redo: bool,
        run: Run,
    },
    Finished {
        can_undo: bool,
        can_review: bool,
        has_next_level: bool,
    },
    Why(WhyStep),
    Question {
        yes: String,
    },
    /// A live game's invitation has not been taken up yet.
    Inviting,
    FriendPlaying(DrawOffer, Takeback),
    FriendFinished {
        can_review: bool,
    },
    /// Two people elsewhere are playing.
    Spectating,
}
