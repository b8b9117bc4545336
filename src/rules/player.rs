//! The two players, and how a grid or a game can end.

use super::UnknownName;
use std::{fmt, str::FromStr};

/// One of the two sides.
///
/// ```
/// use ninefold::Player;
/// assert_eq!(Player::X.other(), Player::O);
/// assert_eq!("o".parse(), Ok(Player::O));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Crosses.
    X,
    /// Noughts.
    O,
}

impl Player {
    /// X, then O.
    pub const ALL: [Self; 2] = [Self::X, Self::O];

    /// The player who moves after this one.
    #[must_use]
    #[inline]
    pub const fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// `x` or `o`, as in links, flags and JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::O => "o",
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

impl FromStr for Player {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        match text.trim() {
            "x" | "X" => Ok(Self::X),
            "o" | "O" | "0" => Ok(Self::O),
            _ => Err(UnknownName::new(text, "player", "x or o")),
        }
    }
}

/// How a game, or one grid of the 9x9 board, ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This player won it.
    Win(Player),
    /// Nobody won it.
    Draw,
}

impl Outcome {
    /// The winner, or `None` for a draw.
    pub const fn winner(self) -> Option<Player> {
        match self {
            Self::Win(player) => Some(player),
            Self::Draw => None,
        }
    }
}
