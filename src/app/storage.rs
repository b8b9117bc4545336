//! Reading the browser's storage. Writing goes out as effects.

use super::store::{Imported, Reading, Store, import};

const PREFIX: &str = "ninefold.2.";
/// Where format 1 has its one document.
const FORMAT_1: &str = "ninefold";

pub trait Storage {
    /// Every key that all tabs share, in order, a line each. `None` if storage is blocked.
    fn keys(&self) -> Option<String>;

    /// What all tabs share under `key`.
    fn shared(&self, key: &str) -> Option<String>;

    /// What this tab alone keeps under `key`.
    fn own(&self, key: &str) -> Option<String>;
}

/// Where the store's item `key` is kept.
pub fn shared_key(key: &str) -> String {
    [PREFIX, key].concat()
}

/// Where a place's state is kept, for this tab and for the next new one.
pub fn tab_key(place: &str) -> String {
    ["ninefold.tab.2.", place].concat()
}

/// Brings `store` up to date with storage, or as near to that as `reading` allows.
pub(super) fn read(store: &mut Store, storage: &dyn Storage, reading: Reading) {
    let (changes, is_whole) = storage.keys().map_or((Vec::new(), true), |keys| {
        let keys: Vec<_> = keys
            .lines()
            .filter_map(|it| it.strip_prefix(PREFIX))
            .collect();
        store.differences(&keys, &|key| storage.shared(&shared_key(key)), reading)
    });
    store.absorb(changes, is_whole);
}

/// `with_own` for a tab that last ran the release that wrote format 1.
pub(super) fn import_format_1(
    store: &mut Store,
    storage: &dyn Storage,
    with_own: bool,
) -> Imported {
    let Some(shared) = storage.shared(FORMAT_1) else {
        return Imported::default();
    };
    let own = with_own.then(|| storage.own(FORMAT_1)).flatten();
    import(store, &shared, own.as_deref())
}
