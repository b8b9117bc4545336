//! What the tabs of one browser share: storage and a clock.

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
        match text {
            Some(_) if self.is_full.get() => return false,
            Some(text) => storage.insert(key.to_owned(), text.to_owned()),
            None => storage.remove(key),
        };
        true
    }
}
