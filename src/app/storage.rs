//! The browser's storage, as far as the page needs it, and where things are kept in it.

use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    /// `localStorage`, which all tabs share.
    Local,
    /// `sessionStorage`, which one tab keeps through a reload.
    Session,
}

/// Storage is full or blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

/// Storage that is blocked reads as empty.
pub trait Storage {
    /// Every key of [`Area::Local`], in any order.
    fn keys(&self) -> Vec<String>;

    fn get(&self, area: Area, key: &str) -> Option<String>;

    fn set(&self, area: Area, key: &str, text: &str) -> Result<(), Refused>;

    fn remove(&self, area: Area, key: &str);
}

/// What an embedded board has: it holds nothing, and takes nothing.
pub struct NoStorage;

impl Storage for NoStorage {
    fn keys(&self) -> Vec<String> {
        Vec::new()
    }

    fn get(&self, _: Area, _: &str) -> Option<String> {
        None
    }

    fn set(&self, _: Area, _: &str, _: &str) -> Result<(), Refused> {
        Err(Refused)
    }

    fn remove(&self, _: Area, _: &str) {}
}

pub(super) const ITEM_PREFIX: &str = "ninefold.2.";

/// Where the store's item `key` is kept.
pub fn shared_key(key: &str) -> String {
    [ITEM_PREFIX, key].concat()
}

/// The language that was chosen, which must be known before the page says anything.
pub fn chosen_language(storage: &dyn Storage) -> Option<Language> {
    let text = storage.get(Area::Local, &shared_key("pref.language"))?;
    Language::of_tag(serde_json::from_str(&text).ok()?)
}

/// Where a screen's view is kept, for this tab and for the next new one.
pub fn tab_key(screen: &str) -> String {
    ["ninefold.tab.2.", screen].concat()
}

/// Keeps what `screen` shows, for this tab's reload and for the next new tab.
pub fn save_view(storage: &dyn Storage, screen: &str, text: &str) {
    let key = tab_key(screen);
    for area in [Area::Session, Area::Local] {
        // An outdated view is worse than none, and no view holds the only copy of a record.
        if storage.set(area, &key, text).is_err() {
            storage.remove(area, &key);
        }
    }
}

/// The view that `screen` last saved, and whether that was in this tab.
pub(super) fn load_view(storage: &dyn Storage, screen: &str) -> Option<(String, bool)> {
    let key = tab_key(screen);
    let own = storage.get(Area::Session, &key).map(|text| (text, true));
    own.or_else(|| Some((storage.get(Area::Local, &key)?, false)))
}
