//! Lifting tags and comments out of a text before it is tidied, so that they stay as written, and
//! finding where one game's record ends and the next begins.

use super::semicolons::{self, Before, Semicolon};
use super::{Excerpt, Fault, words};
use crate::game::Tags;
use std::str::Chars;

/// Stands in the body for each comment that was lifted.
pub(crate) const COMMENT: char = '{';

/// The most bytes of a tag's value as it is written. It keeps the search for its end linear.
const LONGEST_VALUE: usize = 1100;

/// The most tags that are kept.
const MOST_TAGS: usize = 64;

#[derive(Default)]
pub(crate) struct Annotated<'a> {
    /// The name and value of each `[Name "value"]`.
    pub tags: Vec<(&'a str, String)>,
    pub comments: Vec<String>,
    pub body: String,
}

/// The parts of a text that holds one game.
pub(crate) fn lift(text: &str) -> Result<Annotated<'_>, Fault> {
    match Lifter::default().first_game(text)? {
        (game, "") => Ok(game),
        _ => Err(Fault::SeveralGames),
    }
}

/// The text of each game. A fault in one leaves it joined to the rest, for its reader to name.
pub(crate) fn games(text: &str) -> impl Iterator<Item = &str> {
    let mut unread = Some(text);
    std::iter::from_fn(move || {
        let text = unread?;
        let rest = Lifter::default().first_game(text).map_or("", |it| it.1);
        unread = Some(rest).filter(|rest| !rest.is_empty());
        Some(&text[..text.len() - rest.len()])
    })
}

/// `tags` with the pairs that were lifted. A result after the moves outranks one in a tag.
pub(super) fn add_tags(tags: Tags, pairs: &[(&str, String)]) -> Tags {
    pairs
        .iter()
        .take(MOST_TAGS)
        .fold(tags, |tags, (name, value)| {
            if name.eq_ignore_ascii_case("result") {
                tags.with_result(tags.result().or(words::result(value.trim()).flatten()))
            } else {
                tags.with(name, value)
            }
        })
}

#[derive(Default)]
struct Lifter<'a> {
    game: Annotated<'a>,
    line: Line,
    /// Where in the body the current word begins.
    word_starts: usize,
    open_variations: usize,
    has_moves: bool,
    has_move_numbers: bool,
    /// Whether the latest word is the game's result.
    has_ended: bool,
}

/// What the current line has held so far.
#[derive(Default)]
struct Line {
    has_words: bool,
    has_semicolon: bool,
    moves: usize,
    is_in_remark: bool,
}

impl<'a> Lifter<'a> {
    /// The first game, and the text from where the next begins.
    fn first_game(mut self, text: &'a str) -> Result<(Annotated<'a>, &'a str), Fault> {
        let mut characters = text.chars();
        loop {
            let here = characters.as_str();
            let Some(character) = characters.next() else {
                return Ok((self.game, ""));
            };
            let rest = characters.as_str();
            let ends_word = character.is_whitespace() || ",;|{}[]()\"".contains(character);
            if ends_word && !self.line.is_in_remark {
                self.end_word();
            }
            match character {
                '\n' | '\r' => self.line = Line::default(),
                _ if self.line.is_in_remark => {}
                '#' => {
                    let stands_alone = self.game.body.ends_with(' ') && rest.starts_with(' ');
                    self.line.is_in_remark = !self.line.has_words || stands_alone;
                }
                '%' if self.is_at_line_start() && !is_percent_encoding(rest) => {
                    rest_of_line(&mut characters);
                    continue;
                }
                '{' => {
                    self.add_comment(braced(&mut characters)?);
                    continue;
                }
                ';' => match semicolons::meaning(self.before_semicolon(), rest) {
                    Semicolon::Separator => self.line.has_semicolon = true,
                    Semicolon::Comment => {
                        self.add_comment(rest_of_line(&mut characters).to_owned());
                        continue;
                    }
                    Semicolon::Ambiguous => {
                        let words = rest_of_line(&mut here.chars());
                        return Err(Fault::AmbiguousSemicolon(Excerpt::of(words)));
                    }
                },
                '[' => {
                    if let Some((name, value, after)) = tag(rest) {
                        if self.is_over_at_a_tag() {
                            return Ok((self.game, here));
                        }
                        self.game.tags.push((name, value));
                        characters = after.chars();
                        continue;
                    }
                }
                '(' => self.open_variations += 1,
                ')' => self.open_variations = self.open_variations.saturating_sub(1),
                '1' if self.has_ended && self.word().is_empty() && rest.starts_with('.') => {
                    return Ok((self.game, here));
                }
                _ => self.has_moves |= character.is_ascii_digit(),
            }
            self.line.has_words |= character.is_ascii_alphanumeric();
            self.game.body.push(character);
            if ends_word {
                self.word_starts = self.game.body.len();
            }
        }
    }

    fn word(&self) -> &str {
        &self.game.body[self.word_starts..]
    }

