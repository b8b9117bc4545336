//! The writes that storage does not have yet.

use serde::{Deserialize, Serialize};
use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Write {
    /// `None` removes the key.
    pub text: Option<Rc<str>>,
    /// Keys to remove once the write has worked, and not before.
    pub outdated: Vec<String>,
    /// Tells this write from a later one to the same key.
    #[serde(skip)]
    pub serial: u64,
    /// It has failed, or one that it took the place of has.
    #[serde(skip)]
    pub has_failed: bool,
}

pub(super) type Writes = BTreeMap<Rc<str>, Write>;

#[derive(Clone, Debug, Default)]
pub(super) struct Outbox {
    pub writes: Rc<Writes>,
    serial: u64,
    /// There is cause for another save.
    pub is_due: bool,
}

impl Outbox {
    /// A waiting write that this one outdates is dropped, and hands on what it was to remove.
    pub fn queue(&mut self, key: &str, text: Option<&str>, mut outdated: Vec<String>) {
        let writes = Rc::make_mut(&mut self.writes);
        let keys = outdated.iter().map(String::as_str).chain([key]);
        let dropped: Vec<_> = keys.filter_map(|key| writes.remove(key)).collect();
        let has_failed = dropped.iter().any(|it| it.has_failed);
        outdated.extend(dropped.into_iter().flat_map(|it| it.outdated));
        outdated.retain(|it| it != key);
        self.serial += 1;
        let write = Write {
            text: text.map(Rc::from),
            outdated,
            serial: self.serial,
            has_failed,
        };
        writes.insert(key.into(), write);
        self.is_due = true;
    }

    pub fn has(&self, key: &str) -> bool {
        self.writes.contains_key(key)
    }

    /// The keys for which this tab knows better than storage.
    pub fn keys(&self) -> BTreeSet<&str> {
        let outdated = self.writes.values().flat_map(|it| &it.outdated);
        let written = self.writes.keys().map(|key| &**key);
        written.chain(outdated.map(String::as_str)).collect()
    }

    /// The keys and texts that storage has refused.
    pub fn failed(&self) -> impl Iterator<Item = (&str, &str)> {
        let failed = self.writes.iter().filter(|(_, write)| write.has_failed);
        failed.filter_map(|(key, write)| Some((&**key, write.text.as_deref()?)))
    }

    /// There may be room now.
    pub fn try_again(&mut self) {
        let has_failed = self.failed().next().is_some();
        self.is_due |= has_failed;
    }
}
