//! The rule sets and their names.

use super::{Player, UnknownName};
use std::{fmt, str::FromStr};

/// A game that Ninefold plays.
///
/// ```
/// use ninefold::{Player, Variant};
/// let variant: Variant = "nested".parse()?;
/// assert_eq!((variant.size(), variant.default_starter()), (9, Player::O));
/// # Ok::<(), ninefold::UnknownName>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "wire",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Variant {
    /// The 3x3 board.
    Classic,
    /// See [`BigRules::Nested`].
    Nested,
    /// See [`BigRules::Ultimate`].
    Ultimate,
    /// See [`BigRules::UltimateCount`].
    UltimateCount,
}

/// The variants played on the 9x9 board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BigRules {
    /// Play in any undecided grid. A full grid goes to whoever filled it, and
    /// with no line of grids the last move wins.
    Nested,
    /// Each move sends the opponent to the matching grid. No line of grids is a draw.
    Ultimate,
    /// As `Ultimate`, but with no line of grids the player with more grids wins.
    UltimateCount,
}

impl Variant {
    /// Every variant.
    pub const ALL: &[Self] = &[
        Self::Classic,
        Self::Nested,
        Self::Ultimate,
        Self::UltimateCount,
    ];

    /// The name in links, flags and JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Nested => "nested",
            Self::Ultimate => "ultimate",
            Self::UltimateCount => "ultimate-count",
        }
    }

    /// Who moves first unless told otherwise.
    pub const fn default_starter(self) -> Player {
        match self {
            Self::Nested => Player::O,
            _ => Player::X,
        }
    }

    /// Cells along one side of the board: 3 or 9.
    pub const fn size(self) -> usize {
        match self {
            Self::Classic => 3,
            _ => 9,
        }
    }

    /// The rules of the 9x9 board, or `None` for Classic.
    pub const fn big_rules(self) -> Option<BigRules> {
        match self {
            Self::Classic => None,
            Self::Nested => Some(BigRules::Nested),
            Self::Ultimate => Some(BigRules::Ultimate),
            Self::UltimateCount => Some(BigRules::UltimateCount),
        }
    }

    /// See [`BigRules::sends`]. Classic does not.
    pub fn sends(self) -> bool {
        self.big_rules().is_some_and(BigRules::sends)
    }

    /// See [`BigRules::awards_full_grids`]. Classic does not.
    pub fn awards_full_grids(self) -> bool {
        self.big_rules().is_some_and(BigRules::awards_full_grids)
    }

    /// See [`BigRules::has_draws`]. Classic has.
    pub fn has_draws(self) -> bool {
        self.big_rules().is_none_or(BigRules::has_draws)
    }

    /// See [`BigRules::counts_grids`]. Classic does not.
    pub fn counts_grids(self) -> bool {
        self.big_rules().is_some_and(BigRules::counts_grids)
    }
}

impl BigRules {
    /// Every rule set.
    pub const ALL: &[Self] = &[Self::Nested, Self::Ultimate, Self::UltimateCount];

    /// Whether a move sends the opponent to the matching grid.
    #[inline]
    pub const fn sends(self) -> bool {
        match self {
            Self::Nested => false,
            Self::Ultimate | Self::UltimateCount => true,
        }
    }

    /// Whether a grid that fills with no line goes to whoever filled it, and not to nobody.
    #[inline]
    pub const fn awards_full_grids(self) -> bool {
        match self {
            Self::Nested => true,
            Self::Ultimate | Self::UltimateCount => false,
        }
    }

    /// Whether a game can be drawn.
    #[inline]
    pub const fn has_draws(self) -> bool {
        match self {
            Self::Nested => false,
            Self::Ultimate | Self::UltimateCount => true,
        }
    }

    /// Whether a game with no line of grids goes to the player with more grids.
    #[inline]
    pub const fn counts_grids(self) -> bool {
        match self {
            Self::UltimateCount => true,
            Self::Nested | Self::Ultimate => false,
        }
    }
}

impl From<BigRules> for Variant {
    fn from(rules: BigRules) -> Self {
        match rules {
            BigRules::Nested => Self::Nested,
            BigRules::Ultimate => Self::Ultimate,
            BigRules::UltimateCount => Self::UltimateCount,
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Variant {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let named = |variant: &Self| variant.name().eq_ignore_ascii_case(text.trim());
        let choices = "classic, nested, ultimate or ultimate-count";
        Self::ALL
            .iter()
            .copied()
            .find(named)
            .ok_or_else(|| UnknownName::new(text, "variant", choices))
    }
}
