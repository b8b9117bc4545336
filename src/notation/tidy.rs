//! Undoing what pasting and saving do to text.

use super::{fields, signs};
use percent_encoding::percent_decode_str;

/// `text` in lower case and plain characters, without remarks or blank lines.
/// Lines are joined by `\n`, and the only other separator left is the space.
pub(crate) fn tidy(text: &str) -> String {
    bare(&plain(text))
}

/// `text` in lower case and plain characters, without remarks or Markdown fences. It keeps the
/// layout: spaces, tabs, commas, bars and brackets.
pub(crate) fn plain(text: &str) -> String {
    let mut plain = String::new();
    for character in decoded(text).chars().map(narrow) {
        match character {
            '\u{FEFF}' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE0F}' => {}
            '\n' | '\r' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            '"' | '\'' | '‘'..='‟' | '«' | '»' => plain.push(' '),
            // Halves of wider characters, such as curly quotes, in UTF-16 with no byte-order mark.
            '\u{1}'..='\u{8}' | '\u{E}'..='\u{1A}' | '\u{1C}'..='\u{1F}' => plain.push(' '),
            '‐'..='―' | '−' => plain.push('-'),
            '‼' => plain.push_str("!!"),
            '⁇' => plain.push_str("??"),
            '⁈' => plain.push_str("?!"),
            '⁉' => plain.push_str("!?"),
            '…' => plain.push_str("..."),
            '×' | '✕'..='✘' | '❌' => plain.push('x'),
            '○' | '◯' | '⭕' | '〇' => plain.push('o'),
            '·' | '•' | '⬜' | '□' => plain.push('.'),
            '│' | '┃' | '║' | '¦' => plain.push('|'),
            '\t' => plain.push('\t'),
            _ if character.is_whitespace() => plain.push(' '),
            _ => plain.push(character.to_ascii_lowercase()),
        }
    }
    let mut kept = String::new();
    for line in plain.split('\n').filter(|line| !is_fence(line)) {
        kept.extend(
            without_remark(line)
                .chars()
                .map(|c| if c == '`' { ' ' } else { c }),
        );
        kept.push('\n');
    }
    kept
}

/// Plain text without its layout, as [`tidy`] gives it.
pub(crate) fn bare(plain: &str) -> String {
    let spaced = spaced(plain);
    let lines = spaced.split('\n').map(|line| line.trim_matches(' '));
    let kept: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
    kept.join("\n")
}

/// `text` without percent-encoding. Twice, because a link with `%23` in its position may itself
/// have been encoded.
pub(super) fn decoded(text: &str) -> String {
    let once = percent_decode_str(text).decode_utf8_lossy();
    percent_decode_str(&once).decode_utf8_lossy().into_owned()
}

/// Every byte keeps its place.
fn spaced(plain: &str) -> String {
    let space = |c| if ",|()[]<>`\t".contains(c) { ' ' } else { c };
    plain.chars().map(space).collect()
}

/// The ASCII twin of a full-width character, as East Asian keyboards type them.
fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        _ => character,
    }
}

/// A line that opens or closes a block of Markdown, perhaps naming a language.
fn is_fence(line: &str) -> bool {
    let line = line.trim();
    let language = line.trim_start_matches(['`', '~']);
    let could_be_game = |c| matches!(c, 'a'..='i' | 'x' | 'o');
    line.len() - language.len() >= 3
        && language
            .trim()
            .bytes()
            .all(|byte| byte.is_ascii_lowercase())
        && (language.is_empty() || !language.chars().all(could_be_game))
}

/// `#` also begins a link and marks a drawn grid, and neither is a remark.
fn without_remark(line: &str) -> &str {
    let spaced = spaced(line);
    let is_remark = |&(at, _): &(usize, &str)| {
        let (before, rest) = spaced.split_at(at);
        let among_grid_states = before.matches(';').count() == 1;
        // Within a line it must stand alone, or a spreadsheet's `#N/A` would cut a game short.
        let stands_alone = before.ends_with(' ') && (rest == "#" || rest.starts_with("# "));
        (before.trim().is_empty() || stands_alone)
            && !among_grid_states
            && !fields::is_fragment(rest)
            && !signs::starts_with_grid_states(rest)
    };
    // No notation has more than ten `#`, and the bound keeps this linear.
    let remark = spaced.match_indices('#').take(11).find(is_remark);
    remark.map_or(line, |(at, _)| &line[..at])
}
