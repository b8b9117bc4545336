//! Lifting tags and comments out of a text before it is tidied, so that they stay as written.

use super::{ReadError, error::unreadable};

/// Stands in the body for each comment that was lifted.
pub(super) const COMMENT: char = '{';

const QUOTES: [char; 4] = ['"', '\'', '“', '”'];

/// The most bytes of a tag. It keeps the search for a tag's end linear.
const LONGEST_TAG: usize = 400;

#[derive(Default)]
pub(super) struct Annotated<'a> {
    /// The name and value of each `[Name "value"]`.
    pub tags: Vec<(&'a str, &'a str)>,
    pub comments: Vec<String>,
    pub body: String,
}

pub(super) fn lift(text: &str) -> Result<Annotated<'_>, ReadError> {
    let mut lifted = Annotated::default();
    let (mut line_is_blank, mut in_remark, mut after_moves) = (true, false, false);
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        let rest = characters.as_str();
        match character {
            '\n' | '\r' => (line_is_blank, in_remark) = (true, false),
            _ if in_remark => {}
            '#' => {
                in_remark = line_is_blank || (lifted.body.ends_with(' ') && rest.starts_with(' '))
            }
            '{' => {
                lifted.comments.push(comment(&mut characters)?);
                lifted.body.push(COMMENT);
                continue;
            }
            '[' => {
                if let Some((name, value, after)) = tag(rest) {
                    if after_moves && !lifted.tags.is_empty() {
                        return unreadable("there is more than one game in the text");
                    }
                    lifted.tags.push((name, value));
                    characters = after.chars();
                    continue;
                }
            }
            _ => after_moves |= character.is_ascii_digit(),
        }
        line_is_blank &= !character.is_ascii_alphanumeric();
        lifted.body.push(character);
    }
    Ok(lifted)
}

/// The text up to the closing brace. `\}` and `\\` stand for `}` and `\`.
fn comment(characters: &mut std::str::Chars<'_>) -> Result<String, ReadError> {
    let mut comment = String::new();
    loop {
        match characters.next() {
            None => return unreadable("a comment is opened with { and never closed"),
            Some('}') => return Ok(comment),
            Some('\\') if characters.as_str().starts_with(['}', '\\']) => {
                comment.extend(characters.next());
            }
            Some(character) => comment.push(character),
        }
    }
}

/// The name, the value and what follows, if `text` is the rest of a tag after its `[`.
pub(super) fn tag(text: &str) -> Option<(&str, &str, &str)> {
    let text = text.trim_start_matches(' ');
    let name_ends = text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?;
    let (name, rest) = text.split_at(name_ends);
    let rest = rest.trim_start().strip_prefix(QUOTES)?;
    let on_line = (rest.char_indices()).take_while(|&(at, c)| at < LONGEST_TAG && c != '\n');
    let (end, _) =
        { on_line }.find(|&(at, c)| c == ']' && rest[..at].trim_end().ends_with(QUOTES))?;
    let value = rest[..end].trim_end().trim_matches(QUOTES);
    (name.starts_with(|c: char| c.is_ascii_alphabetic())).then_some((name, value, &rest[end + 1..]))
}
