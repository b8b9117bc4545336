//! What one word of a list of moves is: a move, a move number, a result or a glyph.

use super::MoveStyle;
use super::draft::Move;
use crate::game::Mark;
use crate::rules::{Cell, Outcome, Player};

/// Each way to write a result. The first for each outcome is the one that Ninefold writes.
const RESULTS: [(&str, Option<Outcome>); 7] = [
    ("1-0", Some(Outcome::Win(Player::X))),
    ("0-1", Some(Outcome::Win(Player::O))),
    ("1/2-1/2", Some(Outcome::Draw)),
    ("½-½", Some(Outcome::Draw)),
    ("0.5-0.5", Some(Outcome::Draw)),
    ("1/2", Some(Outcome::Draw)),
    ("*", None),
];

/// PGN's glyphs `$1` to `$6`. Its others judge the position, and are dropped.
const NUMBERED_MARKS: [Mark; 6] = [
    Mark::Good,
    Mark::Mistake,
    Mark::Brilliant,
    Mark::Blunder,
    Mark::Interesting,
    Mark::Dubious,
];

/// The printed forms of the glyphs that judge the position, and the sign of the last move.
const JUDGEMENTS: &str = "=±∓⩲⩱∞⨀→↑⇆⟳#";

/// `Some(None)` is `*`, the result of a game that goes on.
pub(crate) fn result(word: &str) -> Option<Option<Outcome>> {
    let found = RESULTS.into_iter().find(|(text, _)| *text == word);
    found.map(|(_, outcome)| outcome)
}

pub(super) fn result_text(outcome: Outcome) -> &'static str {
    let found = RESULTS.into_iter().find(|it| it.1 == Some(outcome));
    found.map_or("*", |(text, _)| text)
}

/// Splits `12.5-5` into its move number and the rest.
pub(crate) fn numbered(word: &str) -> Option<(usize, &str)> {
    let (number, rest) = word.split_once('.')?;
    Some((number.parse().ok()?, rest.trim_start_matches('.')))
}

/// Splits `22!$14` into what comes before its glyphs, and the mark among them.
pub(super) fn without_glyphs(word: &str) -> (&str, Option<Mark>) {
    let (mut rest, mut mark) = (word, None);
    while let Some((before, found)) = last_glyph(rest) {
        rest = before;
        mark = mark.or(found);
    }
    (rest, mark)
}

fn last_glyph(word: &str) -> Option<(&str, Option<Mark>)> {
    let unmarked = word.trim_end_matches(['!', '?']);
    if unmarked.len() < word.len() {
        let symbol = &word[unmarked.len()..word.len().min(unmarked.len() + 2)];
        let mark = Mark::ALL.into_iter().find(|mark| mark.symbol() == symbol);
        return Some((unmarked, mark));
    }
    // `+/-` and `-/+` have lost their `+`, which parts words.
    let unjudged = word.trim_end_matches(|c| JUDGEMENTS.contains(c) || c == '/' || c == '-');
    let glyph = &word[unjudged.len()..];
    if glyph.contains(|c| JUDGEMENTS.contains(c)) || matches!(glyph, "/-" | "-/") {
        return Some((unjudged, None));
    }
    let unnumbered = word.trim_end_matches(|c: char| c.is_ascii_digit());
    let number: usize = word[unnumbered.len()..].parse().ok()?;
    let mark = NUMBERED_MARKS.get(number.wrapping_sub(1)).copied();
    Some((unnumbered.strip_suffix('$')?, mark))
}

/// The move that `word` is, on the board or off it.
pub(super) fn one_move(word: &str, zero_based: bool) -> Option<(MoveStyle, Move)> {
    // Below `first` it wraps round to an index that is off the board.
    let index = |byte: u8, first: u8| usize::from(byte.wrapping_sub(first));
    match *word.as_bytes() {
        [row @ b'0'..=b'9', column @ b'0'..=b'9'] => {
            let first = if zero_based { b'0' } else { b'1' };
            let cell = Cell::new(index(row, first), index(column, first));
            let text = word.to_owned();
            Some((MoveStyle::RowColumn, Move { text, cell }))
        }
        [grid @ b'a'..=b'i', square @ b'a'..=b'i'] => {
            let step = Move::within(word, index(grid, b'a'), index(square, b'a'));
            Some((MoveStyle::Letters, step))
        }
        [grid @ b'0'..=b'9', b'-', square @ b'0'..=b'9'] => {
            let step = Move::within(word, index(grid, b'1'), index(square, b'1'));
            Some((MoveStyle::GridCell, step))
        }
        _ => None,
    }
}
