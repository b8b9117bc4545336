//! Places in a three-by-three, and sets of them as nine-bit masks.
//!
//! ```text
//! bit  0 1 2
//!      3 4 5
//!      6 7 8
//! ```

use std::{fmt, iter, ops};

/// One of the nine places of a three-by-three: a cell of the Classic board, a
/// cell within a grid, or a grid of the 9x9 board.
///
/// ```
/// use ninefold::Square;
/// assert_eq!(Square::new(0, 2), Some(Square::TopRight));
/// assert_eq!(Square::TopRight.to_string(), "13");
/// assert_eq!(Square::new(3, 0), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(
    feature = "wire",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[allow(missing_docs)]
pub enum Square {
    TopLeft,
    Top,
    TopRight,
    Left,
    Centre,
    Right,
    BottomLeft,
    Bottom,
    BottomRight,
}

impl Square {
    /// All nine, in reading order.
    pub const ALL: [Self; 9] = [
        Self::TopLeft,
        Self::Top,
        Self::TopRight,
        Self::Left,
        Self::Centre,
        Self::Right,
        Self::BottomLeft,
        Self::Bottom,
        Self::BottomRight,
    ];

    /// The square at a 0-based row and column, if both are below 3.
    pub fn new(row: usize, column: usize) -> Option<Self> {
        (row < 3 && column < 3).then(|| Self::from_index(row * 3 + column))?
    }

    /// The square at a 0-based place in reading order, if it is below 9.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        // A match compiles to one comparison, where a table would cost a load.
        Some(match index {
            0 => Self::TopLeft,
            1 => Self::Top,
            2 => Self::TopRight,
            3 => Self::Left,
            4 => Self::Centre,
            5 => Self::Right,
            6 => Self::BottomLeft,
            7 => Self::Bottom,
            8 => Self::BottomRight,
            _ => return None,
        })
    }

    /// The 0-based place in reading order.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The 0-based row.
    pub const fn row(self) -> usize {
        self.index() / 3
    }

    /// The 0-based column.
    pub const fn column(self) -> usize {
        self.index() % 3
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.row() + 1, self.column() + 1)
    }
}

/// Three squares in a row, column or diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line([Square; 3]);

impl Line {
    pub(crate) const ALL: [Self; 8] = {
        use Square::*;
        [
            Self([TopLeft, Top, TopRight]),
            Self([Left, Centre, Right]),
            Self([BottomLeft, Bottom, BottomRight]),
            Self([TopLeft, Left, BottomLeft]),
            Self([Top, Centre, Bottom]),
            Self([TopRight, Right, BottomRight]),
            Self([TopLeft, Centre, BottomRight]),
            Self([TopRight, Centre, BottomLeft]),
        ]
    };

    /// Its squares, from one end to the other.
    pub const fn squares(self) -> [Square; 3] {
        self.0
    }
}

/// A set of squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SquareSet(u16);

/// Bit `m` says whether the mask `m` holds a line.
const HOLDS_LINE: [u64; 8] = {
    const fn holds_line(m: u64) -> bool {
        let rows = m & m >> 1 & m >> 2 & 0o111;
        let columns = m & m >> 3 & m >> 6;
        rows | columns != 0 || m & 0o421 == 0o421 || m & 0o124 == 0o124
    }
    const fn word(first: u64, count: u64) -> u64 {
        match count {
            0 => 0,
            _ => holds_line(first) as u64 | word(first + 1, count - 1) << 1,
        }
    }
    [
        word(0, 64),
        word(64, 64),
        word(128, 64),
        word(192, 64),
        word(256, 64),
        word(320, 64),
        word(384, 64),
        word(448, 64),
    ]
};

impl SquareSet {
    pub const EMPTY: Self = Self(0);
    pub const FULL: Self = Self(0o777);

    #[inline]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits & Self::FULL.0)
    }

    #[inline]
    pub const fn of(square: Square) -> Self {
        Self(1 << square.index())
    }

    pub fn matching(test: impl Fn(Square) -> bool) -> Self {
        Square::ALL
            .into_iter()
            .filter(|&square| test(square))
            .fold(Self::EMPTY, Self::with)
    }

    /// Masked again so that tables of 512 need no bounds check.
    #[inline]
    pub const fn bits(self) -> usize {
        (self.0 & Self::FULL.0) as usize
    }

    #[inline]
    pub const fn with(self, square: Square) -> Self {
        Self(self.0 | Self::of(square).0)
    }

    #[inline]
    pub const fn without(self, square: Square) -> Self {
        Self(self.0 & !Self::of(square).0)
    }

    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.index() & 1 != 0
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub const fn first(self) -> Option<Square> {
        Square::from_index((self.0 as u32).trailing_zeros() as usize)
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Square> {
        iter::successors(Some(self), |rest| {
            Some(Self(rest.0 & rest.0.wrapping_sub(1)))
        })
        .map_while(Self::first)
    }

    #[inline]
    pub fn has_line(self) -> bool {
        HOLDS_LINE
            .get(self.bits() >> 6)
            .is_some_and(|word| word >> (self.0 & 63) & 1 != 0)
    }

    pub fn lines(self) -> Vec<Line> {
        let held = |line: &Line| line.0.into_iter().all(|square| self.contains(square));
        Line::ALL.into_iter().filter(held).collect()
    }
}

impl ops::BitOr for SquareSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl ops::BitAnd for SquareSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl ops::Not for SquareSet {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::from_bits(!self.0)
    }
}
