//! Who starts the next game.

use crate::rules::{Outcome, Player};

/// The two settings that choose who starts the next game. Both are on by default.
///
/// ```
/// use ninefold::{NextGame, Outcome, Player};
/// let loser_first = NextGame { winner_starts: false, ..NextGame::default() };
/// assert_eq!(loser_first.starter(Player::X, Outcome::Win(Player::X)), Player::O);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NextGame {
    /// The winner plays first. When off, the loser does.
    pub winner_starts: bool,
    /// After a draw the other player starts. When off, the same player does.
    pub swap_after_draw: bool,
}

impl Default for NextGame {
    fn default() -> Self {
        Self {
            winner_starts: true,
            swap_after_draw: true,
        }
    }
}

impl NextGame {
    /// Who starts after a game that `last_starter` began and that ended in `outcome`.
    pub const fn starter(self, last_starter: Player, outcome: Outcome) -> Player {
        match outcome {
            Outcome::Win(winner) if self.winner_starts => winner,
            Outcome::Win(winner) => winner.other(),
            Outcome::Draw if self.swap_after_draw => last_starter.other(),
            Outcome::Draw => last_starter,
        }
    }
}
