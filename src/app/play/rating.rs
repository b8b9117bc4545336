//! What Play shows of ratings: each player's, and what a game did to the person's.

use super::reducer::{Play, next_level};
use crate::app::common::{Context, Scene, ratings, words};
use crate::protocol::Level;
use crate::rules::{Board, Player};

impl Play {
    /// Empty unless a person plays a level that has one. A provisional rating ends in `?`.
    pub(super) fn rating_of(&self, side: Player, context: &Context) -> String {
        let (pairing, variant) = (self.pairing(), self.record().variant());
        let own = || {
            let history = context.ratings.history(&context.store, variant)?;
            let rating = history.last()?.after;
            let doubt = if rating.is_provisional() { "?" } else { "" };
            Some(format!("{}{doubt}", rating.points()))
        };
        let text = pairing
            .challenge()
            .and_then(|_| match pairing.of(side).level() {
                None => own(),
                Some(level) => level.rating(variant).map(|it| it.to_string()),
            });
        text.unwrap_or_default()
    }

    /// The level to suggest, once the person has a rating.
    pub(super) fn even_match(&self, context: &Context) -> Option<Level> {
        let variant = self.record().variant();
        let history = context.ratings.history(&context.store, variant)?;
        Some(ratings::even_match(history.last()?.after, variant))
    }

    /// At the end of a game against the ladder, says what it did to the rating, or why nothing.
    pub(super) fn show_rating(&self, scene: &mut Scene, context: &Context) -> Option<()> {
        let (record, variant) = (self.record(), self.record().variant());
        let (you, _) = record.outcome().and(self.pairing().challenge())?;
        let history = context.ratings.history(&context.store, variant)?;
        let Some(place) = history.iter().rposition(|it| it.game == record.key) else {
            let why = match record.help {
                _ if !scene.gauge.text.is_empty() => return None,
                help if help.hints => "hints were shown",
                help if help.undo => "a move was taken back",
                help if help.rule_changed => "the rule was changed",
                _ => "it was not played from the start",
            };
            scene.gauge.text = format!("Not rated: {why}.");
            return None;
        };
        let before = ratings::latest(&history[..place]).points();
        let after = history[place].after.points();
        let mut news = match (place, after.abs_diff(before)) {
            (0, _) => format!("Your first rating is {after}."),
            (_, 0) => format!("Rating {after}, as before."),
            (_, change) if after > before => format!("Rating {after}, up {change}."),
            (_, change) => format!("Rating {after}, down {change}."),
        };
        if let Some(next) = self.beaten().and_then(|it| next_level(it.1, variant)) {
            news = format!("{news} {} is next.", words::level(next, variant));
        } else if record.position().turn() == you {
            // The computer's last move is still news.
            news = format!("{} {news}", scene.message);
        }
        scene.message = news;
        None
    }
}
