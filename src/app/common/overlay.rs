//! How the hints of one position are laid over its cells, so that the good moves are seen at once.

use super::hint_label::HintLabel;
use crate::protocol::{Hint, Verdict};
use crate::rules::{Board, Cell, Position};

/// How strongly a hint is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Emphasis {
    /// One of the many poor moves of a free move.
    Receding,
    Plain,
    /// The three tints, which only estimates get.
    Fair,
    Close,
    Best,
}

/// The most points that an estimate may give up against the best move, for each tint.
const TINTS: [(u16, Emphasis); 3] = [
    (0, Emphasis::Best),
    (2, Emphasis::Close),
    (5, Emphasis::Fair),
];
/// On a free move, one that gives up more points than this recedes.
const RECEDING_BEYOND: u16 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HintView {
    pub verdict: Verdict,
    pub text: String,
    /// No move is better, and some move is worse.
    pub is_best: bool,
    /// Among its equals, it leaves the opponent the most ways to go wrong.
    pub is_trap: bool,
    pub emphasis: Emphasis,
}

/// What the hints of a position have in common.
pub struct Overlay<'a> {
    hints: &'a [Hint],
    traps: &'a [Cell],
    best: Verdict,
    worst: Verdict,
    open_cells: usize,
    is_free_move: bool,
}

impl<'a> Overlay<'a> {
    /// `None` without hints.
    pub fn new(position: Position, hints: &'a [Hint], traps: &'a [Cell]) -> Option<Self> {
        let verdicts = || hints.iter().map(|hint| hint.verdict);
        Some(Self {
            hints,
            traps,
            best: verdicts().max_by(|a, b| a.compare(*b))?,
            worst: verdicts().min_by(|a, b| a.compare(*b))?,
            open_cells: position.open_cells().len(),
            is_free_move: position.as_big().is_some_and(|it| it.playable.len() > 1),
        })
    }

    /// The hint on `cell`, and the words for it.
    pub fn at(&self, cell: Cell) -> Option<(HintView, String)> {
        let hint = *self.hints.iter().find(|hint| hint.cell == cell)?;
        let label = HintLabel::new(hint.verdict, self.open_cells);
        let view = HintView {
            verdict: hint.verdict,
            text: label.text(),
            // A ring on every cell would single out nothing.
            is_best: hint.verdict.compare(self.best).is_eq()
                && self.worst.compare(self.best).is_lt(),
            is_trap: self.traps.contains(&cell),
            emphasis: self.emphasis(hint.verdict),
        };
        Some((view, label.spoken(hint.chances)))
    }

    fn emphasis(&self, verdict: Verdict) -> Emphasis {
        // By the percentages on show, so that two cells with one number have one tint.
        let points_lost = self.best.percent() - verdict.percent();
        let tint = TINTS.into_iter().find(|&(most, _)| points_lost <= most);
        match tint {
            _ if self.is_free_move && points_lost > RECEDING_BEYOND => Emphasis::Receding,
            Some((_, tint)) if !verdict.is_proven() => tint,
            _ => Emphasis::Plain,
        }
    }
}
