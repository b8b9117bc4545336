//! One line of a drawn board: its cells, or what it says about the board.

use super::signs::mark;
use crate::rules::{Player, Square, Variant};

/// Stands for a cell that is drawn as nothing.
pub(crate) const BLANK: char = ' ';
/// Stands for an empty cell that is drawn as its hint.
pub(crate) const HINT: char = 'h';

/// The `size` cells of plain `line`, one character each, if it is a row of that many.
/// A digit from 1 is an empty cell drawn as its number.
pub(crate) fn cells(line: &str, size: usize) -> Option<Vec<char>> {
    let unlabelled = without_label(line);
    let unlabelled_twice = unlabelled.map(|line| without_closing_label(line).unwrap_or(line));
    [
        Some(line),
        unlabelled,
        unlabelled_twice,
        without_closing_label(line),
    ]
    .into_iter()
    .flatten()
    .filter_map(|text| {
        (signs(text).filter(|signs| signs.len() == size))
            .or_else(|| fields(text, size, text.len() < line.len()))
            .or_else(|| columns(text).filter(|_| size == 9))
    })
    .min_by_key(|cells| {
        cells
            .iter()
            .filter(|&&cell| matches!(cell, '0'..='9' | HINT))
            .count()
    })
}

/// The cells that `text` draws, if it holds nothing else but separators.
pub(crate) fn signs(text: &str) -> Option<Vec<char>> {
    let mut signs = Vec::new();
    for word in words(text) {
        match word.as_bytes() {
            _ if word.chars().all(|sign| mark(sign).is_some()) => signs.extend(word.chars()),
            b"none" | b"null" => signs.push(BLANK),
            &[digit @ b'1'..=b'9'] => signs.push(digit.into()),
            [b'0'..=b'9', .., b'%'] | [b'w' | b'l' | b'd', .., b'0'..=b'9'] | b"d" => {
                signs.push(HINT)
            }
            _ => return None,
        }
    }
    Some(signs)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| " \t,;|()[]<>".contains(c))
        .filter(|word| !word.is_empty())
}

/// A row with a separator between every two cells, so that a cell may be blank: `x |   | o`.
fn fields(text: &str, size: usize, had_label: bool) -> Option<Vec<char>> {
    let separator = ["|", ",", ";", "\t", "]["]
        .into_iter()
        .find(|&c| text.contains(c))?;
    let text = text.trim_end_matches(' ');
    let text = text.strip_suffix("],").unwrap_or(text);
    let mut fields: Vec<_> = text.split(separator).collect();
    // A doubled bar parts two grids.
    if size == 9 && fields.len() > size && text.contains("||") {
        let last = fields.len() - 1;
        fields = Vec::from_iter((0..).zip(fields).filter_map(|(at, field)| {
            (!field.is_empty() || at == 0 || at == last).then_some(field)
        }));
    }
    let cell = |field: &&str| match signs(field)?[..] {
        [] => Some(BLANK),
        [sign] => Some(sign),
        _ => None,
    };
    let cells: Vec<_> = fields.iter().map(cell).collect::<Option<_>>()?;
    match &cells[..] {
        all if all.len() == size => Some(cells),
        [BLANK, framed @ .., BLANK] if framed.len() == size && separator == "|" => {
            Some(framed.to_vec())
        }
        [BLANK, rest @ ..] if rest.len() == size && had_label => Some(rest.to_vec()),
        _ => None,
    }
}

/// Whether `line` is a spreadsheet's row of a board, but for a blank field at one end. Where both
/// ends are blank either could be the spare one, so such a row is never read.
pub(crate) fn has_a_spare_field(line: &str) -> bool {
    let is_one_over = |size: usize| {
        fields(line, size + 1, false).is_some_and(|row| {
            (row[0] == BLANK || row[size] == BLANK) && row.iter().any(|it| matches!(it, 'x' | 'o'))
        }) && cells(line, size).is_none()
    };
    !line.contains('|') && (is_one_over(3) || is_one_over(9))
}

/// A row of the 9x9 board with bars between its grids alone, so that only a mark's place shows
/// its column: `x   o |   x   |`. The middle grid gives the width.
fn columns(text: &str) -> Option<Vec<char>> {
    let parts: Vec<_> = text.split('|').collect();
    let (left, middle, right) = match parts[..] {
        [left, middle, right] => (left, middle, right),
        [before, left, middle, right, after]
            if before.trim().is_empty() && after.trim().is_empty() =>
        {
            (left, middle, right)
        }
        _ => return None,
    };
    let width = middle.len();
    let (margin, step) = match width {
        3 => (0, 1),
        5 => (0, 2),
        7 => (1, 2),
        9 => (1, 3),
        _ => return None,
    };
    let mut cells = vec![BLANK; 9];
    for (grid, part) in [left, middle, right].into_iter().enumerate() {
        for (at, sign) in part.char_indices().filter(|&(_, sign)| sign != ' ') {
            mark(sign).flatten()?;
            let at = if grid == 0 {
                (at + width).checked_sub(part.len())?
            } else {
                at
            };
            let column = (0..3).find(|column| margin + column * step == at)?;
            cells[grid * 3 + column] = sign;
        }
    }
    Some(cells)
}

