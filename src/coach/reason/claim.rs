//! The one thing that a reason says of a move.

use super::continuation::Reply;
use super::ideas::Idea;
use super::measure::Measure;
use super::plan::Plan;
use crate::coach::{Goal, Theme};
use crate::rules::{Line, Player, Square, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// The move itself does this.
    Does(Idea),
    /// The opponent can answer like this.
    Allows(Reply),
    /// The move gives a free move, which the opponent may use like this.
    Frees(Option<Reply>),
    /// The better move does this.
    Misses(Idea),
    /// The move sends the opponent to a grid that one mark cannot take.
    Safe,
    /// The move sends the opponent to a grid that one mark can neither take nor threaten.
    Quiet,
    /// The move and its rival differ in a count.
    Counts {
        measure: Measure,
        own: usize,
        rival: usize,
    },
    /// This player wins the move's line in this way.
    LeadsTo(Player, Plan),
    /// The mover wins the better move's line in this way.
    MissesPlan(Plan),
    /// The opponent wins the worse move's line with this grid, and does not get it in this one.
    Holds(Square, Line),
    /// No idea holds, and the move falls short of a puzzle's goal.
    Fails(Goal),
    /// No idea holds.
    Line,
}

/// The move that a claim compares with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    Best,
    Better,
    Weaker,
}

impl Claim {
    pub fn theme(self, variant: Variant) -> Theme {
        match self {
            Self::Allows(Reply { idea, .. }) => match idea {
                Idea::Wins if !variant.sends() => Theme::Block,
                _ if idea == Idea::Wins || idea.takes_grid() => Theme::GivesGrid,
                _ => idea.theme(),
            },
            Self::Does(idea) | Self::Misses(idea) => idea.theme(),
            Self::Frees(_) => Theme::FreeMove,
            Self::Safe => Theme::GivesGrid,
            Self::Quiet => Theme::Threat,
            Self::Counts { measure, .. } => measure.theme(),
            Self::LeadsTo(_, plan) | Self::MissesPlan(plan) => plan.theme(),
            Self::Holds(..) => Theme::Block,
            Self::Fails(_) | Self::Line => Theme::Line,
        }
    }
}
