//! How well the computer plays.

use crate::rules::{ByRules, UnknownName, Variant};
use std::{fmt, str::FromStr};

/// A computer player's strength: one of the ten rungs of a ladder, four of which have names.
/// Levels compare by rung.
///
/// ```
/// use ninefold::Level;
/// assert_eq!("hard".parse(), Ok(Level::Hard));
/// assert_eq!("8".parse(), Ok(Level::Hard));
/// assert_eq!(Level::Hard.next().map(Level::rung), Some(9));
/// assert!(Level::Three < Level::Medium);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// Rung 1, for a first game.
    One,
    /// Rung 2. Takes what is in front of it and overlooks the rest.
    Easy,
    /// Rung 3.
    Three,
    /// Rung 4.
    Four,
    /// Rung 5. Looks a little way ahead.
    Medium,
    /// Rung 6.
    Six,
    /// Rung 7.
    Seven,
    /// Rung 8. Looks far ahead, and seldom slips.
    Hard,
    /// Rung 9.
    Nine,
    /// Rung 10, full strength. It never loses Classic, and never lets a proven win or draw slip.
    Best,
}

/// By rung, as `lab ladder` gives them.
static RATINGS: ByRules<[u16; 10]> = ByRules {
    nested: [400, 633, 860, 1109, 1310, 1431, 1564, 1711, 1906, 2232],
    ultimate: [400, 601, 725, 861, 1002, 1201, 1353, 1530, 1687, 1910],
    ultimate_count: [400, 615, 774, 997, 1125, 1295, 1487, 1654, 1840, 2257],
};

impl Level {
    /// All ten rungs, weakest first.
    pub const LADDER: &[Self] = &[
        Self::One,
        Self::Easy,
        Self::Three,
        Self::Four,
        Self::Medium,
        Self::Six,
        Self::Seven,
        Self::Hard,
        Self::Nine,
        Self::Best,
    ];

    /// The four levels that have a word for a name, weakest first. Classic offers only these.
    pub fn named() -> impl Iterator<Item = Self> + Clone {
        let has_word = |level: &Self| level.name().starts_with(char::is_alphabetic);
        Self::LADDER.iter().copied().filter(has_word)
    }

    /// The name in flags and saved settings: a word if it has one, and else its rung.
    pub const fn name(self) -> &'static str {
        match self {
            Self::One => "1",
            Self::Easy => "easy",
            Self::Three => "3",
            Self::Four => "4",
            Self::Medium => "medium",
            Self::Six => "6",
            Self::Seven => "7",
            Self::Hard => "hard",
            Self::Nine => "9",
            Self::Best => "best",
        }
    }

    /// Its place on the ladder, from 1 to 10.
    pub const fn rung(self) -> u8 {
        self as u8 + 1
    }

    /// The level on `rung`, if that is from 1 to 10.
    pub fn from_rung(rung: u8) -> Option<Self> {
        Self::LADDER.get(usize::from(rung).checked_sub(1)?).copied()
    }

    /// The level one rung up, or `None` at the top.
    pub fn next(self) -> Option<Self> {
        Self::from_rung(self.rung() + 1)
    }

    /// Its Elo rating on Ninefold's own scale, where rung 1 is 400, from matches
    /// between the levels. Classic has none. A later release may measure others.
    ///
    /// ```
    /// use ninefold::{Level, Variant};
    /// assert!(Level::Hard.rating(Variant::Ultimate) > Level::Seven.rating(Variant::Ultimate));
    /// assert_eq!(Level::Hard.rating(Variant::Classic), None);
    /// ```
    pub fn rating(self, variant: Variant) -> Option<u16> {
        Some(RATINGS[variant.big_rules()?][self as usize])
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
        Self::named()
            .find(named)
            .or_else(|| Self::from_rung(text.trim().parse().ok()?))
            .ok_or_else(|| {
                UnknownName::new(text, "level", "easy, medium, hard or best, or 1 to 10")
            })
    }
}
