//! Telling which notation a text is in.

use super::annotations::{self, Annotated, COMMENT};
use super::draft::{Draft, agreed_first};
use super::error::{unknown_form, unreadable};
use super::move_lists::{self, Manner};
use super::tidy::{bare, plain, tidy};
use super::{Fault, ReadError, links, pictures, positions, rows, start::Start};
use crate::rules::Variant;

/// What a reader was told that bears on how a text is taken.
#[derive(Clone, Copy)]
pub(super) struct Settings {
    pub zero_based: bool,
    /// Settles the size of a drawing that fits both boards.
    pub likely: Option<Variant>,
    /// Whether a blank text stands for the empty board.
    pub may_be_blank: bool,
}

/// What `text` says.
pub(super) fn recognise(text: &str, settings: Settings) -> Result<Draft, ReadError> {
    recognise_one(text, settings).or_else(|fault| {
        let tidy = tidy(text);
        let is_position = |line| matches!(positions::read(line), Some(Ok(_)));
        match fault {
            ReadError::Unreadable(Fault::SideBySide) => Err(fault),
            ReadError::Unreadable(_)
                if tidy.contains('\n') && tidy.split('\n').all(is_position) =>
            {
                unreadable(Fault::SeveralPositions)
            }
            ReadError::Unreadable(_) if plain(text).lines().any(rows::has_a_spare_field) => {
                unreadable(Fault::SpareColumn)
            }
            _ => Err(fault),
        }
    })
}

fn recognise_one(text: &str, settings: Settings) -> Result<Draft, ReadError> {
    let Settings {
        zero_based,
        likely,
        may_be_blank,
    } = settings;
    let Annotated {
        tags,
        comments,
        body,
    } = annotations::lift(text)?;
    let position_tag = tag(&tags, "position")?.or(tag(&tags, "fen")?);
    if tag(&tags, "moves")?.is_some() {
        return unreadable(Fault::MovesInTag);
    }
    let plain = plain(&body);
    let uncommented = plain.replace(COMMENT, " ");
    let bare = bare(&uncommented);
    let is_blank = bare.trim_matches([';', ' ', '\n']).is_empty() && tags.is_empty();
    let mut draft = if links::is_link(&bare) {
        links::read(&body.replace(COMMENT, " "))?
    } else if let Some(board) = board(&uncommented, &bare, likely) {
        board?
    } else if is_blank && !comments.is_empty() {
        return unknown_form(text);
    } else if is_blank && !may_be_blank {
        return unreadable(Fault::Blank);
    } else {
        let from_position = position_tag.is_some();
        let manner = Manner {
            zero_based,
            from_position,
        };
        Draft {
            comments,
            ..move_lists::read(&plain, manner)?
        }
    };
    if let Some(text) = position_tag {
        if !matches!(draft.start, Start::Empty) {
            return unreadable(Fault::GivenTwice("a position"));
        }
        draft = positions::begin_at(&tidy(text), draft)?;
    }
    if let Some(name) = tag(&tags, "variant")? {
        let variant = name.parse().map_err(Fault::from)?;
        if *draft.variant.get_or_insert(variant) != variant {
            return unreadable(Fault::GivenTwice("a variant"));
        }
    }
    let first = tag(&tags, "first")?.map(str::parse).transpose();
    draft.first = agreed_first(draft.first, first.map_err(Fault::from)?)?;
    draft.tags = annotations::add_tags(draft.tags, &tags);
    Ok(draft)
}

/// The board that the text draws or spells out, if it looks like one.
fn board(plain: &str, bare: &str, likely: Option<Variant>) -> Option<Result<Draft, ReadError>> {
    let is_in_parts = plain.contains('/') && !plain.contains('\\');
    let position = positions::read(bare);
    let is_classic = matches!(
        position,
        Some(Ok(Draft {
            start: Start::Classic(..),
            ..
        }))
    );
    // Nine cells are a board wherever the lines break, unless some could be rules or be left blank.
    let is_rule = |line: &str| line.len() > 2 && line.bytes().all(|byte| byte == b'-');
    let is_spelt_out =
        is_classic && bare.contains(['.', '-', '_']) && !bare.split('\n').any(is_rule);
    match pictures::read(plain, likely).filter(|_| !is_in_parts) {
        Some(Err(ReadError::Unreadable(_))) if is_spelt_out => return position,
        None => {}
        picture => return picture,
    }
    let line = plain.trim_matches('\n');
    if !line.contains('\n')
        && let Some(cells) = rows::cells(line, 9).filter(|cells| cells.contains(&rows::BLANK))
        && line.matches(['|', ',', ';', '\t']).count() >= 8
        && !bare.contains(|c: char| c.is_ascii_digit() && c != '0')
        && bare.contains(['x', 'o'])
    {
        let cells: String = cells
            .iter()
            .map(|&cell| if cell == rows::BLANK { '.' } else { cell })
            .collect();
        return positions::read(&cells);
    }
    // Where spaces stand for empty cells, nine marks are not nine cells.
    let has_blank_cells = match bare.split('\n').count() {
        1 => line.contains("  ") && (line.len() == 81 || line.trim().contains("         ")),
        2 => false,
        _ => !is_spelt_out && (plain.contains("  ") || plain.contains('|')),
    };
    let is_doubtful = has_blank_cells && !is_in_parts;
    Some(match position? {
        Ok(_) if is_classic && is_doubtful => unknown_form(line),
        Err(_) if is_doubtful && !bare.contains(|c: char| c.is_ascii_digit()) => unknown_form(line),
        position => position,
    })
}

/// The value of a tag, unless it is missing or blank.
fn tag<'a>(tags: &'a [(&str, String)], wanted: &'static str) -> Result<Option<&'a str>, ReadError> {
    let mut found = None;
    for (name, value) in tags {
        if name.eq_ignore_ascii_case(wanted) && *found.get_or_insert(value.as_str()) != value {
            return unreadable(Fault::GivenTwice(wanted));
        }
    }
    Ok(found.filter(|value| !value.trim().is_empty()))
}
