//! Reading positions written on one line: `x...o....`, ultimattt's `O;....@....;........./…` and
//! uttt.org's `........./… o 5`.

use super::draft::{Draft, Origin};
use super::error::{quote, unknown_form, unreadable};
use super::signs::{grid_state, mark, with_zeros_read};
use super::start::{Marks, Start};
use super::{ReadError, uttt_ai};
use crate::rules::{Player, Setup, Square, Variant};

/// The position in tidy `text`, or `None` if the text does not look like one.
pub(super) fn read(text: &str) -> Option<Result<Draft, ReadError>> {
    let packed: String = text.split([' ', '\n', '+']).collect();
    let packed = packed.trim_matches(';');
    let cells: String = packed.split([';', '/']).collect();
    let length = cells.chars().count();
    let count = |wanted: &str| cells.chars().filter(|&cell| wanted.contains(cell)).count();
    let marks = count("xo0.-_");
    // A stray character among marks is a slip in a position, not a list of moves.
    let is_marks = marks * 3 > length * 2 && count("xo.-_") + usize::from(length == 9) > 0;
    let slashes = packed.matches('/').count();
    let are_moves = text.split([' ', '\n']).any(|word| word.len() == 2);
    let is_state = length > 81 && count("012") > 80 && count("0123456789") == length && !are_moves;
    let is_in_ranks = slashes > 1
        && count("xo") > 0
        && count("xo0123456789.-_") * 4 > length * 3
        && !text.contains("1/2-");
    let (start, origin) = if is_state {
        return Some(uttt_ai::state(text));
    } else if packed.contains(';') && marks > 18 && (is_marks || slashes > 0) {
        (ultimattt(packed), Origin::Own)
    } else if slashes > 5 && marks > 54 {
        (uttt_org(packed), Origin::Foreign)
    } else if let Some(cells) = data_set_row(text) {
        (classic(&cells), Origin::Own)
    } else if matches!(length, 9 | 81) && count("012") == length && count("0") < length {
        return Some(unknown_form(text));
    } else if is_marks && length <= 13 {
        (classic(&cells), Origin::Own)
    } else if marks == 81 && length == 81 {
        let cause =
            "81 cells in one run are an unknown form: they could go row by row or grid by grid";
        return Some(unreadable(cause));
    } else if is_marks || is_in_ranks || slashes == 8 {
        return Some(unknown_form(text));
    } else {
        return None;
    };
    Some(start.map(|start| Draft {
        start,
        origin,
        ..Draft::default()
    }))
}

/// `draft`, begun at the position in tidy `text`, which is a link's field or a tag.
pub(super) fn begin_at(text: &str, draft: Draft) -> Result<Draft, ReadError> {
    let Some(position) = read(text).transpose()? else {
        return unreadable(format!("{} is not a position", quote(text)));
    };
    Ok(Draft {
        start: position.start,
        origin: draft.origin.max(position.origin),
        ..draft
    })
}

/// The nine cells of `x,o,b,…,positive`, as in the UCI endgame data: `b` is blank, and a label may follow.
fn data_set_row(text: &str) -> Option<String> {
    let words: Vec<_> = text
        .split([' ', ';'])
        .filter(|word| !word.is_empty())
        .collect();
    let (cells, label) = words.split_at_checked(9)?;
    let is_label = matches!(label, [] | ["positive" | "negative" | "true" | "false"]);
    let cell = |word: &&str| match *word {
        "b" => Some('.'),
        "x" | "o" => word.chars().next(),
        _ => None,
    };
    cells
        .iter()
        .map(cell)
        .collect::<Option<_>>()
        .filter(|_| is_label)
}

fn classic(cells: &str) -> Result<Start, ReadError> {
    let marks = nine_marks(&with_zeros_read(cells), "a 3x3 position")?;
    Ok(Start::Classic(marks, None))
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

fn ultimattt(text: &str) -> Result<Start, ReadError> {
    let [side, states, cells] = text.split(';').collect::<Vec<_>>()[..] else {
        return unreadable(
            "a 9x9 position has three parts joined by \";\": side to move, grid states and cells",
        );
    };
    let turn = side_to_move(side)?;
    let place = "a 9x9 position";
    let grids = nine(states, grid_state, place, "grid state", "X, O, #, . or @")?;
    if states.matches('@').count() > 1 {
        return unreadable("more than one grid is marked @, but a player is sent to only one");
    }
    let setup = Setup {
        variant: Variant::Ultimate,
        turn,
        marks: nine_grids(cells)?,
        grids,
        sent_to: states.find('@').and_then(Square::from_index),
    };
    Ok(Start::Big {
        setup,
        result: None,
    })
}

fn uttt_org(text: &str) -> Result<Start, ReadError> {
    let last_grid = text.rsplit('/').next().unwrap_or(text);
    let parts = text
        .split_at_checked(text.len() - 2)
        .filter(|_| last_grid.len() > 9);
    let Some((cells, (side, forced))) =
        parts.and_then(|(cells, rest)| Some((cells, rest.split_at_checked(1)?)))
    else {
        return unreadable(
            "after its nine grids, the position needs the side to move and the forced grid or -",
        );
    };
    let turn = side_to_move(side)?;
    let sent_to = match forced.as_bytes() {
        b"-" => None,
        [digit @ b'1'..=b'9'] => Square::from_index((digit - b'1').into()),
        _ => {
            return unreadable(format!(
                "the forced grid is {}: use 1 to 9, or -",
                quote(forced)
            ));
        }
    };
    let setup = Setup {
        marks: nine_grids(cells)?,
        sent_to,
        ..Setup::new(Variant::Ultimate, turn)
    };
    Ok(Start::Big {
        setup: setup.with_variant(Variant::Ultimate),
        result: None,
    })
}

fn side_to_move(side: &str) -> Result<Player, ReadError> {
    (side.parse())
        .or_else(|_| unreadable(format!("the side to move is {}: use X or O", quote(side))))
}

fn nine_grids(cells: &str) -> Result<[Marks; 9], ReadError> {
    let cells = with_zeros_read(cells);
    let parts: Vec<_> = cells.trim_end_matches('/').split('/').collect();
    if parts.len() != 9 {
        let count = parts.len();
        return unreadable(format!(
            "a 9x9 position needs 9 grids joined by \"/\", not {count}"
        ));
    }
    let mut marks = [[None; 9]; 9];
    for (index, (grid, part)) in marks.iter_mut().zip(parts).enumerate() {
        *grid = nine_marks(part, &format!("grid {}", index + 1))?;
    }
    Ok(marks)
}