pub(super) fn is_label(character: char) -> bool {
    matches!(character, '0'..='9' | 'a'..='i')
}

fn without_label(line: &str) -> Option<&str> {
    let line = line.trim_start_matches(' ');
    let line = line.strip_prefix('|').map_or(line, str::trim_start);
    let rest = line.strip_prefix(is_label)?;
    (rest.strip_prefix([':', ')'])).or(rest
        .starts_with([' ', '\t', '|', ',', ';', '['])
        .then_some(rest))
}

fn without_closing_label(line: &str) -> Option<&str> {
    let rest = line.trim_end().strip_suffix(is_label)?;
    rest.ends_with([' ', '\t', '|']).then_some(rest)
}

/// Whether `line` is a rule, a frame or a gap, or else a row with nothing but dashes or blanks.
pub(crate) fn is_decoration(line: &str) -> bool {
    (line.chars()).all(|c| "-_=+~*:|,;[]()> \t".contains(c) || matches!(c, '─'..='╿'))
}

/// Whether `line` numbers the columns.
pub(crate) fn is_column_heading(line: &str) -> bool {
    let labels: String = words(line).collect();
    let known = [
        "123456789",
        "012345678",
        "abcdefghi",
        "123123123",
        "012012012",
    ];
    known.iter().any(|all| labels == *all || labels == all[..3])
}

/// What the lines around a picture say of it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Caption {
    pub variant: Option<Variant>,
    pub turn: Option<Player>,
    /// `Some(None)` is a free move.
    pub sent_to: Option<Option<Square>>,
    pub winner: Option<Player>,
}

/// How the lines that Ninefold prints beside a board begin, where they add nothing to it.
const NOTES: &str = "best:|chances of|line:|moves:|score:|three |the game is|the board is|with no line|every grid|x wins grid|o wins grid|grid ";
const FILLERS: &str = "s it is to in turn play move next player undecided finished the game";

impl Caption {
    /// A line such as `ultimate, o to play in grid 5`, or a title that ends in a colon.
    pub fn read(line: &str) -> Option<Self> {
        let (line, mut caption) = (line.trim(), Self::default());
        let (said, _) = line.split_once("(rows").unwrap_or((line, ""));
        let mut words = said
            .split([' ', '\t', ',', '.', ':', '!'])
            .filter(|word| !word.is_empty());
        let (mut is_sentence, mut is_known) = (false, true);
        while let Some(word) = words.next() {
            is_sentence |= word.len() > 3 && word.starts_with(|c: char| c.is_ascii_lowercase());
            match word {
                "x" | "o" if caption.turn.is_none() => caption.turn = word.parse().ok(),
                "wins" => caption.winner = caption.turn.take(),
                "any" | "anywhere" | "free" => caption.sent_to = Some(None),
                "grid" | "board" if caption.sent_to.is_none() => {
                    let number = words.next().and_then(|number| number.parse::<usize>().ok());
                    caption.sent_to = number
                        .and_then(|n| Square::from_index(n.wrapping_sub(1)))
                        .map(Some);
                    is_known &= caption.sent_to.is_some();
                }
                "grid" | "board" => {}
                _ if FILLERS.split(' ').any(|filler| filler == word) => {}
                _ => {
                    caption.variant = word.parse().ok();
                    is_known &= caption.variant.is_some();
                }
            }
        }
        let is_title = line.ends_with(':') && is_sentence && caption.turn.is_none();
        if is_sentence && is_known && caption != Self::default() {
            return Some(caption);
        }
        let is_note = NOTES.split('|').any(|note| line.starts_with(note));
        (is_title || is_note).then(Self::default)
    }

    /// What both say, unless they disagree.
    pub fn and(self, other: Self) -> Option<Self> {
        let or = |a: Self, b: Self| Self {
            variant: a.variant.or(b.variant),
            turn: a.turn.or(b.turn),
            sent_to: a.sent_to.or(b.sent_to),
            winner: a.winner.or(b.winner),
        };
        Some(or(self, other)).filter(|&both| both == or(other, self))
    }
}
