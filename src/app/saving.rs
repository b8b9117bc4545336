//! When the state is saved, and how it meets what is already in storage.
//!
//! All tabs share one document, with the shelf and the latest game. Each tab
//! also keeps its own game apart, so a reload never brings up another tab's.

use super::{
    App, Notice,
    saved::{self, Contents, Unreadable},
    shelf::{Shelf, Update},
};
use std::rc::Rc;

/// The texts found in storage.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Documents {
    pub shared: Option<String>,
    pub tab: Option<String>,
}

/// What to write to storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    /// `None` while a newer release is using the shared document.
    pub shared: Option<String>,
    pub tab: String,
    /// The shared text now in storage could not be read, and must be kept elsewhere first.
    pub set_aside: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Saving {
    pub revision: u32,
    set_aside: bool,
    superseded: bool,
    failing: bool,
    /// This tab's latest update, until another tab is seen to have it.
    unconfirmed: Option<Rc<Update>>,
}

impl App {
    /// The state on opening the page.
    pub fn start(found: &Documents, seed: u32, now: u32) -> Self {
        let mut app = Self::blank(seed, now);
        let shared = found.shared.as_deref().map(saved::read);
        // Without a shared document the site's data was cleared, and this tab's goes with it.
        let own = found.tab.as_deref().filter(|_| shared.is_some());
        match shared {
            None => {}
            Some(Err(fault)) => app.set_aside(fault),
            Some(Ok(shared)) => {
                (app.settings, app.record) = (shared.settings, shared.record);
                app.shelf = Rc::new(shared.shelf);
            }
        }
        if let Some(Ok(own)) = own.map(saved::read) {
            (app.settings, app.record) = (own.settings, own.record);
        }
        app.paused = app.settings.seats.computers() == 2 && app.record.timeline.ahead() > 0;
        app.plan_job();
        app
    }

    /// Changes whenever [`App::save`] should be written.
    pub fn revision(&self) -> u32 {
        self.saving.revision
    }

    pub fn save(&self) -> Save {
        let write = |shelf| saved::write(self.settings, &self.record, shelf);
        Save {
            shared: (!self.saving.superseded).then(|| write(&self.shelf)),
            tab: write(&Shelf::default()),
            set_aside: self.saving.set_aside,
        }
    }

    pub fn is_saving(&self) -> bool {
        !self.saving.failing && !self.saving.superseded
    }

    fn set_aside(&mut self, fault: Unreadable) {
        self.saving.set_aside = true;
        self.saving.revision += 1;
        self.tell(match fault {
            Unreadable::Damaged => Notice::DamagedSave,
            Unreadable::Newer => Notice::NewerSave,
        });
    }

    pub(super) fn update_shelf(&mut self, update: Update) {
        Rc::make_mut(&mut self.shelf).apply(&update);
        self.saving.unconfirmed = Some(Rc::new(update));
    }

    /// Storage has no lock: when two tabs write at once, the later write wipes out the
    /// earlier. The tab that lost makes its update again, on top of the other's.
    fn adopt(&mut self, mut shelf: Shelf) {
        (self.saving.unconfirmed).take_if(|update| !shelf.lacks(update));
        if let Some(update) = &self.saving.unconfirmed {
            shelf.apply(update);
            self.saving.revision += 1;
        }
        self.shelf = Rc::new(shelf);
    }

    pub(super) fn storage_changed(&mut self, text: &str) {
        match saved::read(text) {
            Ok(Contents { shelf, .. }) => {
                self.adopt(shelf);
                self.saving.set_aside = false;
                self.saving.superseded = false;
                self.withdraw(&Notice::NewerTab);
            }
            Err(Unreadable::Newer) if self.saving.superseded => {}
            Err(Unreadable::Newer) => {
                self.saving.superseded = true;
                self.tell(Notice::NewerTab);
            }
            Err(fault) => self.set_aside(fault),
        }
    }

    pub(super) fn saved(&mut self, worked: bool) {
        if worked {
            self.saving.set_aside = false;
            self.withdraw(&Notice::NotSaved);
        } else if !self.saving.failing {
            self.tell(Notice::NotSaved);
        }
        self.saving.failing = !worked;
    }
}
