//! Reading positions written on one line: `x...o....`, ultimattt's `O;....@....;........./…` and
//! uttt.org's `........./… o 5`.

use super::draft::{Draft, Origin};
use super::error::{unknown_form, unreadable};
use super::signs::{grid_state, mark, with_zeros_read};
use super::start::{Marks, Start};
use super::{Excerpt, Fault, ReadError, uttt_ai};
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
        return Some(unreadable(Fault::UnorderedCells));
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
        return unreadable(Fault::NotAPosition(Excerpt::of(text)));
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
    let marks = nine_marks(&with_zeros_read(cells), None)?;
    Ok(Start::Classic(marks, None))
}

fn nine_marks(text: &str, grid: Option<Square>) -> Result<Marks, ReadError> {
    let misread = |number, found| Fault::BadCell {
        grid,
        number,
        found,
    };
    nine(text, mark, misread, |count| Fault::CellCount {
        grid,
        count,
    })
}

/// Nine items of one character each.
fn nine<T: Copy>(
    text: &str,
    read: fn(char) -> Option<Option<T>>,
    misread: impl Fn(usize, Excerpt) -> Fault,
    miscounted: impl Fn(usize) -> Fault,
) -> Result<[Option<T>; 9], ReadError> {
    let mut items = Vec::new();
    for (number, character) in (1..).zip(text.chars()) {
        let found = || Excerpt::of(&character.to_string());
        items.push(read(character).ok_or_else(|| misread(number, found()))?);
    }
    let count = items.len();
    items.try_into().or_else(|_| unreadable(miscounted(count)))
}

fn ultimattt(text: &str) -> Result<Start, ReadError> {
    let [side, states, cells] = text.split(';').collect::<Vec<_>>()[..] else {
        return unreadable(Fault::PartCount);
    };
    let turn = side_to_move(side)?;
    let misread = |number, found| Fault::BadGridState { number, found };
    let grids = nine(states, grid_state, misread, Fault::GridStateCount)?;
    if states.matches('@').count() > 1 {
        return unreadable(Fault::SeveralForcedGrids);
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
        return unreadable(Fault::NoTurnAfterGrids);
    };
    let turn = side_to_move(side)?;
    let sent_to = match forced.as_bytes() {
        b"-" => None,
        [digit @ b'1'..=b'9'] => Square::from_index((digit - b'1').into()),
        _ => return unreadable(Fault::BadForcedGrid(Excerpt::of(forced))),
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
    side.parse()
        .or_else(|_| unreadable(Fault::BadTurn(Excerpt::of(side))))
}

fn nine_grids(cells: &str) -> Result<[Marks; 9], ReadError> {
    let cells = with_zeros_read(cells);
    let parts: Vec<_> = cells.trim_end_matches('/').split('/').collect();
    if parts.len() != 9 {
        return unreadable(Fault::GridCount(parts.len()));
    }
    let mut marks = [[None; 9]; 9];
    for (index, (grid, part)) in marks.iter_mut().zip(parts).enumerate() {
        *grid = nine_marks(part, Square::from_index(index))?;
    }
    Ok(marks)
}
