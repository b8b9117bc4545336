//! Changing the store's items, and noting which of them cannot be read.

use super::{
    cache::Store,
    damage::is_readable,
    items::{self, Change, Kind},
    study::StudyId,
};
use std::{collections::BTreeSet, rc::Rc};

impl Store {
    pub fn put(&mut self, key: &str, text: String) {
        self.replace(key, Some(text), Vec::new());
    }

    /// Makes `changes`, and gives the changes that would undo them.
    pub fn change(&mut self, changes: Vec<Change>) -> Vec<Change> {
        let before = |(key, _): &Change| (key.clone(), self.get(key).map(str::to_owned));
        let undo = changes.iter().map(before).collect();
        for (key, text) in &changes {
            self.outbox.queue(key, text.as_deref(), Vec::new());
        }
        self.absorb(changes);
        undo
    }

    /// Writes `key`. The `outdated` keys leave storage once that has worked, and not before.
    pub(super) fn replace(&mut self, key: &str, text: Option<String>, outdated: Vec<String>) {
        self.outbox.queue(key, text.as_deref(), outdated.clone());
        let removals = outdated.into_iter().map(|key| (key, None));
        self.absorb(removals.chain([(key.to_owned(), text)]).collect());
    }

    /// Changes this tab's copy alone.
    pub(super) fn absorb(&mut self, changes: Vec<Change>) {
        let mut games = BTreeSet::new();
        let mut studies = BTreeSet::new();
        for (key, text) in changes {
            if self.get(&key) == text.as_deref() {
                continue;
            }
            let kind = Kind::of(&key);
            if let Some(game) = items::game_key(&key) {
                games.insert(game.id);
            } else if let Some(study) = StudyId::in_key(&key).filter(|_| kind == Kind::Study) {
                studies.insert(study);
            } else if let Some(text) = &text {
                self.note_damage(&key, !is_readable(&key, text));
            }
            match text {
                Some(text) => _ = Rc::make_mut(&mut self.texts).insert(key.into(), text.into()),
                None => {
                    Rc::make_mut(&mut self.texts).remove(&*key);
                    self.note_damage(&key, false);
                }
            }
        }
        if !games.is_empty() {
            self.list_games(&games);
        }
        if !studies.is_empty() {
            self.list_studies(&studies);
        }
    }

    /// Reads the items under `prefix`, and notes which of them are damaged.
    pub(super) fn read_noting_damage<T>(
        &mut self,
        prefix: &str,
        read: fn(&str, &str) -> Option<T>,
    ) -> Vec<T> {
        let items = self.with_prefix(prefix);
        let items: Vec<_> = items
            .map(|(key, text)| (key.to_owned(), read(key, text)))
            .collect();
        for (key, item) in &items {
            self.note_damage(key, item.is_none());
        }
        items.into_iter().filter_map(|(_, item)| item).collect()
    }

    fn note_damage(&mut self, key: &str, is_damaged: bool) {
        if is_damaged {
            Rc::make_mut(&mut self.damaged).insert(key.into());
        } else if self.damaged.contains(key) {
            Rc::make_mut(&mut self.damaged).remove(key);
        }
    }
}
