//! Any proven position as a puzzle. Its link holds only the game: the goal and the answer are
//! proven again wherever it is opened, so a link can neither give them away nor lie about them.

use super::open_puzzle::{OpenPuzzle, Origin};
use crate::app::common::puzzle_link::{self, Unfit, answer};
use crate::app::common::{Context, Job, Thinking};
use crate::app::route::Route;
use crate::app::store::{Record, Seats};
use crate::coach::{Attempt, Goal};
use crate::game::Game;
use crate::notation;
use crate::protocol::{Explanation, Hint, Verdict};
use crate::rules::{Board, Position};

/// A win of up to this many marks is played to the end. A longer one asks for its first move.
const LONGEST_LINE: u8 = 15;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct CustomPuzzle(pub Game);

impl CustomPuzzle {
    pub fn route(&self) -> Route {
        puzzle_link::route(&self.0)
    }

    pub fn position(&self) -> Position {
        *self.0.board()
    }

    /// `None` while the engine is still looking for it.
    pub fn answer(&self, context: &Context) -> Option<Result<Hint, Unfit>> {
        let position = self.position();
        let is_thinking = context.hints.thinking(position) == Thinking::Running;
        (position.outcome().is_some() || !is_thinking)
            .then(|| answer(position, context.hints.of(position)))
    }

    /// First the position's hints, and then the line of its answer.
    pub fn job(&self, context: &Context) -> Option<Job> {
        let position = self.position();
        if context.hints.is_withheld(position) {
            return None;
        }
        match self.answer(context) {
            None => context.hints.job(position),
            Some(answer) => Some(Job::Line(position, answer.ok()?.cell)),
        }
    }

    /// The puzzle, given the `explanation` of its answer.
    pub fn open(&self, explanation: &Explanation, context: &Context) -> Option<OpenPuzzle> {
        let answer = self.answer(context)?.ok()?;
        let (goal, solution) = match (answer.verdict, explanation.verdict) {
            (_, Verdict::Win { plies, exact: true }) if plies <= LONGEST_LINE => {
                (Goal::WinIn(plies), &explanation.line[..])
            }
            (Verdict::Win { .. }, _) => (Goal::Win, &[answer.cell][..]),
            _ => (Goal::Draw, &[answer.cell][..]),
        };
        let start = *self.0.beginning().board();
        let game = Record::given(start, &self.0.moves(), Seats::default());
        let attempt = Attempt::new(self.position(), goal, solution);
        let id = notation::link(&self.0, false);
        Some(OpenPuzzle::new(&id, Origin::Custom, game, attempt))
    }
}
