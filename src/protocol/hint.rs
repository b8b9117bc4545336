//! The value of a move.

use super::Chances;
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
    /// A bound tells a player something once it is this far below the open cells.
    #[cfg(feature = "engine")]
    pub(crate) const TELLING_MARGIN: u8 = 6;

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

    /// N, unless it is a bound that says no more than "before the board is full" of a position
    /// with so many `open_cells`. Under Nested the winner moves last, so the board's own limit
    /// can be one less than those.
    ///
    /// ```
    /// use ninefold::Verdict;
    /// let loss = |plies| Verdict::Loss { plies, exact: false };
    /// assert_eq!(loss(76).informative_plies(77), None);
    /// assert_eq!(loss(74).informative_plies(77), Some(74));
    /// ```
    pub fn informative_plies(self, open_cells: usize) -> Option<u8> {
        self.plies()
            .filter(|&plies| self.is_exact() || usize::from(plies) + 1 < open_cells)
    }

    /// The expected score, from 0 to 1.
    pub fn score(self) -> f64 {
        f64::from(self.permille()) / 1000.0
    }

    /// The expected score in thousandths.
    pub(crate) fn permille(self) -> u16 {
        self.rank().0
    }

    /// The expected score as it is shown.
    pub(crate) fn percent(self) -> u16 {
        (self.permille() + 5) / 10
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
            Self::Estimate { .. } => format!("{}%", self.percent()),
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
    /// Its chances of a win, a draw and a loss. They also hold half a proof, such as "cannot lose".
    pub chances: Chances,
    /// Whether its estimate is the opening book's.
    pub book: bool,
}

impl Hint {
    /// The hint that says no more than `verdict`. An estimate gets half the chance of a draw that
    /// its score leaves room for.
    pub fn new(cell: Cell, verdict: Verdict) -> Self {
        let permille = verdict.rank().0;
        let room = permille.min(1000 - permille);
        let half_draw = if verdict.is_proven() { room } else { room / 2 };
        Self {
            cell,
            verdict,
            chances: Chances::around(permille, half_draw),
            book: false,
        }
    }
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
