//! The store: this tab's copy of every stored item.

use super::{items::Kind, outbox::Outbox, record::Record, study::Study};
use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Bound,
    rc::Rc,
};

/// The page's state is cloned at every action, so each part is shared until it changes.
#[derive(Clone, Debug, Default)]
pub struct Store {
    pub(super) texts: Rc<BTreeMap<Rc<str>, Rc<str>>>,
    /// The keys whose texts cannot be read.
    pub(super) damaged: Rc<BTreeSet<Rc<str>>>,
    pub(super) games: Rc<Vec<Rc<Record>>>,
    pub(super) studies: Rc<Vec<Rc<Study>>>,
    /// The key of the study that this tab wrote last.
    pub(super) edited_study: Option<String>,
    pub(super) outbox: Outbox,
    /// Keys that are in storage and have not been read yet.
    pub(super) unread: Rc<Vec<Rc<str>>>,
}

impl Store {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.texts.get(key).map(|text| &**text)
    }

    /// The keys that begin with `prefix` and their texts, in order of key.
    pub fn with_prefix<'a>(
        &'a self,
        prefix: &str,
    ) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
        let onward = (Bound::Included(prefix), Bound::Unbounded);
        let items = self.texts.range::<str, _>(onward);
        let prefix = prefix.to_owned();
        items
            .map(|(key, text)| (&**key, &**text))
            .take_while(move |(key, _)| key.starts_with(&prefix))
    }

    /// Whether it holds nothing that a person would miss: at most preferences.
    pub fn is_empty(&self) -> bool {
        let is_slight = |key| matches!(Kind::of(key), Kind::Preference | Kind::Marker);
        self.is_whole() && self.texts.keys().all(|key| is_slight(key))
    }

    /// Whether all that is in storage has been read.
    pub fn is_whole(&self) -> bool {
        self.unread.is_empty()
    }

    /// The keys of the items that cannot be read. They stay in storage and in the backup file.
    pub fn damaged(&self) -> impl Iterator<Item = &str> {
        self.damaged.iter().map(|key| &**key)
    }
}
