//! The browser's storage. Every call may throw when it is blocked or full.

use super::{dom, page::Ui};
use crate::app::{Action, App, Documents, Save};
use gloo::events::EventListener;
use std::{cell::RefCell, rc::Rc};
use yew::prelude::*;

const KEY: &str = "ninefold";

#[derive(Default)]
pub struct Storage {
    /// The shared text as this tab last read or wrote it.
    seen: RefCell<Option<String>>,
}

fn shared() -> Option<web_sys::Storage> {
    dom::window().local_storage().ok()?
}

fn own() -> Option<web_sys::Storage> {
    dom::window().session_storage().ok()?
}

fn read(storage: Option<web_sys::Storage>) -> Option<String> {
    storage?.get_item(KEY).ok()?
}

impl Storage {
    /// The saved state. Saving it again at once shows whether storage works.
    pub fn start(&self) -> App {
        let (shared, tab) = (self.change(), read(own()));
        let seed = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
        self.save(App::start(&Documents { shared, tab }, seed, dom::now()))
    }

    /// Reads, reduces and writes in one go. Were the write left until after
    /// drawing, another tab's save or a reload could come in between.
    pub fn reduce_and_save(&self, app: &App, action: Action) -> App {
        let told = |text| app.reduce(Action::StorageChanged(text), dom::now());
        let told = self.change().map(told);
        let next = told.as_ref().unwrap_or(app).reduce(action, dom::now());
        if next.revision() == app.revision() {
            return next;
        }
        self.save(next)
    }

    fn save(&self, app: App) -> App {
        let worked = self.write(&app.save()).is_some();
        app.reduce(Action::Saved(worked), dom::now())
    }

    /// The shared text, if someone else has changed it since this tab last saw it.
    fn change(&self) -> Option<String> {
        let text = read(shared());
        let before = self.seen.replace(text.clone());
        text.filter(|text| Some(text) != before.as_ref())
    }

    fn write(&self, save: &Save) -> Option<()> {
        if let Some(own) = own()
            && own.set_item(KEY, &save.tab).is_err()
        {
            // An outdated copy would win over the shared one on reload.
            own.remove_item(KEY).ok();
        }
        let Some(text) = &save.shared else {
            return Some(());
        };
        let shared = shared()?;
        if save.set_aside {
            set_aside(&shared)?;
        }
        shared.set_item(KEY, text).ok()?;
        self.seen.replace(Some(text.clone()));
        Some(())
    }
}

/// Copies the stored text to the first free numbered key, unless one holds it already.
fn set_aside(storage: &web_sys::Storage) -> Option<()> {
    let Some(text) = storage.get_item(KEY).ok()? else {
        return Some(());
    };
    for number in 1_u32.. {
        let key = format!("{KEY}.set-aside.{number}");
        match storage.get_item(&key).ok()? {
            None => return storage.set_item(&key, &text).ok(),
            Some(kept) if kept == text => break,
            Some(_) => {}
        }
    }
    Some(())
}

/// Keeps the score and the recent games up to date with other tabs.
#[hook]
pub fn use_other_tabs(ui: &Ui, storage: Rc<Storage>) {
    let send = ui.send.clone();
    use_memo((), |()| {
        EventListener::new(&dom::window(), "storage", move |_| {
            if let Some(text) = storage.change() {
                send.emit(Action::StorageChanged(text));
            }
        })
    });
}
