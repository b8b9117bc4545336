//! What the tabs of one browser share, storage and a clock, and storage as one tab sees it.

use ninefold::app::storage::{Area, Refused, Storage};
use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

pub const NOW: u64 = 1_800_000_000_000;

#[derive(Clone, Default)]
pub struct Browser {
    pub storage: Rc<RefCell<BTreeMap<String, String>>>,
    /// Storage takes nothing more.
    pub is_full: Rc<Cell<bool>>,
    /// How many more characters of keys and texts storage takes, if there is a limit.
    pub room: Rc<Cell<Option<usize>>>,
    /// The site names a relay.
    pub has_relay: Rc<Cell<bool>>,
    ticks: Rc<Cell<u64>>,
}

impl Browser {
    /// The time, which moves on a little at each look.
    pub fn now(&self) -> u64 {
        self.wait(10);
        NOW.wrapping_add(self.ticks.get())
    }

    pub fn wait(&self, millis: u64) {
        self.ticks.set(self.ticks.get().wrapping_add(millis));
    }

    pub fn set_clock(&self, time: u64) {
        self.ticks.set(time.wrapping_sub(NOW));
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.storage.borrow().get(key).cloned()
    }

    /// Whether it worked.
    pub fn set(&self, key: &str, text: Option<&str>) -> bool {
        let mut storage = self.storage.borrow_mut();
        if text.is_some() && self.is_full.get() {
            return false;
        }
        if let Some(room) = self.room.get() {
            let size = |text: Option<&str>| text.map_or(0, |it| key.len() + it.len());
            let freed = size(storage.get(key).map(String::as_str));
            match (room + freed).checked_sub(size(text)) {
                Some(left) => self.room.set(Some(left)),
                None => return false,
            }
        }
        match text {
            Some(text) => storage.insert(key.to_owned(), text.to_owned()),
            None => storage.remove(key),
        };
        true
    }
}

#[derive(Clone)]
pub struct Window {
    pub browser: Browser,
    /// The tab's `sessionStorage`.
    pub own: RefCell<BTreeMap<String, String>>,
}

impl Window {
    pub fn new(browser: &Browser) -> Self {
        Self {
            browser: browser.clone(),
            own: RefCell::default(),
        }
    }
}

impl Storage for Window {
    fn keys(&self) -> Vec<String> {
        self.browser.storage.borrow().keys().cloned().collect()
    }

    fn get(&self, area: Area, key: &str) -> Option<String> {
        match area {
            Area::Local => self.browser.get(key),
            Area::Session => self.own.borrow().get(key).cloned(),
        }
    }

    fn set(&self, area: Area, key: &str, text: &str) -> Result<(), Refused> {
        match area {
            Area::Local if !self.browser.set(key, Some(text)) => return Err(Refused),
            Area::Local => {}
            Area::Session => _ = self.own.borrow_mut().insert(key.into(), text.into()),
        }
        Ok(())
    }

    fn remove(&self, area: Area, key: &str) {
        match area {
            Area::Local => _ = self.browser.set(key, None),
            Area::Session => _ = self.own.borrow_mut().remove(key),
        }
    }
}
