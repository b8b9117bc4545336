//! The store: every stored item, with the games among them read and listed.

use super::{
    items::{Change, Items, Write},
    record::{Counting, GameKey, Record},
};

/// Keys that come by the thousand. Each is read once, and in batches, so that the board never
/// waits for them.
const BULK: [&str; 6] = [
    GameKey::PREFIX,
    "review.",
    "puzzle.",
    "daily.",
    "error.",
    "mended.",
];
const BATCH: usize = 250;

/// How many of the unread keys that come by the thousand to read now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// All if they are few, and otherwise none.
    IfQuick,
    Batch,
    All,
}

#[derive(Clone, Debug, Default)]
pub struct Store {
    items: Items,
    /// Oldest first, and each game once.
    games: Vec<Record>,
    is_whole: bool,
}

impl Store {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.items.get(key)
    }

    /// The keys that begin with `prefix` and their texts, in order of key.
    pub fn with_prefix(&self, prefix: &str) -> &[(String, String)] {
        self.items.with_prefix(prefix)
    }

    pub fn put(&mut self, key: &str, text: String) {
        self.write(key, Some(text), None);
    }

    /// Makes `changes`, and gives the changes that would undo them.
    pub fn change(&mut self, changes: Vec<Change>) -> Vec<Change> {
        let make = |(key, text): Change| {
            let before = self.get(&key).map(str::to_owned);
            self.write(&key, text, None);
            (key, before)
        };
        changes.into_iter().map(make).collect()
    }

    /// Oldest first.
    pub fn games(&self) -> &[Record] {
        &self.games
    }

    /// The game stored under `key`, or what another tab has made of it since.
    pub fn game(&self, key: GameKey) -> Option<&Record> {
        let listed = || self.games.iter().rev().filter(|it| it.key.id == key.id);
        let stored = self.get(&key.name()).and_then(|it| Record::read(key, it));
        let is_heir = |it: &&Record| stored.as_ref().is_none_or(|old| old.is_continued_by(it));
        (listed().find(|it| it.key == key)).or_else(|| listed().find(is_heir))
    }

    /// Stores `record` in place of the revision that it grew from.
    pub fn put_game(&mut self, record: &Record, replaces: Option<GameKey>) {
        let replaces = replaces.map(GameKey::name);
        self.write(&record.key.name(), Some(record.text()), replaces);
    }

    /// The changes that delete `record`, with its copies and its review.
    pub fn deletion(&self, record: &Record) -> Vec<Change> {
        let copies = self.revisions(record.key.id).into_iter();
        let copies = copies.filter(|it| it.is_continued_by(record));
        let mut changes: Vec<_> = copies.map(|it| (it.key.name(), None)).collect();
        let same_end = |it: &&Record| it.position() == record.position();
        if self.games.iter().filter(same_end).count() == 1 {
            changes.push((record.review_key(), None));
        }
        changes
    }

    /// How many stored games cannot be read. They stay in storage and in the backup file.
    pub fn damaged_games(&self) -> usize {
        let stored = self.with_prefix(GameKey::PREFIX);
        if stored.len() == self.games.len() {
            return 0;
        }
        stored.iter().filter(|it| read(it).is_none()).count()
    }

    /// Whether all that is in storage has been read.
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    pub fn is_unsaved(&self, key: &str) -> bool {
        self.items.is_unsaved(key)
    }

    pub fn take_writes(&mut self) -> Vec<Write> {
        self.items.take_writes()
    }

    pub fn keep_failed(&mut self, writes: Vec<Write>) {
        self.items.keep_failed(writes);
    }

    /// How storage differs from this copy, given its `keys` in order, and whether that is all.
    pub fn differences(
        &self,
        keys: &[&str],
        read: &dyn Fn(&str) -> Option<String>,
        reading: Reading,
    ) -> (Vec<Change>, bool) {
        let is_bulk = |key: &str| BULK.iter().any(|prefix| key.starts_with(prefix));
        let most = match reading {
            Reading::IfQuick if keys.iter().filter(|it| is_bulk(it)).count() > BATCH => 0,
            Reading::IfQuick | Reading::Batch => BATCH,
            Reading::All => keys.len(),
        };
        let mut changes = Vec::new();
        let mut unread = 0;
        for &key in keys {
            let known = self.get(key);
            if is_bulk(key) {
                unread += usize::from(known.is_none());
                if known.is_some() || unread > most {
                    continue;
                }
            }
            let text = read(key);
            if text.as_deref() != known {
                changes.push((key.to_owned(), text));
            }
        }
        let gone = (self.with_prefix("").iter()).filter(|it| keys.binary_search(&&*it.0).is_err());
        changes.extend(gone.map(|it| (it.0.clone(), None)));
        changes.retain(|it| !self.is_unsaved(&it.0));
        (changes, unread <= most)
    }

    /// Takes in what [`Store::differences`] found.
    pub fn absorb(&mut self, changes: Vec<Change>, is_whole: bool) {
        for (key, text) in changes {
            self.set(&key, text);
        }
        self.is_whole = is_whole;
    }

    fn write(&mut self, key: &str, text: Option<String>, replaces: Option<String>) {
        if let Some(replaced) = &replaces {
            self.set(replaced, None);
        }
        self.set(key, text.clone());
        let key = key.to_owned();
        self.items.queue(Write {
            key,
            text,
            replaces,
        });
    }

    fn set(&mut self, key: &str, text: Option<String>) {
        let Some(GameKey { id, .. }) = GameKey::named(key) else {
            return self.items.set(key, text);
        };
        if !self.with_prefix(&GameKey::prefix_of(id)).is_empty() {
            self.games.retain(|it| it.key.id != id);
        }
        self.items.set(key, text);
        let revisions = self.revisions(id);
        for record in &revisions {
            if !revisions.iter().any(|it| stands_for(it, record)) {
                let place = self.games.partition_point(|it| it.time <= record.time);
                self.games.insert(place, record.clone());
            }
        }
    }

    fn revisions(&self, id: u64) -> Vec<Record> {
        let stored = self.with_prefix(&GameKey::prefix_of(id));
        stored.iter().filter_map(read).collect()
    }
}

fn read((key, text): &(String, String)) -> Option<Record> {
    Record::read(GameKey::named(key)?, text)
}

/// Two tabs that move in one game at the same instant leave two revisions of it. If the moves
/// differ they are two games. Otherwise the one that got further stands for both, and one that
/// the carried totals count keeps its twin out of the score.
fn stands_for(one: &Record, other: &Record) -> bool {
    let rank = |it: &Record| {
        let is_carried = it.counting == Counting::Carried;
        (it.ply(), it.remote.words, is_carried, it.key.revision)
    };
    rank(one) > rank(other) && other.is_continued_by(one)
}
