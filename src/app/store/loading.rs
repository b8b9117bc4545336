//! Bringing this tab's copy up to date with storage.

use super::{
    cache::Store,
    format_1::FORMAT_1,
    items::{Change, Kind},
    record::Record,
};
use crate::app::storage::{Area, ITEM_PREFIX, Storage, shared_key, tab_key};
use std::{collections::HashSet, rc::Rc};

/// As many items as can be read or restored between two frames, more or less.
pub(super) const BATCH: usize = 250;

/// How many of the unread keys that come by the thousand to read now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Load {
    /// All if they are few, and otherwise none.
    IfQuick,
    Batch,
    All,
}

impl Store {
    /// Reads storage as a page opens. Gives the game that format 1 had on the board, if this tab or
    /// this browser is meeting format 2 for the first time.
    pub fn open(&mut self, storage: &dyn Storage, load: Load, now: u64) -> Option<Record> {
        self.read_changes(storage, load);
        self.read_unsaved(storage);
        for area in [Area::Local, Area::Session] {
            if let Some(view) = storage.get(area, &tab_key("analyse")) {
                self.import_held_study(&view, now);
            }
        }
        let has_run_format_2 = storage.get(Area::Session, &tab_key("play")).is_some();
        let own = storage.get(Area::Session, FORMAT_1);
        self.import_format_1(storage, own.filter(|_| !has_run_format_2).as_deref())
    }

    /// Takes in what other tabs have stored, those of earlier releases too.
    pub fn refresh(&mut self, storage: &dyn Storage, load: Load, now: u64) {
        self.read_changes(storage, load);
        if let Some(view) = storage.get(Area::Local, &tab_key("analyse")) {
            self.import_held_study(&view, now);
        }
        self.import_format_1(storage, None);
        self.outbox.try_again();
    }

    /// Reads more of the keys that come by the thousand.
    pub fn read_on(&mut self, storage: &dyn Storage, load: Load) {
        let left = match load {
            Load::IfQuick if self.unread.len() > BATCH => self.unread.len(),
            Load::IfQuick | Load::All => 0,
            Load::Batch => self.unread.len().saturating_sub(BATCH),
        };
        let keys = Rc::make_mut(&mut self.unread).split_off(left);
        self.read_keys(storage, keys.iter().map(|key| &**key));
    }

    /// Reads these keys afresh, but for those with a write still waiting.
    pub(super) fn read_keys<'a>(
        &mut self,
        storage: &dyn Storage,
        keys: impl Iterator<Item = &'a str>,
    ) {
        let unsaved = self.outbox.keys();
        let read = |key: &str| (key.to_owned(), storage.get(Area::Local, &shared_key(key)));
        let changes: Vec<Change> = keys
            .filter(|key| !unsaved.contains(key))
            .map(read)
            .collect();
        self.absorb(changes);
    }

    fn read_changes(&mut self, storage: &dyn Storage, load: Load) {
        let keys = storage.keys();
        let keys = keys.iter().filter_map(|it| it.strip_prefix(ITEM_PREFIX));
        let mut stale: Vec<Rc<str>> = Vec::new();
        let mut unread = Vec::new();
        for key in keys.clone() {
            let kind = Kind::of(key);
            let is_written_once = kind.is_bulk() || kind == Kind::Study;
            let is_known = self.texts.contains_key(key);
            if kind.is_bulk() && !is_known {
                unread.push(key.into());
            } else if !is_known || !is_written_once || self.damaged.contains(key) {
                stale.push(key.into());
            }
        }
        if !self.texts.is_empty() {
            let stored: HashSet<_> = keys.collect();
            let gone = self.texts.keys().filter(|key| !stored.contains(&***key));
            stale.extend(gone.cloned());
        }
        self.unread = Rc::new(unread);
        self.read_keys(storage, stale.iter().map(|key| &**key));
        self.read_on(storage, load);
    }
}
