//! The games among the stored items. A game has one key for each state that is stored: usually
//! one, and more where two tabs changed it at the same instant.

use super::{
    cache::Store,
    items::{Change, read_game},
    record::{Counting, GameKey, Record},
};
use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashSet},
    rc::Rc,
};

impl Store {
    /// Oldest first, and each game once.
    pub fn games(&self) -> &[Rc<Record>] {
        &self.games
    }

    /// The game stored under `key`, or what another tab has made of it since.
    pub fn game(&self, key: GameKey) -> Option<&Record> {
        let latest_first = self.games.iter().rev().map(|it| &**it);
        let mut listed = latest_first.filter(|it| it.key.id == key.id);
        listed.clone().find(|it| it.key == key).or_else(|| {
            let stored = self.get(&key.name()).and_then(|it| Record::read(key, it));
            listed.find(|it| stored.as_ref().is_none_or(|old| old.is_continued_by(it)))
        })
    }

    /// Stores `record` in place of the revision that it grew from.
    pub fn put_game(&mut self, record: &Record, replaces: Option<GameKey>) {
        let outdated = replaces.map(|key| self.keys_of_game(key));
        let text = Some(record.text());
        self.replace(&record.key.name(), text, outdated.unwrap_or_default());
    }

    /// The changes that delete these games, with the reviews that no other game shares.
    pub fn deletion(&self, games: &[&Record]) -> Vec<Change> {
        let mut reviews = BTreeSet::new();
        if self.with_prefix("review.").next().is_some() {
            let reviewed = games.iter().map(|it| (it.review_key(), it.ply()));
            let reviewed = reviewed.filter(|(key, _)| self.get(key).is_some());
            let lengths: BTreeSet<_>;
            (reviews, lengths) = reviewed.unzip();
            let deleted: HashSet<_> = games.iter().map(|it| it.key.name()).collect();
            for other in self.games.iter().filter(|it| lengths.contains(&it.ply())) {
                if !deleted.contains(&other.key.name()) {
                    reviews.remove(&other.review_key());
                }
            }
        }
        let keys = games.iter().flat_map(|it| self.keys_of_game(it.key));
        keys.chain(reviews).map(|key| (key, None)).collect()
    }

    /// `key`, and the revisions that it stands for. One that stayed would come to light again.
    fn keys_of_game(&self, key: GameKey) -> Vec<String> {
        let mut keys = vec![key.name()];
        if self.with_prefix(&GameKey::prefix_of(key.id)).count() > 1 {
            let revisions = self.revisions(key.id);
            if let Some(record) = revisions.iter().find(|it| it.key == key) {
                let hidden = revisions.iter().filter(|it| stands_for(record, it));
                keys.extend(hidden.map(|it| it.key.name()));
            }
        }
        keys
    }

    pub(super) fn revisions(&self, id: u64) -> Vec<Record> {
        let stored = self.with_prefix(&GameKey::prefix_of(id));
        stored
            .filter_map(|(key, text)| read_game(key, text))
            .collect()
    }

    /// Lists the games with these `ids` afresh, from their texts.
    pub(super) fn list_games(&mut self, ids: &BTreeSet<u64>) {
        let others = self.games.iter().filter(|it| !ids.contains(&it.key.id));
        let mut games: Vec<_> = others.cloned().collect();
        for &id in ids {
            let revisions = self.read_noting_damage(&GameKey::prefix_of(id), read_game);
            let is_listed = |record: &&Record| !revisions.iter().any(|it| stands_for(it, record));
            games.extend(revisions.iter().filter(is_listed).cloned().map(Rc::new));
        }
        // The order must not depend on which tab read what first, as ratings depend on the order.
        games.sort_by_key(|it| (it.time, it.key.id, it.key.revision));
        self.games = Rc::new(games);
    }
}

/// Two revisions whose moves differ are two games. Otherwise one stands for both: the one that
/// ended, or else got further. Of two that ended alike, one that the carried totals count keeps
/// its twin out of the score, and otherwise the first stands, as a finished game never changes.
pub(super) fn stands_for(one: &Record, other: &Record) -> bool {
    let rank = |it: &Record| {
        let is_carried = it.counting == Counting::Carried;
        let ended = it.outcome().map(|_| Reverse(it.time));
        let progress = (
            ended.is_some(),
            it.remote.takebacks,
            it.ply(),
            it.remote.declarations,
        );
        (progress, is_carried, ended, it.key.revision)
    };
    let has_taken_back = one.remote.takebacks > other.remote.takebacks;
    rank(one) > rank(other) && (has_taken_back || other.is_continued_by(one))
}
