//! What can be done now, and what the analysis is doing.

use crate::app::{
    App,
    analysis::{self, Standing},
    study::Why,
};
use crate::rules::{Board, Player};

/// The row of buttons under the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controls {
    Playing {
        can_undo: bool,
        can_redo: bool,
        /// Whether it is paused, in a game between two computers.
        paused: Option<bool>,
        can_review: bool,
    },
    Exploring {
        can_play_on: bool,
        /// The reviewed fault on the board, by the number of moves before it.
        retry: Option<usize>,
    },
    /// Step `at` of a why-line, or 0 of 0 until there is one.
    Why { at: usize, of: usize },
}

/// How the hints for the position on the board are coming along.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thinking {
    Off,
    /// Hints are on, but only for this other player.
    OnlyFor(Player),
    Running,
    /// The budget is spent, and more time could tell more.
    Resting,
    AllExact,
}

impl App {
    pub fn controls(&self) -> Controls {
        let finished = self.record.timeline.is_finished();
        match &self.why {
            Some(Why::Showing { line, steps }) => Controls::Why {
                at: *steps,
                of: line.line.len(),
            },
            Some(_) => Controls::Why { at: 0, of: 0 },
            None if self.explored.is_some() => Controls::Exploring {
                can_play_on: self.shown().turn().is_some(),
                retry: self.shown_finding().map(|finding| finding.ply),
            },
            None => Controls::Playing {
                can_undo: self.undone().is_some(),
                can_redo: self.record.timeline.ahead() > 0,
                paused: (self.settings.seats.computers() == 2 && !finished).then_some(self.paused),
                can_review: finished && self.engine.works(),
            },
        }
    }

    pub fn thinking(&self) -> Thinking {
        let position = self.position();
        let withheld = self.settings.hints && self.engine.works() && !self.hints_are_on();
        match self.analyses.hints(position) {
            _ if withheld => Thinking::OnlyFor(position.turn().other()),
            _ if !self.shows_hints() => Thinking::Off,
            Some(hints) if analysis::all_exact(hints) => Thinking::AllExact,
            _ if self.analyses.budget(position).is_some() => Thinking::Running,
            _ => Thinking::Resting,
        }
    }

    /// Who stands better on the board, if hints or a review may tell.
    pub fn standing(&self) -> Option<Standing> {
        let position = self.position();
        let reviewed = || self.review.as_ref()?.standing(self.played_ply()?);
        // Until this position has hints of its own, the hint for the move that led here serves.
        let inherited = || {
            let before = *self.shown().take_back()?.board();
            let verdict =
                analysis::verdict_of(self.analyses.hints(before)?, self.shown().last_move()?)?;
            Some(Standing::new(before.turn(), verdict))
        };
        let hinted = || Standing::at(position, self.analyses.hints(position)).or_else(inherited);
        reviewed().or_else(|| self.hints_are_on().then(hinted)?)
    }
}
