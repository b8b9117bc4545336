//! Who stands better in a position.

use super::Assessment;
use crate::protocol::{Hint, Verdict};
use crate::rules::{Board, Outcome, Player, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// X's expected score in thousandths.
    pub x_permille: u16,
    pub proven: bool,
}

impl Standing {
    /// From what a move by `player` is worth.
    pub fn new(player: Player, verdict: Verdict) -> Self {
        let x_permille = match player {
            Player::X => verdict.permille(),
            Player::O => 1000 - verdict.permille(),
        };
        let proven = verdict.is_proven();
        Self { x_permille, proven }
    }

    /// The standing at `position`, from its result or else from its `hints`.
    pub fn at(position: Position, hints: &[Hint]) -> Option<Self> {
        let (plies, exact) = (0, true);
        Some(match position.outcome() {
            Some(Outcome::Win(winner)) => Self::new(winner, Verdict::Win { plies, exact }),
            Some(Outcome::Draw) => Self::new(Player::X, Verdict::Draw { plies: None }),
            None => {
                let any = Assessment::new(position, hints.first()?.cell, hints)?;
                Self::new(position.turn(), any.value())
            }
        })
    }
}
