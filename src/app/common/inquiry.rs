//! Why?, asked of one cell. The hints on show answer at once, and the move's line follows.

use super::{
    board_panel::BoardPanel,
    hint_cache::{HintCache, Thinking},
    hint_label::HintLabel,
    job::Job,
    screen::Step,
};
use crate::coach::Why;
use crate::protocol::Hint;
use crate::rules::{Board, Cell, Player, Position};
use crate::text::t;

/// Step `at` of a why-line, or 0 of 0 until there is one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WhyStep {
    pub at: usize,
    pub of: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Inquiry {
    cell: Cell,
    /// The hints on show when it was asked, so that the answer holds still while it is read.
    /// If there were none, it follows those that come.
    hints: Vec<Hint>,
    /// Empty until the engine has found it.
    line: Vec<Cell>,
    /// How many marks of the line are on the board.
    at: usize,
}

impl Inquiry {
    pub fn new(cell: Cell, hints: &[Hint]) -> Self {
        Self {
            cell,
            hints: hints.to_vec(),
            line: Vec::new(),
            at: 0,
        }
    }

    pub fn why_step(&self) -> WhyStep {
        WhyStep {
            at: self.at,
            of: self.line.len(),
        }
    }

    pub fn job(&self, position: Position, cache: &HintCache) -> Option<Job> {
        let line = |hints: &[Hint]| {
            let hint = hints.iter().find(|it| it.cell == self.cell)?;
            Some(Job::LineBehind(position, *hint))
        };
        if !self.line.is_empty() {
            None
        } else if self.hints.is_empty() {
            match cache.thinking(position) {
                Thinking::Running => cache.job(position),
                _ => line(cache.of(position)),
            }
        } else {
            line(&self.hints)
        }
    }

    pub fn found(&mut self, line: Vec<Cell>) {
        self.line = line;
        self.at = 1;
    }

    pub fn step(&mut self, step: Step) {
        if !self.line.is_empty() {
            self.at = step.apply(self.at, 1, self.line.len());
        }
    }

    /// Takes the place of the hints that `panel` shows.
    pub fn show(&self, panel: &mut BoardPanel, you: Option<Player>) {
        let position = panel.board.position;
        let latest = std::mem::take(&mut panel.board.hints);
        let hints = if self.hints.is_empty() {
            &latest
        } else {
            &self.hints
        };
        panel.board.line = vec![self.cell];
        let Some(why) = Why::new(position, hints, self.cell, &self.line) else {
            return panel.answer(t!("why-finding"));
        };
        let verdict = why.hint.verdict;
        panel.headline = HintLabel::new(verdict, position.open_cells().len()).headline();
        if verdict.is_proven() && !verdict.is_exact() {
            panel.eval_bar.text = t!("why-not-shortest");
        }
        match self.line[..self.at] {
            [_, .., last] => {
                panel.board.line = self.line[..self.at].to_vec();
                panel.answer(t!(
                    "why-step",
                    step = self.at,
                    steps = self.line.len(),
                    player = panel.board.drawn().turn().other(),
                    variant = position.variant(),
                    grid = last.grid(),
                    square = last.square(),
                ));
            }
            _ => {
                panel.board.drawing = why.drawing();
                panel.answer(why.sentence(you));
            }
        }
    }
}