    fn end_word(&mut self) {
        let word = self.word().to_ascii_lowercase();
        if word.is_empty() {
            return;
        }
        let is_move = semicolons::is_move(&word);
        let is_number = words::numbered(&word).is_some_and(|(_, rest)| rest.is_empty() || is_move);
        self.has_move_numbers |= is_number;
        self.has_moves |= is_move;
        self.line.moves += usize::from(is_move);
        self.has_ended = words::result(&word).is_some()
            && self.open_variations == 0
            && (self.has_moves || !self.game.tags.is_empty());
        self.word_starts = self.game.body.len();
    }

    fn is_at_line_start(&self) -> bool {
        let body = self.game.body.trim_start_matches('\u{FEFF}');
        body.is_empty() || body.ends_with(['\n', '\r'])
    }

    /// A game that has no tags before its moves may have them after, on the same line as its result.
    fn is_over_at_a_tag(&self) -> bool {
        if self.game.tags.is_empty() {
            self.has_ended && !self.line.has_words
        } else {
            self.has_moves || self.has_ended
        }
    }

    fn before_semicolon(&self) -> Before {
        Before {
            is_record: self.has_move_numbers || (self.has_moves && !self.game.tags.is_empty()),
            is_spaced: self.is_at_line_start() || self.game.body.ends_with([' ', '\t', COMMENT]),
            has_another: self.line.has_semicolon,
            moves: self.line.moves,
        }
    }

    fn add_comment(&mut self, comment: String) {
        self.game.comments.push(comment);
        self.game.body.push(COMMENT);
        self.word_starts = self.game.body.len();
    }
}

/// Whether the text after a `%` is an encoded ASCII character or the start of a longer one.
fn is_percent_encoding(text: &str) -> bool {
    match text.as_bytes() {
        [b'0'..=b'7', low, ..] => low.is_ascii_hexdigit(),
        [high, low, b'%', ..] => high.is_ascii_hexdigit() && low.is_ascii_hexdigit(),
        _ => false,
    }
}

fn rest_of_line<'a>(characters: &mut Chars<'a>) -> &'a str {
    let text = characters.as_str();
    let (line, rest) = text.split_at(text.find(['\n', '\r']).unwrap_or(text.len()));
    *characters = rest.chars();
    line
}

/// The text up to the closing brace, without commands to a viewer such as `[%clk 0:02:58]`.
/// A backslash takes away the meaning of `}`, `[%` and itself.
fn braced(characters: &mut Chars<'_>) -> Result<String, Fault> {
    let mut comment = String::new();
    let mut command_starts = None;
    loop {
        let character = characters.next().ok_or(Fault::UnclosedComment)?;
        let rest = characters.as_str();
        match (character, command_starts) {
            ('}', _) => return Ok(comment),
            ('\\', _) if rest.starts_with(['}', '\\']) || rest.starts_with("[%") => {
                comment.extend(characters.next());
            }
            ('[', None) if rest.starts_with('%') => {
                command_starts = Some(comment.len());
                comment.push(character);
            }
            (']', Some(start)) => {
                comment.truncate(start);
                command_starts = None;
            }
            _ => comment.push(character),
        }
    }
}

/// The name, the value and what follows, if `text` is the rest of a tag after its `[`.
fn tag(text: &str) -> Option<(&str, String, &str)> {
    let text = text.trim_start_matches(' ');
    let name_ends = text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?;
    let (name, rest) = text.split_at(name_ends);
    let mut characters = rest.trim_start().chars();
    let quotes: &[char] = match characters.next()? {
        '"' => &['"'],
        '\'' => &['\''],
        '“' | '”' => &['“', '”'],
        _ => return None,
    };
    if !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    let rest = characters.as_str();
    let (value, after) = tag_value(rest, quotes, true).or(tag_value(rest, quotes, false))?;
    Some((name, value, after))
}

/// The value up to its closing quote, and what follows the `]`. Without `has_escapes`, a value
/// such as `C:\games\` may end with a backslash.
fn tag_value<'a>(text: &'a str, quotes: &[char], has_escapes: bool) -> Option<(String, &'a str)> {
    let mut value = String::new();
    // The bytes before the latest run of quotes: a spreadsheet doubles them.
    let mut unquoted = 0;
    let mut is_after_quote = false;
    let mut characters = text.chars();
    while text.len() - characters.as_str().len() < LONGEST_VALUE {
        match characters.next().filter(|&character| character != '\n')? {
            ']' if is_after_quote => {
                value.truncate(unquoted);
                return Some((value, characters.as_str()));
            }
            ' ' if is_after_quote => value.push(' '),
            quote if quotes.contains(&quote) => {
                is_after_quote = true;
                if !value.is_empty() {
                    value.push(quote);
                }
            }
            character => {
                let escapes = has_escapes
                    && character == '\\'
                    && characters.as_str().starts_with(['"', '\\']);
                value.push(if escapes {
                    characters.next()?
                } else {
                    character
                });
                unquoted = value.len();
                is_after_quote = false;
            }
        }
    }
    None
}
