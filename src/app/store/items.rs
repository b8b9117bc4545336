//! The kinds of stored item. A key's first word gives its kind.

use super::record::{GameKey, Record};

/// A key and what it holds now. `None` if it is gone.
pub type Change = (String, Option<String>);

/// In the order in which a restore takes them, which matters where not all fit: first what is
/// small, and last what can be worked out again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Reset,
    Balance,
    Preference,
    Lesson,
    Daily,
    Puzzle,
    Mistake,
    /// A later release wrote it.
    Unknown,
    Study,
    Game,
    Review,
    /// What this browser has imported from an earlier release. No backup holds it.
    Marker,
}

impl Kind {
    pub fn of(key: &str) -> Self {
        match key.split_once('.').map_or(key, |(word, _)| word) {
            "reset" => Self::Reset,
            "balance" => Self::Balance,
            "pref" => Self::Preference,
            "lesson" => Self::Lesson,
            "daily" => Self::Daily,
            "puzzle" => Self::Puzzle,
            "error" | "mended" => Self::Mistake,
            "study" => Self::Study,
            "game" => Self::Game,
            "review" => Self::Review,
            "imported" => Self::Marker,
            _ => Self::Unknown,
        }
    }

    /// Whether its keys come by the thousand. They are read in batches, so that the board never
    /// waits for them.
    pub(super) fn is_bulk(self) -> bool {
        matches!(
            self,
            Self::Game | Self::Review | Self::Puzzle | Self::Daily | Self::Mistake
        )
    }

    /// Whether only the first text under a key counts, whichever tab wrote it.
    pub(super) fn is_first_result(self) -> bool {
        matches!(self, Self::Puzzle | Self::Daily)
    }
}

/// A game's key has one spelling, or its revisions would not be found together.
pub(super) fn game_key(key: &str) -> Option<GameKey> {
    GameKey::named(key).filter(|it| it.name() == key)
}

pub(super) fn read_game(key: &str, text: &str) -> Option<Record> {
    Record::read(game_key(key)?, text)
}
