//! The length of a forced win, and what is known about it.

/// A number of plies, or one of two values above every number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Distance(u8);

impl Distance {
    /// As a limit: however long the game lasts.
    pub const EVENTUALLY: Self = Self(99);
    /// As a length: there is no forced win.
    pub const NEVER: Self = Self(127);

    #[inline]
    pub const fn plies(plies: u8) -> Self {
        Self(plies)
    }

    #[inline]
    pub fn in_plies(self) -> Option<u8> {
        (self < Self::EVENTUALLY).then_some(self.0)
    }

    /// It fits in seven bits.
    #[inline]
    pub(super) const fn bits(self) -> u8 {
        self.0
    }

    /// This length, seen from one ply earlier.
    #[inline]
    pub(super) fn before_the_move(self) -> Self {
        Self(self.0 + u8::from(self != Self::NEVER))
    }

    /// This limit, seen from one ply later. It is not zero.
    #[inline]
    pub(super) fn after_the_move(self) -> Self {
        Self(self.0 - u8::from(self != Self::EVENTUALLY))
    }

    /// A limit that the game cannot outlast is no limit, and a proof under it serves every question.
    #[inline]
    pub(super) fn as_limit(self, longest: u8) -> Self {
        if self.0 >= longest {
            Self::EVENTUALLY
        } else {
            self
        }
    }

    /// A win that takes longer than the game can last is no win.
    #[inline]
    pub(super) fn as_length(self, longest: u8) -> Self {
        if self.0 > longest { Self::NEVER } else { self }
    }
}

/// Proven bounds on the length of the attacker's fastest forced win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Known {
    pub at_least: Distance,
    pub at_most: Distance,
}

impl Known {
    pub const NOTHING: Self = Self {
        at_least: Distance::plies(0),
        at_most: Distance::NEVER,
    };

    /// What a `bound` that decides `limit` says: the reverse of [`Known::deciding`].
    #[inline]
    pub(super) fn from_deciding(bound: Distance, limit: Distance) -> Self {
        if bound <= limit {
            Self {
                at_most: bound,
                ..Self::NOTHING
            }
        } else {
            Self {
                at_least: bound,
                ..Self::NOTHING
            }
        }
    }

    #[inline]
    pub fn and(self, other: Self) -> Self {
        Self {
            at_least: self.at_least.max(other.at_least),
            at_most: self.at_most.min(other.at_most),
        }
    }

    /// The bound that tells whether there is a win within `limit`: an upper
    /// bound that is within it, or a lower bound that is beyond it.
    #[inline]
    pub fn deciding(self, limit: Distance) -> Option<Distance> {
        if self.at_most <= limit {
            Some(self.at_most)
        } else {
            (self.at_least > limit).then_some(self.at_least)
        }
    }
}
