//! Why a move is good or bad: a claim about it, and a drawing.

pub(super) mod claim;
pub(super) mod continuation;
pub(super) mod contrast;
mod drawing;
pub(super) mod ideas;
pub(super) mod measure;
pub(super) mod plan;

pub use drawing::Drawing;

use super::{Assessment, Theme};
use crate::protocol::{Explanation, Hint, Verdict};
use crate::rules::{Board, Cell, Position};
use claim::{Claim, Rival};
use continuation::Continuation;

/// The engine's lines for a mistake and for the better move, each starting with
/// that move. Either may be empty.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lines<'a> {
    pub played: &'a [Cell],
    pub better: &'a [Cell],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// [`Theme::Line`] where no idea holds.
    pub theme: Theme,
    pub drawing: Drawing,
    pub(super) claim: Claim,
    pub(super) subject: Box<Continuation>,
    pub(super) rival: Rival,
}

impl Reason {
    /// What is wrong with the move, if another is clearly better. It neither names nor draws the
    /// better move, so that the player can still look for it.
    pub fn for_mistake(
        position: Position,
        assessment: &Assessment,
        lines: Lines<'_>,
    ) -> Option<Self> {
        let (played, better) = continuations(position, assessment, lines)?;
        let claim = contrast::against(&played, Some(&better));
        Some(Self::new(claim, played, Rival::Better))
    }

    /// What the better move does, if one is clearly better than the move played.
    pub fn for_better(
        position: Position,
        assessment: &Assessment,
        lines: Lines<'_>,
    ) -> Option<Self> {
        let (played, better) = continuations(position, assessment, lines)?;
        let claim = contrast::in_favour(&better, Some(&played));
        Some(Self::new(claim, better, Rival::Weaker))
    }

    /// The point of a line by itself. `None` if its first move cannot be played.
    pub fn for_line(position: Position, explanation: &Explanation) -> Option<Self> {
        let hint = Hint::new(*explanation.line.first()?, explanation.verdict);
        let subject = Continuation::new(position, hint, &explanation.line, None)?;
        let claim = match hint.verdict {
            Verdict::Loss { .. } => contrast::against(&subject, None),
            _ => contrast::in_favour(&subject, None),
        };
        Some(Self::new(claim, subject, Rival::Weaker))
    }

    pub(super) fn new(claim: Claim, subject: Continuation, rival: Rival) -> Self {
        Self {
            theme: claim.theme(subject.position.variant()),
            drawing: Drawing::of(claim, &subject),
            claim,
            subject: Box::new(subject),
            rival,
        }
    }
}

fn continuations(
    position: Position,
    assessment: &Assessment,
    lines: Lines<'_>,
) -> Option<(Continuation, Continuation)> {
    let (played, better) = (assessment.played(), assessment.alternative()?);
    Some((
        Continuation::new(position, played, lines.played, assessment.reply())?,
        Continuation::new(position, better, lines.better, None)?,
    ))
}
