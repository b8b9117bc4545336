//! The value of a move.

use crate::rules::Cell;
use std::{cmp::Ordering, fmt};

/// The value of one move for the player making it. `plies` counts single marks
/// to the end of the game, that move included.
///
/// ```
/// use ninefold::Verdict;
/// assert_eq!(Verdict::Win { plies: 7, exact: true }.to_string(), "W7");
/// assert_eq!(Verdict::Loss { plies: 14, exact: false }.to_string(), "L≤14");
/// assert_eq!(Verdict::Estimate { permille: 618 }.to_string(), "62%");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Verdict {
    /// A proven win.
    Win {
        /// Marks to the end of the game, or at most that many if not `exact`.
        plies: u8,
        /// Whether it is also proven that the game cannot be won sooner.
        exact: bool,
    },
    /// A proven draw.
    Draw {
        /// The marks left, on Classic. Drawn 9x9 games have no fixed length.
        plies: Option<u8>,
    },
    /// A proven loss.
    Loss {
        /// Marks to the end of the game, or at most that many if not `exact`.
        plies: u8,
        /// Whether it is also proven that the opponent cannot win sooner.
        exact: bool,
    },
    /// Not proven.
    Estimate {
        /// The expected score in thousandths, a draw counting half, from 10 to 990.
        permille: u16,
    },
}

impl Verdict {
    /// Whether the result is proven, though its distance may be only a bound.
    pub const fn is_proven(self) -> bool {
        !matches!(self, Self::Estimate { .. })
    }

    /// Whether nothing is left to find out.
    pub const fn is_exact(self) -> bool {
        matches!(
            self,
            Self::Draw { .. } | Self::Win { exact: true, .. } | Self::Loss { exact: true, .. }
        )
    }

    /// N, or its bound.
    pub const fn plies(self) -> Option<u8> {
        match self {
            Self::Win { plies, .. } | Self::Loss { plies, .. } => Some(plies),
            Self::Draw { plies } => plies,
            Self::Estimate { .. } => None,
        }
    }

    /// The expected score, from 0 to 1.
    pub fn score(self) -> f64 {
        f64::from(self.rank().0) / 1000.0
    }

    /// `Greater` if the mover would rather have this than `other`: a higher
    /// score, a faster win or a slower loss.
    pub fn compare(self, other: Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }

    fn rank(self) -> (u16, i16) {
        match self {
            Self::Win { plies, .. } => (1000, -i16::from(plies)),
            Self::Draw { .. } => (500, 1),
            Self::Loss { plies, .. } => (0, i16::from(plies)),
            Self::Estimate { permille } => (permille.clamp(10, 990), 0),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bound = if self.is_exact() { "" } else { "≤" };
        f.pad(&match *self {
            Self::Win { plies, .. } => format!("W{bound}{plies}"),
            Self::Loss { plies, .. } => format!("L{bound}{plies}"),
            Self::Draw { plies: Some(plies) } => format!("D{plies}"),
            Self::Draw { plies: None } => "D".to_owned(),
            Self::Estimate { .. } => format!("{}%", (self.rank().0 + 5) / 10),
        })
    }
}

/// A legal move and its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Hint {
    /// The move.
    pub cell: Cell,
    /// Its value for the player making it.
    pub verdict: Verdict,
}

/// The line of play behind a hint.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Explanation {
    /// The hint that the line bears out.
    pub verdict: Verdict,
    /// The hinted move and the play after it. A proven line runs to the end of
    /// the game: in exactly N marks for an exact hint, and in at most N for a bound.
    pub line: Vec<Cell>,
}
