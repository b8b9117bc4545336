//! The 9x9 board of nine grids.

use super::{
    BigRules, Board, Cell, CellSet, IllegalMove, Line, Outcome, Player, Square, SquareSet, Step,
    Variant,
};
use std::cmp::Ordering;

/// The 9x9 board. See [`Board`] for what it shares with Classic.
///
/// ```
/// use ninefold::{BigBoard, BigRules, Board, Cell, Player, Square};
/// let board = BigBoard::new(BigRules::Ultimate, Player::X);
/// let board = board.play(Cell::within(Square::Centre, Square::TopLeft))?;
/// assert_eq!(board.sent_to(), Some(Square::TopLeft));
/// # Ok::<(), ninefold::IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BigBoard {
    // "Mine" is the player to move: swapping sides each step saves choosing by player.
    pub(crate) mine: CellSet,
    pub(crate) theirs: CellSet,
    /// The empty cells of undecided grids.
    pub(crate) open: CellSet,
    pub(crate) my_grids: SquareSet,
    pub(crate) their_grids: SquareSet,
    pub(crate) undecided: SquareSet,
    /// The grids that may be played in: none once the game has ended.
    pub(crate) playable: SquareSet,
    pub(crate) turn: Player,
    pub(crate) rules: BigRules,
}

impl BigRules {
    /// Who has a grid after `mover` brings their marks in it to `marks`, leaving `empty` cells.
    #[inline]
    pub(crate) fn grid_after(
        self,
        mover: Player,
        marks: SquareSet,
        empty: SquareSet,
    ) -> Option<Outcome> {
        if marks.has_line() || (empty.is_empty() && self.awards_full_grids()) {
            Some(Outcome::Win(mover))
        } else {
            empty.is_empty().then_some(Outcome::Draw)
        }
    }

    /// The grids that a mark on `square` leaves to the opponent.
    #[inline]
    pub(crate) fn playable_after(self, square: Square, undecided: SquareSet) -> SquareSet {
        let bound = self.sends() & undecided.contains(square);
        std::hint::select_unpredictable(bound, SquareSet::of(square), undecided)
    }

    /// How a game stands once `mover` has closed a grid and holds `won` against `lost`.
    #[inline]
    pub(crate) fn game_after(
        self,
        mover: Player,
        won: SquareSet,
        lost: SquareSet,
        undecided: SquareSet,
    ) -> Option<Outcome> {
        if won.has_line() {
            return Some(Outcome::Win(mover));
        }
        undecided
            .is_empty()
            .then(|| match (self, won.len().cmp(&lost.len())) {
                (Self::Nested, _) | (Self::UltimateCount, Ordering::Greater) => Outcome::Win(mover),
                (Self::UltimateCount, Ordering::Less) => Outcome::Win(mover.other()),
                _ => Outcome::Draw,
            })
    }
}

impl BigBoard {
    /// The empty board, with `starter` to move.
    pub const fn new(rules: BigRules, starter: Player) -> Self {
        Self {
            mine: CellSet::EMPTY,
            theirs: CellSet::EMPTY,
            open: CellSet::FULL,
            my_grids: SquareSet::EMPTY,
            their_grids: SquareSet::EMPTY,
            undecided: SquareSet::FULL,
            playable: SquareSet::FULL,
            turn: starter,
            rules,
        }
    }

    /// Who has `grid`, or `None` while it is undecided.
    pub fn grid_outcome(&self, grid: Square) -> Option<Outcome> {
        if self.my_grids.contains(grid) {
            Some(Outcome::Win(self.turn))
        } else if self.their_grids.contains(grid) {
            Some(Outcome::Win(self.turn.other()))
        } else {
            (!self.undecided.contains(grid)).then_some(Outcome::Draw)
        }
    }

    /// The lines of cells within `grid`.
    pub fn grid_lines(&self, grid: Square) -> Vec<Line> {
        [self.mine, self.theirs]
            .iter()
            .flat_map(|marks| marks.in_grid(grid).lines())
            .collect()
    }

    /// The grid that the player to move is sent to, or `None` on a free move.
    /// The last undecided grid counts as a free move.
    pub fn sent_to(&self) -> Option<Square> {
        self.playable
            .first()
            .filter(|_| self.playable != self.undecided)
    }

