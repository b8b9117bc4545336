//! Reading the two fields of uttt.ai's links.

use super::draft::{Draft, Move, Origin, Step};
use super::error::unreadable;
use super::start::Start;
use super::{Excerpt, Fault, MoveStyle, ReadError, signs};
use crate::rules::{Outcome, Player, Setup, Square, Variant};
use std::array;

/// `x40o38`: each move is its side, then grid × 9 + cell.
pub(super) fn actions(text: &str) -> Result<Draft, ReadError> {
    let mut draft = Draft {
        origin: Origin::Foreign,
        ..Draft::default()
    };
    let mut last_side = None;
    for mut rest in text.split([' ', '\n']) {
        while !rest.is_empty() {
            let number = draft.steps.len() + 1;
            let Some((side, index, length)) = action(rest) else {
                return unreadable(Fault::NotAMove {
                    number,
                    word: Excerpt::of(rest),
                    expected: MoveStyle::Action,
                });
            };
            let (word, after) = rest.split_at(length);
            if last_side.replace(side) == Some(side) {
                return unreadable(Fault::OutOfTurn {
                    number,
                    text: word.to_owned(),
                    turn: side.other(),
                });
            }
            draft.first.get_or_insert(side);
            draft
                .steps
                .push(Step::Move(Move::within(word, index / 9, index % 9)));
            rest = after;
        }
    }
    Ok(draft)
}

/// The side, index and length of the move that begins `text`.
fn action(text: &str) -> Option<(Player, usize, usize)> {
    let side = signs::mark(text.chars().next()?)??;
    let rest = text.get(1..)?;
    let run = rest.bytes().take_while(u8::is_ascii_digit).count();
    // `0` for `o` runs two moves together, as in `x40038`. No index has a
    // leading zero, so there is only one place to split them.
    let digits = match (side, rest.as_bytes().get(..run)?) {
        (_, [_] | [_, _]) => run,
        (Player::X, [_, _, b'0', _] | [_, _, b'0', _, _]) => 2,
        (Player::X, [_, b'0', _] | [_, b'0', _, _]) => 1,
        _ => return None,
    };
    Some((side, rest.get(..digits)?.parse().ok()?, digits + 1))
}

/// 93 digits: 81 cells, 9 grid results, the side to move, the forced grid and the result.
pub(super) fn state(text: &str) -> Result<Draft, ReadError> {
    let characters = Vec::from_iter(text.split([' ', '\n']).flat_map(str::chars));
    if characters.len() != 93 {
        return unreadable(Fault::StateLength(characters.len()));
    }
    let mut digits = Vec::new();
    for (index, character) in characters.into_iter().enumerate() {
        let (lowest, highest) = match index {
            0..81 => (0, 2),
            81..90 | 92 => (0, 3),
            90 => (1, 2),
            _ => (0, 9),
        };
        match character.to_digit(10) {
            Some(digit) if (lowest..=highest).contains(&digit) => digits.push(digit as usize),
            _ => {
                return unreadable(Fault::BadStateDigit {
                    number: index + 1,
                    found: Excerpt::of(&character.to_string()),
                    lowest,
                    highest,
                });
            }
        }
    }
    let outcome = |index: usize| match digits[index] {
        0 => None,
        1 => Some(Outcome::Win(Player::X)),
        2 => Some(Outcome::Win(Player::O)),
        _ => Some(Outcome::Draw),
    };
    let player = |index| outcome(index)?.winner();
    let setup = Setup {
        variant: Variant::Ultimate,
        turn: player(90).unwrap_or(Player::X),
        marks: array::from_fn(|grid| array::from_fn(|square| player(grid * 9 + square))),
        grids: array::from_fn(|grid| outcome(81 + grid)),
        sent_to: Square::from_index(digits[91]),
    };
    let result = Some(outcome(92));
    Ok(Draft {
        origin: Origin::Foreign,
        start: Start::Big { setup, result },
        ..Draft::default()
    })
}
