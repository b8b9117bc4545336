//! What a record says about its game: who played it, where, and how it ended.

use crate::rules::{Outcome, Player};

/// The `[Name "value"]` pairs of a record, in their order, and its result.
///
/// ```
/// use ninefold::{Player, Tags};
/// let tags = Tags::default().with("X", "Ann").with("Event", "Club night");
/// assert_eq!((tags.player(Player::X), tags.player(Player::O)), (Some("Ann"), None));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags {
    pairs: Vec<(String, String)>,
    result: Option<Outcome>,
}

impl Tags {
    /// The most characters of a value, as in PGN.
    pub const LONGEST_VALUE: usize = 255;

    /// These names say what the board and the result already do.
    const RESERVED: [&str; 7] = [
        "variant", "first", "position", "fen", "setup", "moves", "result",
    ];

    /// The value of a tag, whatever the case of its name.
    pub fn get(&self, name: &str) -> Option<&str> {
        let is_wanted = |(other, _): &(&str, &str)| other.eq_ignore_ascii_case(name);
        self.pairs().find(is_wanted).map(|(_, value)| value)
    }

    /// Every name with its value.
    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.pairs.iter().map(|(name, value)| (&**name, &**value))
    }

    /// Who played `side`.
    pub fn player(&self, side: Player) -> Option<&str> {
        self.get(side.name())
    }

    /// The name of the tournament or match.
    pub fn event(&self) -> Option<&str> {
        self.get("Event")
    }

    /// The game's place in its event.
    pub fn round(&self) -> Option<&str> {
        self.get("Round")
    }

    /// How the record says that the game ended, on the board or by resignation.
    pub const fn result(&self) -> Option<Outcome> {
        self.result
    }

    /// The tags with `value`, made one line, as the last. A blank value or PGN's `?` takes the tag
    /// off. A name that is not a word, or that the board or the result stands for, changes nothing.
    #[must_use]
    pub fn with(&self, name: &str, value: &str) -> Self {
        let line = String::from_iter(one_line(value).chars().take(Self::LONGEST_VALUE));
        let value = line.trim_end();
        let is_word = name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        let is_reserved = Self::RESERVED.contains(&name.to_ascii_lowercase().as_str());
        let is_kept = is_word && !is_reserved && !matches!(value, "" | "?");
        let others = self.pairs().filter(|it| !it.0.eq_ignore_ascii_case(name));
        let pairs = others.chain(is_kept.then_some((name, value)));
        Self {
            pairs: Vec::from_iter(pairs.map(|(name, value)| (name.into(), value.into()))),
            result: self.result,
        }
    }

    /// The tags with this result.
    #[must_use]
    pub fn with_result(&self, result: Option<Outcome>) -> Self {
        let pairs = self.pairs.clone();
        Self { pairs, result }
    }

    /// The bytes that the pairs take as text.
    pub(super) fn written_size(&self) -> usize {
        let size = |(name, value): (&str, &str)| {
            name.len() + value.len() + value.matches(['"', '\\']).count() + r#"[ ""] "#.len()
        };
        self.pairs().map(size).sum()
    }
}

/// `text` with each run of white space or control characters as one space, and none at its ends.
pub(super) fn one_line(text: &str) -> String {
    let is_blank = |c: char| c.is_whitespace() || c.is_control() || c == '\u{feff}';
    Vec::from_iter(text.split(is_blank).filter(|word| !word.is_empty())).join(" ")
}
