//! The person's progress in one variant, worked out from the records and their reviews.

use crate::app::common::{Context, ratings};
use crate::app::store::{Record, review_summary};
use crate::coach::Kind;
use crate::protocol::Level;
use crate::rules::{Player, Variant};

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
    /// The commonest first.
    pub habits: Vec<Habit>,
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
    pub kind: Kind,
    pub count: usize,
}

/// The person's side, in a finished game against the computer.
fn own_side(record: &Record) -> Option<Player> {
    record.outcome().and(record.players())?.you()
}

impl ProgressView {
    pub(super) fn of(variant: Option<Variant>, context: &Context) -> Self {
        let own = (context.store.games().iter().rev()).filter(|it| own_side(it).is_some());
        let latest = || own.clone().next().map(Record::variant);
        let variant = variant.or_else(latest).unwrap_or(Variant::Ultimate);
        let (mut accuracy, mut counts) = (Vec::new(), Kind::ALL.map(|_| 0));
        for record in (own.filter(|it| it.variant() == variant)).take(GAMES_SEARCHED) {
            if accuracy.len() < REVIEWS_READ
                && let Some(side) = own_side(record)
                && let Some(summary) = review_summary(&context.store, record, side)
            {
                accuracy.insert(0, u16::from(summary.accuracy));
                (summary.mistakes.iter()).for_each(|&kind| counts[kind as usize] += 1);
            }
        }
        let mut habits: Vec<Habit> = Vec::new();
        for kind in Kind::ALL {
            let count = counts[kind as usize];
            // A mistake with no idea behind it is no habit.
            if count > 0 && kind != Kind::Line {
                let place = habits.partition_point(|it| it.count >= count);
                habits.insert(place, Habit { kind, count });
            }
        }
        habits.truncate(HABITS_SHOWN);
        Self {
            variant,
            rating: RatingView::of(variant, context),
            accuracy,
            habits,
        }
    }
}

impl RatingView {
    fn of(variant: Variant, context: &Context) -> Option<Self> {
        let history = context.ratings.history(&context.store, variant)?;
        let (rating, games) = (ratings::latest(&history), history.len());
        let charted = &history[games.saturating_sub(GAMES_CHARTED)..];
        Some(Self {
            games,
            points: charted.iter().map(|it| it.after.points()).collect(),
            is_provisional: rating.is_provisional(),
            suggested: ratings::even_match(rating, variant),
        })
    }
}
