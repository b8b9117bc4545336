//! Undoing what pasting and saving do to text.

use super::{links, positions};
use percent_encoding::percent_decode_str;

/// `text` in lower case and plain characters, without comments or blank lines.
/// Lines are joined by `\n`, and the only other separator left is the space.
pub(crate) fn tidy(text: &str) -> String {
    let plain = plain(text);
    let lines = plain.split('\n').map(without_comment);
    let kept: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
    kept.join("\n")
}

fn plain(text: &str) -> String {
    // Twice, because a link with `%23` in its position may itself have been encoded.
    let once = percent_decode_str(text).decode_utf8_lossy();
    let twice = percent_decode_str(&once).decode_utf8_lossy();
    let mut plain = String::new();
    for character in twice.chars().map(narrow) {
        match character {
            '\u{FEFF}' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' => {}
            '\n' | '\r' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            '"' | '\'' | '`' | '‘'..='‟' | '«' | '»' => plain.push(' '),
            ',' | '|' | '(' | ')' | '[' | ']' | '<' | '>' => plain.push(' '),
            '‐'..='―' | '−' => plain.push('-'),
            '…' => plain.push_str("..."),
            '×' => plain.push('x'),
            _ if character.is_whitespace() => plain.push(' '),
            _ => plain.push(character.to_ascii_lowercase()),
        }
    }
    plain
}

/// The ASCII twin of a full-width character, as East Asian keyboards type them.
fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        _ => character,
    }
}

/// `#` also begins a link and marks a drawn grid, and neither is a comment.
fn without_comment(line: &str) -> &str {
    let line = line.trim_matches(' ');
    let is_remark = |&(at, _): &(usize, &str)| {
        let (before, rest) = line.split_at(at);
        let among_grid_states = before.matches(';').count() == 1;
        // Within a line it must stand alone, or a spreadsheet's `#N/A` would cut a game short.
        let stands_alone = before.ends_with(' ') && (rest == "#" || rest.starts_with("# "));
        (before.is_empty() || stands_alone)
            && !among_grid_states
            && !links::is_fragment(rest)
            && !positions::starts_with_grid_states(rest)
    };
    // No notation has more than ten `#`, and the bound keeps this linear.
    match line.match_indices('#').take(11).find(is_remark) {
        Some((at, _)) => line.split_at(at).0.trim_matches(' '),
        None => line,
    }
}
