//! A semicolon begins a comment in PGN, parts the fields of a spreadsheet, and joins the parts of a
//! 9x9 position. This tells which.

use super::tidy::tidy;
use super::words;

pub(super) enum Semicolon {
    Separator,
    /// The rest of the line is a comment.
    Comment,
    /// What follows could be moves, or a comment that names moves.
    Ambiguous,
}

/// The text before a semicolon.
#[derive(Clone, Copy, Default)]
pub(super) struct Before {
    /// Whether tags or move numbers have shown it to be a record, which may follow PGN.
    pub is_record: bool,
    /// Whether white space comes just before, or nothing on the line.
    pub is_spaced: bool,
    /// Whether the line has had a semicolon already.
    pub has_another: bool,
    /// The moves on the line so far.
    pub moves: usize,
}

/// `after` is the text after the semicolon.
pub(super) fn meaning(before: Before, after: &str) -> Semicolon {
    let field_ends = after.find([';', '\n', '\r']).unwrap_or(after.len());
    let is_alone = !before.has_another && !after[field_ends..].starts_with(';');
    let has_space = before.is_spaced || after.starts_with([' ', '\t']);
    if !(has_space || before.is_record && is_alone) {
        return Semicolon::Separator;
    }
    // A brace may hold any words, whichever the semicolon is.
    let field = tidy(after[..field_ends].split('{').next().unwrap_or(""));
    let words = Vec::from_iter(field.split_whitespace());
    let Some(first) = words.first() else {
        return Semicolon::Separator;
    };
    let is_commented = if before.is_record && is_alone {
        words.iter().any(|word| is_prose(word, 1))
    } else {
        words.iter().any(|word| is_prose(word, 3))
    };
    let is_numbered = words::numbered(first).is_some();
    let is_in_doubt = if before.is_record {
        before.is_spaced || (has_space && !is_numbered)
    } else {
        before.is_spaced && before.moves > 1
    };
    let names_a_move = words.iter().any(|word| is_move(word));
    if is_commented {
        Semicolon::Comment
    } else if is_in_doubt
        && !before.has_another
        && names_a_move
        && (is_alone || before.is_spaced && before.moves > 1)
    {
        Semicolon::Ambiguous
    } else {
        Semicolon::Separator
    }
}

/// Whether `word`, with any number before it and glyphs after it, is a whole move.
pub(super) fn is_move(word: &str) -> bool {
    let (word, _) = words::without_glyphs(word);
    let word = words::numbered(word).map_or(word, |(_, rest)| rest);
    words::one_move(word, false).is_some()
}

/// Whether `word` has so many letters, or a letter of another script, and is neither a move nor cells.
fn is_prose(word: &str, letters: usize) -> bool {
    let is_cells = !word.contains(|c: char| c.is_alphabetic() && c != 'x' && c != 'o');
    let is_long = word.matches(char::is_alphabetic).count() >= letters
        || word.contains(|c: char| c.is_alphabetic() && !c.is_ascii());
    let is_field = word.contains('=') || word.starts_with('#') || matches!(word, "none" | "null");
    is_long && !is_cells && !is_field && !is_move(word)
}
