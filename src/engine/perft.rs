//! Counting move sequences, to check and time the rules.

use crate::rules::{BigBoard, Board, Cell, ClassicBoard, Position, Step};

/// The number of move sequences of exactly `depth` moves from `board`.
///
/// ```
/// use ninefold::{BigBoard, BigRules, Player, perft};
/// assert_eq!(perft(&BigBoard::new(BigRules::Ultimate, Player::X), 3), 6336);
/// ```
pub fn perft(board: &impl Board, depth: u32) -> u64 {
    match (*board).into() {
        _ if depth == 0 => 1,
        Position::Classic(board) => classic(&board, depth),
        Position::Big(board) if depth as usize > board.open.len() => 0,
        Position::Big(board) if depth == 1 => move_count(&board),
        Position::Big(board) => big(&board, depth),
    }
}

fn classic(board: &ClassicBoard, depth: u32) -> u64 {
    board
        .legal_moves()
        .into_iter()
        .map(|square| perft(&board.step(square.into()), depth - 1))
        .sum()
}

#[inline]
fn move_count(board: &BigBoard) -> u64 {
    let count = match board.playable.first() {
        None => 0,
        Some(_) if board.playable == board.undecided => board.open.len(),
        Some(grid) => board.open.in_grid(grid).len(),
    };
    count as u64
}

fn big(board: &BigBoard, depth: u32) -> u64 {
    let mut total = 0u64;
    for grid in board.playable.iter() {
        let children = board
            .open
            .in_grid(grid)
            .iter()
            .map(|square| board.step(Cell::within(grid, square)));
        total += match depth {
            2 => children.map(|child| move_count(&child)).sum::<u64>(),
            _ => children.map(|child| big(&child, depth - 1)).sum(),
        };
    }
    total
}
