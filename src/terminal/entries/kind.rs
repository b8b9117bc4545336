//! What one line of a stream looks like by itself.

use crate::notation::annotations::{self, COMMENT};
use crate::notation::rows::{self, Caption};
use crate::notation::tidy::{bare, plain};
use crate::notation::{links, words};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Nothing, a remark or a fence.
    Blank,
    /// A spreadsheet's empty row, which may also be an empty row of a board.
    Separators,
    /// A comment or a result, with no move.
    Afterword,
    /// Tags, with no move.
    Tags,
    /// A Classic position, or a row of the 9x9 board.
    NineCells,
    /// A row, a rule or the numbers of the columns.
    Drawing,
    /// `heads` if it names the turn or the variant, as one line of each drawing may.
    Caption {
        heads: bool,
    },
    /// A row and a column, as CodinGame gives a move.
    OneMove,
    /// Moves, of which the first that has a number has this one.
    Numbered(usize),
    Other,
}

impl Kind {
    pub fn of(line: &str) -> Self {
        // A comment may close on a later line.
        let before_comment = line.split('{').next().unwrap_or("");
        let Ok(lifted) = annotations::lift(line).or_else(|_| annotations::lift(before_comment))
        else {
            return Self::Other;
        };
        let plain = plain(&lifted.body).replace(COMMENT, " ");
        let (plain, bare) = (plain.trim_end_matches('\n'), bare(&plain));
        let words: Vec<_> = bare
            .split([' ', ';'])
            .filter(|word| !word.is_empty())
            .collect();
        let is_digit = |word: &&str| matches!(word.as_bytes(), [b'0'..=b'9'] | b"-1");
        let number = words.iter().find_map(|word| words::numbered(word));
        match words[..] {
            [] if annotations::lift(line).is_err() => Self::Other,
            [] if !lifted.tags.is_empty() => Self::Tags,
            [] if !lifted.comments.is_empty() => Self::Afterword,
            [] if plain.trim_matches(' ').is_empty() => Self::Blank,
            [] if !plain.contains('|') => Self::Separators,
            [word] if words::result(word).is_some() => Self::Afterword,
            [_, _] if words.iter().all(is_digit) && !plain.contains('|') => Self::OneMove,
            _ if links::is_link(&bare) || !lifted.tags.is_empty() => Self::Other,
            _ if bare.starts_with("moves:") && words.len() > 1 => Self::Other,
            _ => (Self::drawn(plain))
                .or(number.map(|(number, _)| Self::Numbered(number)))
                .unwrap_or(Self::Other),
        }
    }

    fn drawn(plain: &str) -> Option<Self> {
        if let Some(caption) = Caption::read(plain) {
            let heads = caption.turn.is_some() || caption.variant.is_some();
            return Some(Self::Caption { heads });
        }
        let has_number = plain.contains(|c| matches!(c, '1'..='9' | 'a'..='i'));
        let bars = plain.matches('|').count();
        // With both bars and spaces between its cells it is drawn, and not merely spelt out.
        let is_drawn = bars > 1 && plain.split_whitespace().count() > 8;
        let is_spelt_out = rows::signs(plain).is_some_and(|signs| signs.len() == 9);
        let is_row = |size| rows::cells(plain, size).is_some() && !are_moves(plain);
        let is_large_mark = bars > 1 && plain.contains(['\\', '/']);
        if plain.contains("[[") && plain.contains("]]") {
            None
        } else if is_row(9) && is_spelt_out && !has_number && !is_drawn {
            Some(Self::NineCells)
        } else {
            let is_damaged_row = bars > 1
                && rows::signs(plain)
                    .is_some_and(|signs| signs.iter().any(|sign| "xo.-_".contains(*sign)));
            let is_drawing = is_row(9) || is_row(3) || is_large_mark || is_damaged_row;
            (is_drawing || rows::is_decoration(plain) || rows::is_column_heading(plain))
                .then_some(Self::Drawing)
        }
    }
}

/// Whether a line is rows and columns, and not zeros or numbers drawn in cells.
fn are_moves(line: &str) -> bool {
    let signs = String::from_iter(rows::signs(line).unwrap_or_default());
    let are_zeros = signs.ends_with("000") && matches!(signs.len(), 3 | 9);
    let are_digits = !signs.is_empty() && signs.bytes().all(|sign| sign.is_ascii_digit());
    are_digits && !are_zeros && !["456", "789"].contains(&signs.as_str())
}
