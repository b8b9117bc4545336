//! Reading positions: `x...o....` and `O;....@....;........./…`.

use super::ReadError;
use super::draft::{Marks, Start};
use super::error::{quote, unreadable};
use crate::rules::{Outcome, Player, Setup, Square, Variant};

/// The position in tidy `text`, or `None` if the text does not look like one.
pub(super) fn read(text: &str) -> Option<Result<Start, ReadError>> {
    let packed: String = text.split([' ', '\n']).collect();
    let packed = packed.trim_matches(';');
    let cells = cells(packed);
    let marks = cells.chars().filter(|&cell| mark(cell).is_some()).count();
    let is_big = packed.contains(';') && marks > 18;
    // A stray character among marks is a slip in a position, not a list of moves.
    let is_classic = marks * 3 > cells.chars().count() * 2;
    if is_big && (is_classic || packed.contains('/')) {
        Some(big(packed))
    } else {
        is_classic.then(|| nine_marks(&cells, "a 3x3 position").map(Start::Classic))
    }
}

/// Whether tidy `line` is one row of a 3x3 board.
#[cfg(feature = "cli")]
pub(super) fn is_row(line: &str) -> bool {
    let cells = cells(line);
    cells.len() == 3 && cells.chars().all(|cell| mark(cell).is_some())
}

/// Whether `text` begins with the middle part of a 9x9 position.
pub(super) fn starts_with_grid_states(text: &str) -> bool {
    text.split_once(';').is_some_and(|(states, _)| {
        states.len() == 9 && states.chars().all(|state| grid_state(state).is_some())
    })
}

fn cells(text: &str) -> String {
    text.split([' ', ';', '/']).collect()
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

fn grid_state(state: char) -> Option<Option<Outcome>> {
    match state {
        '#' => Some(Some(Outcome::Draw)),
        '@' => Some(None),
        _ => mark(state).map(|owner| owner.map(Outcome::Win)),
    }
}

fn nine_marks(text: &str, place: &str) -> Result<Marks, ReadError> {
    nine(text, mark, place, "cell", "x, o or .")
}

/// Nine items of one character each.
fn nine<T: Copy>(
    text: &str,
    read: fn(char) -> Option<Option<T>>,
    place: &str,
    item: &str,
    choices: &str,
) -> Result<[Option<T>; 9], ReadError> {
    let mut items = Vec::new();
    for (number, character) in (1_usize..).zip(text.chars()) {
        let Some(value) = read(character) else {
            let found = quote(&character.to_string());
            return unreadable(format!(
                "{item} {number} of {place} is {found}: use {choices}"
            ));
        };
        items.push(value);
    }
    let count = items.len();
    (items.try_into()).or_else(|_| unreadable(format!("{place} needs 9 {item}s, not {count}")))
}

fn big(text: &str) -> Result<Start, ReadError> {
    let [side, states, cells] = text.split(';').collect::<Vec<_>>()[..] else {
        return unreadable(
            "a 9x9 position has three parts joined by \";\": side to move, grid states and cells",
        );
    };
    let Ok(turn) = side.parse() else {
        return unreadable(format!("the side to move is {}: use X or O", quote(side)));
    };
    let place = "a 9x9 position";
    let grids = nine(states, grid_state, place, "grid state", "X, O, #, . or @")?;
    if states.matches('@').count() > 1 {
        return unreadable("more than one grid is marked @, but a player is sent to only one");
    }
    let parts: Vec<_> = cells.trim_end_matches('/').split('/').collect();
    if parts.len() != 9 {
        let count = parts.len();
        return unreadable(format!(
            "{place} needs 9 grids joined by \"/\", not {count}"
        ));
    }
    let mut marks = [[None; 9]; 9];
    for (index, (grid, part)) in marks.iter_mut().zip(parts).enumerate() {
        *grid = nine_marks(part, &format!("grid {}", index + 1))?;
    }
    let setup = Setup {
        variant: Variant::Ultimate,
        turn,
        marks,
        grids,
        sent_to: states.find('@').and_then(Square::from_index),
    };
    Ok(Start::Big {
        setup,
        result: None,
    })
}
