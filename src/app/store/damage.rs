//! Telling a damaged item from a sound one.

use super::{
    fields,
    items::{Kind, read_game},
    preferences,
    results::{DailyResult, PuzzleResult},
    reviews,
    score::read_balance,
    study::Study,
};

/// Whether `text` is what `key` should hold. An item that is not is damaged.
pub(super) fn is_readable(key: &str, text: &str) -> bool {
    match Kind::of(key) {
        Kind::Game => read_game(key, text).is_some(),
        Kind::Study => Study::read(key, text).is_some(),
        Kind::Puzzle => PuzzleResult::read(text).is_some(),
        Kind::Daily => fields::read::<DailyResult>(text).is_some(),
        Kind::Preference => preferences::is_readable(key, text),
        Kind::Review | Kind::Mistake => reviews::is_readable(key, text),
        Kind::Reset => text.parse::<u64>().is_ok(),
        Kind::Balance => read_balance(text).is_some(),
        // A lesson's key says it all, and a marker is made anew.
        Kind::Lesson | Kind::Marker | Kind::Unknown => true,
    }
}
