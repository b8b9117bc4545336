//! The screen as it is to be drawn.

use super::{
    filter::Filter,
    reducer::{Games, PAGE},
    report,
    rows::{Entry, Row},
};
use crate::app::common::Context;
use crate::text::t;
use std::cmp::Reverse;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Restoring {
    No,
    Percent(usize),
    /// What it took and what it left, a sentence each.
    Ended(Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GamesView {
    pub filter: Filter,
    /// Latest first.
    pub rows: Vec<Row>,
    /// How many games and studies the filter lets through, in words.
    pub count: String,
    /// Some of those are games.
    pub lists_games: bool,
    /// What to say in place of a list with no rows.
    pub vacancy: Option<String>,
    pub has_more: bool,
    /// What cannot be read, a sentence for each kind.
    pub damage: Vec<String>,
    pub restoring: Restoring,
}

impl Games {
    pub fn view(&self, context: &Context) -> GamesView {
        let store = &context.store;
        let shown = (self.more_pages + 1) * PAGE;
        let games = store.games().iter().rev();
        let games = games.filter(|it| self.filter.admits(it));
        let studies = store.studies().iter().rev();
        let studies = studies.filter(|it| self.filter.admits_study(it));

        let latest_games = games.clone().take(shown).cloned().map(Entry::Game);
        let latest_studies = studies.clone().take(shown).cloned().map(Entry::Study);
        let mut entries: Vec<_> = latest_games.chain(latest_studies).collect();
        entries.sort_by_key(|it| Reverse(it.time()));
        entries.truncate(shown);
        let mut rows: Vec<_> = entries.iter().map(|it| it.row(store)).collect();
        for (entry, _) in self.deleted.iter().filter(|(it, _)| it.passes(self.filter)) {
            if rows.iter().all(|row| row.id != entry.id()) {
                let place = rows.partition_point(|row| row.time > entry.time());
                rows.insert(place, entry.deleted_row(store));
            }
        }

        let vacancy = rows.is_empty().then(|| {
            if store.games().is_empty() && store.studies().is_empty() {
                t!("games-none")
            } else {
                t!("games-none-fit")
            }
        });
        let (games, studies) = (games.count(), studies.count());
        GamesView {
            filter: self.filter,
            rows,
            count: match (games, studies) {
                (_, 0) => t!("games-count", games = games),
                (0, _) => t!("games-count-studies", studies = studies),
                _ => t!("games-count-both", games = games, studies = studies),
            },
            lists_games: games > 0,
            vacancy,
            has_more: games + studies > shown,
            damage: report::of_damage(store),
            restoring: match &self.restore {
                Some(restore) => Restoring::Percent(restore.percent()),
                None if self.report.is_empty() => Restoring::No,
                None => Restoring::Ended(self.report.clone()),
            },
        }
    }
}
