//! How far the person has got with each of the latest puzzles, so that none restarts when they
//! go elsewhere or reload.

use super::daily;
use crate::app::common::Context;
use crate::app::store::fields;
use crate::rules::Cell;
use serde::{Deserialize, Serialize};

const KEPT: usize = 50;
/// After midnight, yesterday's daily puzzle waits this long since the person was last at it.
const GRACE_MILLIS: u64 = 3 * 60 * 60 * 1000;
/// The same for one that they have only looked at.
const THINKING_MILLIS: u64 = 20 * 60 * 1000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct SavedAttempt {
    pub id: String,
    #[serde(with = "fields::cells")]
    pub played: Vec<Cell>,
    #[serde(
        default,
        with = "fields::flag",
        skip_serializing_if = "fields::is_unset"
    )]
    pub slipped: bool,
    #[serde(
        default,
        with = "fields::flag",
        skip_serializing_if = "fields::is_unset"
    )]
    pub rated: bool,
    /// The day whose puzzle it is, if it was opened as that.
    pub day: Option<i64>,
    /// When the person was last at it, in milliseconds since 1970.
    #[serde(default)]
    pub time: u64,
}

impl SavedAttempt {
    fn is_begun(&self) -> bool {
        self.slipped || !self.played.is_empty()
    }

    /// Whether the person has missed it or been shown it today, and so knows the answer.
    pub fn is_spoilt(&self, context: &Context) -> bool {
        self.slipped && daily::day(self.time, context.zone_minutes) == daily::today(context)
    }
}

/// The latest last.
#[derive(Clone, Debug, Default)]
pub(super) struct Attempts(Vec<SavedAttempt>);

impl Attempts {
    pub fn read(text: &str) -> Self {
        Self(text.lines().filter_map(fields::read).collect())
    }

    pub fn lines(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(fields::write)
    }

    pub fn get(&self, id: &str) -> Option<&SavedAttempt> {
        self.0.iter().find(|it| it.id == id)
    }

    pub fn latest(&self) -> Option<&SavedAttempt> {
        self.0.last()
    }

    pub fn put(&mut self, attempt: SavedAttempt) {
        self.forget_untouched();
        self.0.retain(|it| it.id != attempt.id);
        self.0.push(attempt);
        self.0.drain(..self.0.len().saturating_sub(KEPT));
    }

    /// Forgets a puzzle that was only looked at.
    pub fn forget_untouched(&mut self) {
        self.0.retain(SavedAttempt::is_begun);
    }

    /// The day whose daily puzzle to show. Midnight does not take one away from a person at work.
    pub fn daily(&self, context: &Context) -> i64 {
        let today = daily::today(context);
        let is_at_yesterdays = |it: &SavedAttempt| {
            let grace = if it.is_begun() {
                GRACE_MILLIS
            } else {
                THINKING_MILLIS
            };
            it.day == Some(today - 1) && context.now.abs_diff(it.time) < grace
        };
        if self.0.iter().any(is_at_yesterdays) && !daily::is_solved(today - 1, context) {
            today - 1
        } else {
            today
        }
    }
}
