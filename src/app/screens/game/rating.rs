//! What the screen shows of ratings: each player's, and what a game did to the person's.

use super::state::Game;
use crate::app::common::{Context, ratings, words};
use crate::app::store::Help;
use crate::protocol::Level;
use crate::rules::Player;
use crate::text::{paragraph, t};
use std::cmp::Ordering;

impl Game {
    /// Only where a person plays a level. A provisional rating ends in `?`.
    pub(super) fn rating_of(&self, side: Player, context: &Context) -> Option<String> {
        let record = self.record();
        let (you, level) = self.pairing().challenge()?;
        if side != you {
            let rating = record.rated_against().or(level.rating(record.variant()));
            return rating.map(|it| it.to_string());
        }
        let history = context.ratings.history(&context.store, record.variant())?;
        let rating = history.last()?.after;
        let doubt = if rating.is_provisional() { "?" } else { "" };
        Some(format!("{}{doubt}", rating.points()))
    }

    /// The level to suggest, once the person has a rating.
    pub(super) fn even_match(&self, context: &Context) -> Option<Level> {
        let variant = self.record().variant();
        let history = context.ratings.history(&context.store, variant)?;
        Some(ratings::even_match(history.last()?.after, variant))
    }

    /// At the end of a game against the ladder, what it did to the rating, or why nothing.
    pub(super) fn rating_news(&self, context: &Context) -> Option<String> {
        let record = self.record();
        record.outcome().and(self.pairing().challenge())?;
        let history = context.ratings.history(&context.store, record.variant())?;
        let Some(place) = history.iter().rposition(|it| it.game == record.key) else {
            return Some(match record.help {
                _ if record.clock.is_some() => t!("game-unrated-clock"),
                Help { hints: true, .. } => t!("game-unrated-hints"),
                Help { undo: true, .. } => t!("game-unrated-undo"),
                Help {
                    rule_changed: true, ..
                } => t!("game-unrated-rule"),
                _ => t!("game-unrated-start"),
            });
        };
        let before = ratings::latest(&history[..place]).points();
        let rating = history[place].after.points();
        let change = rating.abs_diff(before);
        let news = match rating.cmp(&before) {
            _ if place == 0 => t!("game-first-rating", rating = rating),
            Ordering::Greater => t!("game-rating-up", rating = rating, change = change),
            Ordering::Less => t!("game-rating-down", rating = rating, change = change),
            Ordering::Equal => t!("game-rating-same", rating = rating),
        };
        let next = self.next_level().map(|level| {
            t!(
                "game-next-level",
                level = words::level(level, record.variant())
            )
        });
        Some(paragraph([news].into_iter().chain(next)))
    }
}
