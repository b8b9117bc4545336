//! The characters that stand for a cell or a grid.

use crate::rules::{Outcome, Player};

/// Whether `text` begins with the middle part of a 9x9 position.
pub(super) fn starts_with_grid_states(text: &str) -> bool {
    text.split_once(';').is_some_and(|(states, _)| {
        states.len() == 9 && states.chars().all(|state| grid_state(state).is_some())
    })
}

/// `Some(None)` for an empty cell, and `None` for what is no cell at all.
pub(super) fn mark(cell: char) -> Option<Option<Player>> {
    match cell {
        'x' => Some(Some(Player::X)),
        'o' | '0' => Some(Some(Player::O)),
        '.' | '-' | '_' => Some(None),
        _ => None,
    }
}

/// The marks of a whole board, one character to a cell.
pub(super) fn marks(cells: &[char]) -> Vec<Option<Player>> {
    let cells = with_zeros_read(&String::from_iter(cells));
    cells.chars().map(|cell| mark(cell).flatten()).collect()
}

/// `0` stands for O, unless the letter is there too and nothing else stands for an empty cell.
pub(super) fn with_zeros_read(cells: &str) -> String {
    let is_empty = cells.contains('o') && cells.chars().all(|cell| "xo0/".contains(cell));
    cells
        .chars()
        .map(|cell| if cell == '0' && is_empty { '.' } else { cell })
        .collect()
}

pub(super) fn grid_state(state: char) -> Option<Option<Outcome>> {
    match state {
        '#' => Some(Some(Outcome::Draw)),
        '@' => Some(None),
        _ => mark(state).map(|owner| owner.map(Outcome::Win)),
    }
}
