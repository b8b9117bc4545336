//! What a player wants to know of a real board besides its outcome.

use super::judge::{Score, WON};
use super::position::Position;
use super::solver::Solver;
use crate::rules::{BigBoard, Board, Step};

/// The net's score for the move that led to `board`, whatever is proven of it.
pub fn ease(solver: &mut Solver, board: &BigBoard) -> Score {
    if board.outcome().is_some() {
        return WON;
    }
    let (position, judge) = (Position::of(solver.judge.forms, board), &mut solver.judge);
    -judge
        .evident(&position)
        .unwrap_or_else(|| judge.estimate(&position))
}

/// Whether the opponent came from a position that is proven lost, so that the mover has a win to find.
pub fn is_promised_a_win(solver: &mut Solver, board: &BigBoard) -> bool {
    let marks = board
        .tiles()
        .into_iter()
        .map(|(cell, _)| cell)
        .filter(|&cell| board.theirs.contains(cell));
    let mut earlier = marks
        .map(|cell| (cell, board.unstep(cell)))
        .filter(|(cell, before)| before.check(*cell).is_ok());
    earlier.any(|(_, before)| solver.is_landmark_loss(&Position::of(solver.judge.forms, &before)))
}
