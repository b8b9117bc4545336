//! The eight ways to turn and mirror a board.

use crate::rules::{BigBoard, Board, Cell, CellSet, Position, Square, SquareSet};

/// Bit 0 mirrors the rows, bit 1 the columns, and bit 2 then swaps rows with columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Orientation(u8);

impl Orientation {
    /// The orientation that turns a game and each of its mirror images into one and the same game.
    pub fn canonical(start: Position, moves: &[Cell]) -> Self {
        let choices = if start.as_big().is_some() { 8 } else { 1 };
        let key = |turn: &Self| turn.key(start, moves);
        (0..choices).map(Self).min_by_key(key).unwrap_or(Self(0))
    }

    /// Numbers that are the same for a position and its mirror images, and for no other.
    pub fn least_key(position: Position) -> Vec<usize> {
        (0..8)
            .map(|turn| Self(turn).key(position, &[]))
            .min()
            .unwrap_or_default()
    }

    pub fn key(self, start: Position, moves: &[Cell]) -> Vec<usize> {
        let sets = match start {
            Position::Classic(board) => {
                vec![
                    self.squares(board.marks(board.turn())),
                    self.squares(board.empty()),
                ]
            }
            Position::Big(board) => {
                let board = self.board(&board);
                let grids = |set: CellSet| Square::ALL.map(|grid| set.in_grid(grid));
                let marks = [board.mine, board.theirs].into_iter().flat_map(grids);
                marks.chain([board.playable]).collect()
            }
        };
        let moves = moves.iter().map(|&cell| self.cell(cell));
        (sets.into_iter().map(SquareSet::bits))
            .chain(moves.map(|cell| cell.row() * 9 + cell.column()))
            .collect()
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
