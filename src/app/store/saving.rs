//! Carrying out the writes in the outbox.
//!
//! A write stays in the outbox until storage is known to have it, and each [`Save`] holds the whole
//! outbox. So any number of actions may come between a save and its answer, and a write that failed
//! is tried again with the next. Meanwhile it waits in the tab's own storage, in case of a reload.

use super::{
    cache::Store,
    damage::is_readable,
    items::{Change, Kind},
    outbox::{Write, Writes},
};
use crate::app::storage::{Area, Refused, Storage, shared_key};
use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
    rc::Rc,
};

/// The key in [`Area::Session`] of the writes that failed.
const UNSAVED: &str = "ninefold.unsaved.2";

/// Writes to be made, by [`Save::carry_out`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save(Rc<Writes>);

/// What came of a [`Save`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    writes: Rc<Writes>,
    failed: BTreeSet<Rc<str>>,
    /// Results that another tab stored first.
    earlier: Vec<Change>,
}

impl Save {
    pub fn carry_out(self, storage: &dyn Storage) -> Saved {
        let mut writes: Vec<_> = self.0.iter().collect();
        // Removals make room. A marker says that other items are stored, so it comes last.
        writes.sort_by_key(|(key, write)| (write.text.is_some(), Kind::of(key) == Kind::Marker));
        let mut failed = BTreeMap::new();
        let mut earlier = Vec::new();
        for (key, write) in writes {
            let is_premature = Kind::of(key) == Kind::Marker && !failed.is_empty();
            if let Some(first) = first_result(storage, key).filter(|_| write.text.is_some()) {
                earlier.push((key.to_string(), Some(first)));
            } else if is_premature || write.carry_out(storage, key).is_err() {
                failed.insert(key.clone(), write);
            }
        }
        if failed.is_empty() {
            storage.remove(Area::Session, UNSAVED);
        } else if let Ok(text) = serde_json::to_string(&failed) {
            // If this is refused too, the notice and its backup file are all that is left.
            let _ = storage.set(Area::Session, UNSAVED, &text);
        }
        Saved {
            failed: failed.into_keys().collect(),
            writes: self.0,
            earlier,
        }
    }
}

fn first_result(storage: &dyn Storage, key: &str) -> Option<String> {
    let key = Some(key).filter(|key| Kind::of(key).is_first_result())?;
    let text = storage.get(Area::Local, &shared_key(key));
    text.filter(|text| is_readable(key, text))
}

impl Write {
    fn carry_out(&self, storage: &dyn Storage, key: &str) -> Result<(), Refused> {
        match &self.text {
            Some(text) => storage.set(Area::Local, &shared_key(key), text)?,
            None => storage.remove(Area::Local, &shared_key(key)),
        }
        for outdated in &self.outdated {
            storage.remove(Area::Local, &shared_key(outdated));
        }
        Ok(())
    }
}

impl Store {
    /// What should be written now, if anything has changed since the last time.
    pub fn take_save(&mut self) -> Option<Save> {
        mem::take(&mut self.outbox.is_due).then(|| Save(self.outbox.writes.clone()))
    }

    pub fn saved(&mut self, saved: Saved) {
        let writes = Rc::make_mut(&mut self.outbox.writes);
        writes.retain(|key, write| {
            let was_tried = saved.writes.get(key).map(|it| it.serial) == Some(write.serial);
            write.has_failed |= was_tried;
            !was_tried || saved.failed.contains(key)
        });
        self.absorb(saved.earlier);
    }

    pub fn has_failed_writes(&self) -> bool {
        self.outbox.failed().next().is_some()
    }

    /// Takes up the writes that had failed before this tab was reloaded.
    pub(super) fn read_unsaved(&mut self, storage: &dyn Storage) {
        let text = storage.get(Area::Session, UNSAVED);
        let writes: Option<Writes> = text.and_then(|it| serde_json::from_str(&it).ok());
        for (key, write) in writes.unwrap_or_default() {
            self.replace(&key, write.text.map(|it| it.to_string()), write.outdated);
        }
    }
}
