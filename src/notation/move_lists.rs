//! Reading lists of moves: `55 46`, ultimattt's `ee ec` and uttt.org's `1. 5-5 5-3`.

use super::ReadError;
use super::draft::{Draft, Move};
use super::error::{quote, unreadable};
use crate::rules::Cell;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    RowColumn,
    Letters,
    GridCell,
}

/// The moves in tidy `text`, which must all be in one style.
pub(super) fn read(text: &str) -> Result<Draft, ReadError> {
    let mut moves = Vec::new();
    let mut style = None;
    for (number, word) in (1_usize..).zip(words(text)?) {
        let Some((its_style, step)) = one_move(&word) else {
            return unreadable(format!(
                "move {number}, {}: a move is a row digit and a column digit, such as 23",
                quote(&word)
            ));
        };
        if *style.get_or_insert(its_style) != its_style {
            return unreadable(format!(
                "move {number}, {word}: it is not in the same notation as move 1"
            ));
        }
        moves.push(step);
    }
    Ok(Draft {
        foreign: style.is_some_and(|style| style != Style::RowColumn),
        moves,
        ..Draft::default()
    })
}

/// Splits `12.5-5` into its move number and the rest.
pub(super) fn numbered(word: &str) -> Option<(usize, &str)> {
    let (number, rest) = word.split_once('.')?;
    Some((number.parse().ok()?, rest.trim_start_matches('.')))
}

/// One word for each move.
fn words(text: &str) -> Result<Vec<String>, ReadError> {
    let mut words = Vec::new();
    let mut due = 1;
    for word in text.split([' ', '\n', ';', '+']) {
        let word = match numbered(word) {
            Some((number, rest)) if number == due => {
                due += 1;
                rest
            }
            // Skipping it could drop a move, or run two games together.
            Some((_, rest)) if rest.is_empty() || one_move(rest).is_some() => {
                return unreadable(format!(
                    "move {}, {}: the next move number should be {due}",
                    words.len() + 1,
                    quote(word)
                ));
            }
            _ => word,
        };
        match word.as_bytes() {
            [_, b'-', _] => words.push(word),
            _ if word.split('-').any(|part| part.len() == 1) => words.push(word),
            _ => words.extend(word.split('-').filter(|part| !part.is_empty())),
        }
    }
    // `5 5 4 6`, as it is typed in the console game.
    let is_digit = |word: &&str| matches!(word.as_bytes(), [b'0'..=b'9']);
    let per_move = if words.iter().all(is_digit) { 2 } else { 1 };
    Ok(words.chunks(per_move).map(<[_]>::concat).collect())
}

fn one_move(word: &str) -> Option<(Style, Move)> {
    // A `0` wraps round to an index that is off the board.
    let index = |byte: u8, first: u8| usize::from(byte.wrapping_sub(first));
    match *word.as_bytes() {
        [row @ b'0'..=b'9', column @ b'0'..=b'9'] => {
            let cell = Cell::new(index(row, b'1'), index(column, b'1'));
            let text = word.to_owned();
            Some((Style::RowColumn, Move { text, cell }))
        }
        [grid @ b'a'..=b'i', square @ b'a'..=b'i'] => {
            let step = Move::within(word, index(grid, b'a'), index(square, b'a'));
            Some((Style::Letters, step))
        }
        [grid @ b'0'..=b'9', b'-', square @ b'0'..=b'9'] => {
            let step = Move::within(word, index(grid, b'1'), index(square, b'1'));
            Some((Style::GridCell, step))
        }
        _ => None,
    }
}
