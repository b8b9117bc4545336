//! The browser's storage. This goes to it directly because `gloo::storage` panics where storage is
//! blocked, and wraps every value in JSON, which stored items are not.

use crate::app::storage::{Area, Refused, Storage};
use gloo::utils::window;
use wasm_bindgen_futures::JsFuture;

pub struct BrowserStorage;

fn open(area: Area) -> Option<web_sys::Storage> {
    match area {
        Area::Local => window().local_storage().ok()?,
        Area::Session => window().session_storage().ok()?,
    }
}

impl Storage for BrowserStorage {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = open(Area::Local) else {
            return Vec::new();
        };
        // One string crosses to WebAssembly far quicker than thousands.
        let keys = String::from(js_sys::Object::keys(&storage).join("\n"));
        keys.lines().map(str::to_owned).collect()
    }

    fn get(&self, area: Area, key: &str) -> Option<String> {
        open(area)?.get_item(key).ok()?
    }

    fn set(&self, area: Area, key: &str, text: &str) -> Result<(), Refused> {
        let storage = open(area).ok_or(Refused)?;
        storage.set_item(key, text).map_err(|_| Refused)
    }

    fn remove(&self, area: Area, key: &str) {
        if let Some(storage) = open(area) {
            let _ = storage.remove_item(key);
        }
    }
}

/// Asks the browser not to erase the site's data when it is short of room.
pub async fn persist() {
    let manager = window().navigator().storage();
    if !manager.is_undefined()
        && let Ok(asked) = manager.persist()
    {
        let _ = JsFuture::from(asked).await;
    }
}
