//! Many programs give a move as one number: the index of its cell. They disagree on the order, so
//! Ninefold reads none of them, but it must not blame the moves for being what they are not.

use super::tidy::tidy;
use crate::rules::{Board, Cell, Player, Position, Square, Variant};

/// Whether `text` is `fewest` numbers or more, which make a game of `variant` in some order of the
/// cells. Nested does not count, since nearly any numbers make a game of it.
pub(super) fn make_a_game(text: &str, variant: Variant, fewest: usize) -> bool {
    let text = tidy(text).replace(';', " ");
    let numbers = text.split_whitespace().map(str::parse::<usize>);
    let Ok(numbers) = numbers.collect::<Result<Vec<_>, _>>() else {
        return false;
    };
    let size = variant.size();
    let by_rows = |index: usize| Cell::new(index / size, index % size);
    let by_grids = |index: usize| {
        let grid = Square::from_index(index / 9)?;
        Some(Cell::within(grid, Square::from_index(index % 9)?))
    };
    let is_game = |first: usize, cell: &dyn Fn(usize) -> Option<Cell>| {
        let play =
            |board: Position, number: &usize| board.play(cell(number.checked_sub(first)?)?).ok();
        let start = Position::new(variant, Player::X);
        numbers.iter().try_fold(start, play).is_some()
    };
    let is_game_from = |first| is_game(first, &by_rows) || is_game(first, &by_grids);
    (size == 3 || variant.sends())
        && numbers.len() >= fewest
        && [0, 1].into_iter().any(is_game_from)
}
