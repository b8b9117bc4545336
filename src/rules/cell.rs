//! Cells of the 9x9 board, and sets of them.

use super::{Square, SquareSet, UnknownName};
use std::{cmp::Ordering, fmt, ops, str::FromStr};

/// One of the 81 cells. Cells sort in row-major order. Where either board may
/// be meant, as in [`Position`](super::Position), Classic is the top-left grid.
///
/// ```
/// use ninefold::{Cell, Square};
/// let cell = Cell::within(Square::Top, Square::TopLeft);
/// assert_eq!(Cell::new(0, 3), Some(cell));
/// assert_eq!(cell.to_string(), "14");
/// assert_eq!("14".parse(), Ok(cell));
/// assert_eq!(Cell::from_index(cell.index()), Some(cell));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    grid: Square,
    square: Square,
}

impl Cell {
    /// The cell at a 0-based row and column, if both are below 9.
    pub fn new(row: usize, column: usize) -> Option<Self> {
        let grid = Square::new(row / 3, column / 3)?;
        Some(Self::within(grid, Square::new(row % 3, column % 3)?))
    }

    /// The cell at a 0-based place in row-major order, if that is below 81.
    pub fn from_index(index: usize) -> Option<Self> {
        Self::new(index / 9, index % 9)
    }

    /// All 81, in row-major order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..81).filter_map(Self::from_index)
    }

    /// The cell at `square` within `grid`.
    #[inline]
    pub const fn within(grid: Square, square: Square) -> Self {
        Self { grid, square }
    }

    /// The grid that holds it.
    #[inline]
    pub const fn grid(self) -> Square {
        self.grid
    }

    /// Its place within its grid.
    #[inline]
    pub const fn square(self) -> Square {
        self.square
    }

    /// The 0-based row of the whole board.
    pub const fn row(self) -> usize {
        self.grid.row() * 3 + self.square.row()
    }

    /// The 0-based column of the whole board.
    pub const fn column(self) -> usize {
        self.grid.column() * 3 + self.square.column()
    }

    /// The 0-based place in row-major order.
    pub const fn index(self) -> usize {
        self.row() * 9 + self.column()
    }
}

impl FromStr for Cell {
    type Err = UnknownName;

    /// A row digit and a column digit, both from 1.
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let place = |digit: u8| usize::from(digit.wrapping_sub(b'1'));
        let cell = match *text.trim().as_bytes() {
            [row, column] => Self::new(place(row), place(column)),
            _ => None,
        };
        cell.ok_or_else(|| {
            UnknownName::new(text, "cell", "a row and a column from 1 to 9, as in 55")
        })
    }
}

impl From<Square> for Cell {
    /// The cell with the same row and column.
    fn from(square: Square) -> Self {
        Self::within(Square::TopLeft, square)
    }
}

impl Ord for Cell {
    fn cmp(&self, other: &Self) -> Ordering {
        self.index().cmp(&other.index())
    }
}

impl PartialOrd for Cell {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.row() + 1, self.column() + 1)
    }
}

/// A set of cells, nine bits to a grid. No grid straddles the two words,
/// because WebAssembly has no 128-bit shift.
///
/// ```text
/// low   | - | grid 6 | grid 5 | ... | grid 0 |
/// high  |   unused       | grid 8   | grid 7 |
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CellSet {
    low: u64,
    high: u64,
}

impl CellSet {
    pub const EMPTY: Self = Self { low: 0, high: 0 };
    pub const FULL: Self = Self {
        low: (1 << 63) - 1,
        high: (1 << 18) - 1,
    };

    /// Whether `grid` is in the high word, and its shift there.
    #[inline]
    const fn locate(grid: Square) -> (bool, u32) {
        let high = grid.index() >= 7;
        (high, (grid.index() as u32 * 9 + high as u32) & 63)
    }

    #[inline]
    pub const fn of(grid: Square, squares: SquareSet) -> Self {
        let (high, shift) = Self::locate(grid);
        let bits = (squares.bits() as u64) << shift;
        let to_high = (high as u64).wrapping_neg();
        Self {
            low: bits & !to_high,
            high: bits & to_high,
        }
    }

    #[inline]
    pub const fn in_grid(self, grid: Square) -> SquareSet {
        let (high, shift) = Self::locate(grid);
        let from_high = (high as u64).wrapping_neg();
        SquareSet::from_bits(((self.low & !from_high | self.high & from_high) >> shift) as u16)
    }

    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        self.in_grid(cell.grid).contains(cell.square)
    }

    #[cfg(feature = "engine")]
    #[inline]
    pub const fn len(self) -> usize {
        (self.low.count_ones() + self.high.count_ones()) as usize
    }
}

impl From<Cell> for CellSet {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self::of(cell.grid, SquareSet::of(cell.square))
    }
}

impl ops::BitOr for CellSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self {
            low: self.low | other.low,
            high: self.high | other.high,
        }
    }
}

impl ops::Sub for CellSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self {
            low: self.low & !other.low,
            high: self.high & !other.high,
        }
    }
}