    /// The legal moves, grid by grid.
    #[cfg(feature = "engine")]
    #[inline]
    pub(crate) fn moves(&self) -> impl Iterator<Item = Cell> + use<> {
        let open = self.open;
        self.playable.iter().flat_map(move |grid| {
            open.in_grid(grid)
                .iter()
                .map(move |square| Cell::within(grid, square))
        })
    }
}

impl Step for BigBoard {
    #[inline(always)]
    fn step(&self, cell: Cell) -> Self {
        let grid = cell.grid();
        let square = cell.square();
        let marks = self.mine | cell.into();
        let open = self.open - cell.into();
        let marked = Self {
            mine: self.theirs,
            theirs: marks,
            open,
            my_grids: self.their_grids,
            their_grids: self.my_grids,
            playable: self.rules.playable_after(square, self.undecided),
            turn: self.turn.other(),
            ..*self
        };
        let Some(owner) = self
            .rules
            .grid_after(self.turn, marks.in_grid(grid), open.in_grid(grid))
        else {
            return marked;
        };
        let undecided = self.undecided.without(grid);
        let won = if owner == Outcome::Draw {
            self.my_grids
        } else {
            self.my_grids.with(grid)
        };
        Self {
            open: open - CellSet::of(grid, SquareSet::FULL),
            their_grids: won,
            undecided,
            playable: if won.has_line() {
                SquareSet::EMPTY
            } else {
                self.rules.playable_after(square, undecided)
            },
            ..marked
        }
    }

    fn unstep(&self, cell: Cell) -> Self {
        let grid = cell.grid();
        let marks = self.theirs - cell.into();
        let empty = !(marks | self.mine).in_grid(grid);
        let reopens = !marks.in_grid(grid).has_line() && !self.my_grids.contains(grid);
        let reopened = if reopens {
            SquareSet::of(grid)
        } else {
            SquareSet::EMPTY
        };
        let my_grids = self.their_grids & !reopened;
        let undecided = self.undecided | reopened;
        Self {
            mine: marks,
            theirs: self.mine,
            open: self.open
                | if reopens {
                    CellSet::of(grid, empty)
                } else {
                    CellSet::EMPTY
                },
            my_grids,
            their_grids: self.my_grids,
            undecided,
            playable: if my_grids.has_line() {
                SquareSet::EMPTY
            } else {
                undecided
            },
            turn: self.turn.other(),
            rules: self.rules,
        }
    }

    fn cleared(&self, starter: Player) -> Self {
        Self::new(self.rules, starter)
    }
}

impl Board for BigBoard {
    type Cell = Cell;

    fn variant(&self) -> Variant {
        self.rules.into()
    }

    #[inline]
    fn turn(&self) -> Player {
        self.turn
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.rules.game_after(
            self.turn.other(),
            self.their_grids,
            self.my_grids,
            self.undecided,
        )
    }

    fn cell(&self, row: usize, column: usize) -> Option<Cell> {
        Cell::new(row, column)
    }

    fn player_at(&self, cell: Cell) -> Option<Player> {
        if self.mine.contains(cell) {
            Some(self.turn)
        } else {
            self.theirs.contains(cell).then_some(self.turn.other())
        }
    }

    fn winning_lines(&self) -> Vec<Line> {
        self.their_grids.lines()
    }

    fn check(&self, cell: Cell) -> Result<(), IllegalMove> {
        match self.playable.first() {
            None => Err(IllegalMove::GameOver),
            _ if self.is_occupied(cell) => Err(IllegalMove::Occupied),
            _ if !self.undecided.contains(cell.grid()) => {
                Err(IllegalMove::GridDecided(cell.grid()))
            }
            Some(grid) if !self.playable.contains(cell.grid()) => Err(IllegalMove::WrongGrid(grid)),
            _ => Ok(()),
        }
    }

    fn open_cells(&self) -> Vec<Cell> {
        self.tiles()
            .into_iter()
            .map(|(cell, _)| cell)
            .filter(|&cell| self.open.contains(cell))
            .collect()
    }

    /// Visits only the playable grids, a row of cells at a time.
    fn legal_moves(&self) -> Vec<Cell> {
        let in_row = |row: usize| {
            let band = self.playable & SquareSet::from_bits(0b111 << (row / 3 * 3));
            let strip = SquareSet::from_bits(0b111 << (row % 3 * 3));
            band.iter().flat_map(move |grid| {
                let empty = self.open.in_grid(grid) & strip;
                empty.iter().map(move |square| Cell::within(grid, square))
            })
        };
        (0..9).flat_map(in_row).collect()
    }
}
