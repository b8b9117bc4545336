//! The browser's storage. Every call may throw when it is blocked or full.

use super::dom;
use crate::app::{Storage, shared_key, store::Write, tab_key};

pub struct BrowserStorage;

fn shared() -> Option<web_sys::Storage> {
    dom::window().local_storage().ok()?
}

fn own() -> Option<web_sys::Storage> {
    dom::window().session_storage().ok()?
}

impl Storage for BrowserStorage {
    /// One string crosses to WebAssembly far quicker than thousands.
    fn keys(&self) -> Option<String> {
        Some(
            js_sys::Object::keys(shared()?.as_ref())
                .sort()
                .join("\n")
                .into(),
        )
    }

    fn shared(&self, key: &str) -> Option<String> {
        shared()?.get_item(key).ok()?
    }

    fn own(&self, key: &str) -> Option<String> {
        own()?.get_item(key).ok()?
    }
}

/// `None` if it failed.
pub fn write(write: &Write) -> Option<()> {
    let (storage, key) = (shared()?, shared_key(&write.key));
    match &write.text {
        Some(text) => storage.set_item(&key, text).ok()?,
        None => storage.remove_item(&key).ok()?,
    }
    match &write.replaces {
        Some(outdated) => storage.remove_item(&shared_key(outdated)).ok(),
        None => Some(()),
    }
}

pub fn remember(place: &str, text: &str) {
    let key = tab_key(place);
    for storage in [own(), shared()].into_iter().flatten() {
        // An outdated state is worse than none.
        if storage.set_item(&key, text).is_err() {
            storage.remove_item(&key).ok();
        }
    }
}

/// Asks the browser not to erase the site's data when it is short of room.
pub fn persist() {
    let manager = dom::window().navigator().storage();
    if let Some(asked) = (!manager.is_undefined())
        .then(|| manager.persist().ok())
        .flatten()
    {
        dom::when_settled(asked, Box::new(drop));
    }
}
