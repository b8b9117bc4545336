//! The eight ways to turn and mirror a board.

use crate::rules::{BigBoard, Board, Cell, CellSet, Position, Square, SquareSet};

/// Bit 0 mirrors the rows, bit 1 the columns, and bit 2 then swaps rows with columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Orientation(u8);

impl Orientation {
    /// The orientation that turns a game and each of its mirror images into one and the same game.
    pub fn canonical(start: Position, moves: &[Cell]) -> Self {
        let Some(board) = start.as_big() else {
            return Self(0);
        };
        let key = |turn: &Self| {
            let board = turn.board(board);
            let marks = [board.mine, board.theirs].map(|set| Square::ALL.map(|g| set.in_grid(g)));
            let sets = marks.as_flattened().iter().chain([&board.playable]);
            let moves = moves.iter().map(|&cell| turn.cell(cell));
            (sets.map(|set| set.bits()))
                .chain(moves.map(|cell| cell.row() * 9 + cell.column()))
                .collect::<Vec<_>>()
        };
        (0..8).map(Self).min_by_key(key).unwrap_or(Self(0))
    }

    pub fn inverse(self) -> Self {
        Self(match self.0 {
            5 => 6,
            6 => 5,
            its_own => its_own,
        })
    }

    fn square(self, square: Square) -> Square {
        let flip = |place: usize, bit: u8| if self.0 & bit == 0 { place } else { 2 - place };
        let (row, column) = (flip(square.row(), 1), flip(square.column(), 2));
        Square::ALL[if self.0 & 4 == 0 {
            row * 3 + column
        } else {
            column * 3 + row
        }]
    }

    pub fn cell(self, cell: Cell) -> Cell {
        Cell::within(self.square(cell.grid()), self.square(cell.square()))
    }

    fn squares(self, set: SquareSet) -> SquareSet {
        SquareSet::matching(|square| set.contains(self.inverse().square(square)))
    }

    fn cells(self, set: CellSet) -> CellSet {
        Square::ALL.into_iter().fold(CellSet::EMPTY, |all, grid| {
            all | CellSet::of(self.square(grid), self.squares(set.in_grid(grid)))
        })
    }

    fn board(self, board: &BigBoard) -> BigBoard {
        BigBoard {
            mine: self.cells(board.mine),
            theirs: self.cells(board.theirs),
            open: self.cells(board.open),
            my_grids: self.squares(board.my_grids),
            their_grids: self.squares(board.their_grids),
            undecided: self.squares(board.undecided),
            playable: self.squares(board.playable),
            turn: board.turn(),
            rules: board.rules,
        }
    }

    /// Classic is left as it is: its hints are exact whichever way it lies.
    pub fn position(self, position: Position) -> Position {
        position
            .as_big()
            .map_or(position, |board| self.board(board).into())
    }
}
