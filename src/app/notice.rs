//! Troubles that stay on the page until they are mended or dismissed.

use super::store::Store;
use crate::text::t;
use std::mem;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    NotSaved,
    /// Some stored items cannot be read.
    Damaged,
    /// Part of a save of format 1 could not be read.
    DamagedSave,
    /// The site has a new address, and what is stored cannot follow by itself.
    Moved,
    /// What was played in Safari is not here, which would otherwise look like a loss.
    EmptyHomeScreen,
    /// What is wrong with it, in whole sentences.
    BadLink(String),
    EngineKeepsFailing,
    NoSimd,
}

impl Notice {
    pub fn text(&self) -> String {
        match self {
            Self::NotSaved => t!("notice-not-saved"),
            Self::Damaged => t!("notice-damaged"),
            Self::DamagedSave => t!("notice-damaged-save"),
            Self::Moved => t!("notice-moved"),
            Self::EmptyHomeScreen => t!("notice-empty-home-screen"),
            Self::BadLink(text) => text.clone(),
            Self::EngineKeepsFailing => t!("notice-engine-keeps-failing"),
            Self::NoSimd => t!("notice-no-simd"),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Notices {
    shown: Vec<Notice>,
    /// The store's troubles at the last look, so that one which was dismissed stays away.
    troubles: [bool; 3],
}

impl Notices {
    pub fn shown(&self) -> &[Notice] {
        &self.shown
    }

    /// Shows `notice` in place of any other of its kind, or takes that kind away.
    pub fn show(&mut self, notice: Notice, is_shown: bool) {
        let kind = mem::discriminant(&notice);
        self.shown.retain(|it| mem::discriminant(it) != kind);
        self.shown.extend(is_shown.then_some(notice));
    }

    /// A trouble that lasts is shown again after a reload, unless nothing can be done about it.
    pub fn dismiss(&mut self, notice: Notice, store: &mut Store) {
        if notice == Notice::DamagedSave {
            store.accept_damaged_import();
        }
        self.show(notice, false);
    }

    /// Shows the store's troubles as they arise, and takes them away as they end.
    pub fn follow(&mut self, store: &Store) {
        let troubles = [
            (Notice::NotSaved, store.has_failed_writes()),
            (Notice::Damaged, store.damaged().next().is_some()),
            (Notice::DamagedSave, store.has_damaged_import()),
        ];
        for (index, (notice, holds)) in troubles.into_iter().enumerate() {
            if mem::replace(&mut self.troubles[index], holds) != holds {
                self.show(notice, holds);
            }
        }
    }
}
