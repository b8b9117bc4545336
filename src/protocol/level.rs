//! How well the computer plays.

use crate::rules::UnknownName;
use std::{fmt, str::FromStr};

/// A computer player's strength.
///
/// ```
/// use ninefold::Level;
/// assert_eq!("hard".parse(), Ok(Level::Hard));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// Takes what is in front of it and overlooks the rest.
    Easy,
    /// Looks a little way ahead.
    Medium,
    /// Looks far ahead, and seldom slips.
    Hard,
    /// Full strength. It never loses Classic, and never lets a proven win or draw slip.
    Best,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Best];

    /// The name in flags and saved settings.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Best => "best",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let named = |level: &Self| level.name().eq_ignore_ascii_case(text.trim());
        (Self::ALL.iter().copied().find(named))
            .ok_or_else(|| UnknownName::new(text, "level", "easy, medium, hard or best"))
    }
}
