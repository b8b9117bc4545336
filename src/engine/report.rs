//! The best outcome of a position, and every move that achieves it.

use crate::protocol::{Hint, Verdict};
use crate::rules::Board;

/// An outcome for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prospect {
    /// The opponent can force a win.
    Loss,
    /// Neither can force a win.
    Draw,
    /// The player to move can force a win.
    Win,
}

/// The good moves of a position.
///
/// ```
/// use ninefold::{Engine, Game, Limits, Player, Prospect, Variant};
/// let game = Game::new(Variant::Classic, Player::X).play_at(0, 0)?;
/// let report = Engine::new().report(game.board(), Limits::NONE)?;
/// assert_eq!(report.best, Prospect::Draw);
/// assert_eq!(report.moves.len(), 1);
/// assert_eq!(format!("{} {}", report.moves[0].cell, report.moves[0].verdict), "22 D8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The best that the player to move can force.
    pub best: Prospect,
    /// Every move that achieves it, slower ones too, in row-major order.
    pub moves: Vec<Hint>,
}

/// Why a position has no report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReportError {
    /// Every cell holds a mark.
    #[error("the board is full")]
    BoardFull,
    /// The game ended with cells to spare.
    #[error("the game has already ended")]
    GameOver,
    /// On the 9x9 board, the limits ran out before every move's outcome was proven.
    #[error("not every move could be proven within the limits")]
    Unproven,
}

impl Report {
    pub(super) fn new(board: &impl Board, mut hints: Vec<Hint>) -> Result<Self, ReportError> {
        let prospect = |hint: &Hint| match hint.verdict {
            Verdict::Win { .. } => Some(Prospect::Win),
            Verdict::Draw { .. } => Some(Prospect::Draw),
            Verdict::Loss { .. } => Some(Prospect::Loss),
            Verdict::Estimate { .. } => None,
        };
        let prospects: Vec<_> = hints
            .iter()
            .map(prospect)
            .collect::<Option<_>>()
            .ok_or(ReportError::Unproven)?;
        let Some(best) = prospects.into_iter().max() else {
            let full = board.tiles().iter().all(|(_, mark)| mark.is_some());
            return Err(if full {
                ReportError::BoardFull
            } else {
                ReportError::GameOver
            });
        };
        hints.retain(|hint| prospect(hint) == Some(best));
        Ok(Self { best, moves: hints })
    }
}
