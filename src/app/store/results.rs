//! The first result on each puzzle, and the days on which the daily puzzle was solved.

use super::{cache::Store, fields};
use serde::{Deserialize, Serialize};

const PUZZLE: &str = "puzzle.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleResult {
    /// Milliseconds since 1970.
    pub time: u64,
    /// From 1 to 10.
    pub difficulty: u8,
    #[serde(
        default,
        with = "fields::flag",
        skip_serializing_if = "fields::is_unset"
    )]
    pub solved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    /// Milliseconds since 1970.
    pub time: u64,
    /// The minutes by which the local time was ahead of that.
    pub zone: i32,
}

impl PuzzleResult {
    pub(super) fn read(text: &str) -> Option<Self> {
        fields::read(text).filter(|it: &Self| (1..=10).contains(&it.difficulty))
    }
}

impl Store {
    /// Each with its puzzle's id, oldest first.
    pub fn puzzle_results(&self) -> Vec<(&str, PuzzleResult)> {
        let stored = self.with_prefix(PUZZLE);
        let mut results: Vec<_> = stored
            .filter_map(|(key, text)| Some((&key[PUZZLE.len()..], PuzzleResult::read(text)?)))
            .collect();
        results.sort_by_key(|(_, result)| result.time);
        results
    }

    /// A damaged result counts as a try too, so that a backup can still repair it.
    pub fn is_tried(&self, id: &str) -> bool {
        self.get(&[PUZZLE, id].concat()).is_some()
    }

    pub fn put_puzzle_result(&mut self, id: &str, result: PuzzleResult) {
        self.put(&[PUZZLE, id].concat(), fields::write(&result));
    }

    /// `day` is counted from 1970.
    pub fn daily_result(&self, day: i64) -> Option<DailyResult> {
        fields::read(self.get(&format!("daily.{day}"))?)
    }

    pub fn put_daily_result(&mut self, day: i64, result: DailyResult) {
        self.put(&format!("daily.{day}"), fields::write(&result));
    }
}
