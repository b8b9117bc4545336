//! The person's progress in one variant, worked out from the records and their reviews.

use super::course::Lesson;
use crate::app::common::{Context, ratings};
use crate::app::store::{Record, Subject, Summary, review_summary};
use crate::coach::Theme;
use crate::protocol::Level;
use crate::rules::{Player, Variant};
use std::{cmp::Reverse, collections::BTreeMap};

/// The graph of the rating shows this many of the latest games.
const GAMES_CHARTED: usize = 100;
/// Accuracy and habits come from this many of the latest reviews, among so many games.
const REVIEWS_READ: usize = 30;
const GAMES_SEARCHED: usize = 200;
const HABITS_SHOWN: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProgressView {
    pub variant: Variant,
    /// Classic has none.
    pub rating: Option<RatingView>,
    /// Of each reviewed game, oldest first.
    pub accuracy: Vec<u16>,
    /// The same of reviews that an earlier release made, whose scale is another.
    pub earlier_accuracy: Vec<u16>,
    /// The commonest first.
    pub habits: Vec<Habit>,
    /// Something that these figures rest on is damaged or unsaved.
    pub warning: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RatingView {
    pub games: usize,
    /// After each of the latest games, oldest first.
    pub points: Vec<u16>,
    pub is_provisional: bool,
    pub suggested: Level,
}

/// A kind of mistake, and how often it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habit {
    pub theme: Theme,
    pub count: usize,
    /// The lesson on it, if one is played by this variant's rules.
    pub lesson: Option<&'static Lesson>,
}

/// The person's side, in a finished game against the computer.
fn own_side(record: &Record) -> Option<Player> {
    record.outcome().and(record.players())?.you()
}

impl ProgressView {
    pub(super) fn of(variant: Option<Variant>, context: &Context) -> Self {
        let store = &context.store;
        let latest_first = store.games().iter().rev();
        let own = latest_first.filter_map(|record| Some((record, own_side(record)?)));
        let latest = own.clone().next().map(|(record, _)| record.variant());
        let variant = variant.or(latest).unwrap_or(Variant::Ultimate);
        let summaries: Vec<_> = own
            .filter(|(record, _)| record.variant() == variant)
            .take(GAMES_SEARCHED)
            .filter_map(|(record, side)| review_summary(store, record, side))
            .take(REVIEWS_READ)
            .collect();
        let accuracy = |is_outdated| {
            let alike = summaries.iter().filter(|it| it.is_outdated == is_outdated);
            alike.rev().map(|it| it.accuracy.into()).collect()
        };
        let rating = RatingView::of(variant, context);
        let rating_warning = rating.as_ref().and(store.warning(Subject::Rating));
        Self {
            variant,
            rating,
            accuracy: accuracy(false),
            earlier_accuracy: accuracy(true),
            habits: habits(&summaries, variant),
            warning: rating_warning.or_else(|| store.warning(Subject::Progress)),
        }
    }
}

fn habits(summaries: &[Summary], variant: Variant) -> Vec<Habit> {
    let mut counts = BTreeMap::new();
    for &theme in summaries.iter().flat_map(|it| &it.mistakes) {
        *counts.entry(theme).or_default() += 1;
    }
    // A mistake with no idea behind it is no habit.
    counts.remove(&Theme::Line);
    let habit = |(theme, count)| Habit {
        theme,
        count,
        lesson: Lesson::teaching(theme, variant),
    };
    let mut habits: Vec<_> = counts.into_iter().map(habit).collect();
    habits.sort_by_key(|it| Reverse(it.count));
    habits.truncate(HABITS_SHOWN);
    habits
}

impl RatingView {
    fn of(variant: Variant, context: &Context) -> Option<Self> {
        let history = context.ratings.history(&context.store, variant)?;
        let rating = ratings::latest(&history);
        let charted = &history[history.len().saturating_sub(GAMES_CHARTED)..];
        Some(Self {
            games: history.len(),
            points: charted.iter().map(|it| it.after.points()).collect(),
            is_provisional: rating.is_provisional(),
            suggested: ratings::even_match(rating, variant),
        })
    }
}
