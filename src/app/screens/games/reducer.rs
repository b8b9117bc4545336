//! The state of the list of games and studies, and all that changes it.

use super::{action::Action, filter::Filter, question::Question, report, rows::Entry};
use crate::app::common::{Context, Effect, OpenRequest, Request, Screen, Sheet};
use crate::app::route::Route;
use crate::app::storage::Storage;
use crate::app::store::{Change, Restore};
use crate::text::t;
use std::rc::Rc;

/// The rows added to the list at a time.
pub(super) const PAGE: usize = 30;
/// The saved view while a restore is under way.
const RESTORING: &str = "restoring";

#[derive(Clone, Debug, Default)]
pub struct Games {
    pub(super) filter: Filter,
    pub(super) more_pages: usize,
    /// With the changes that bring it back. Each keeps its row, so that the next row does not
    /// slide under the finger.
    pub(super) deleted: Vec<(Entry, Rc<[Change]>)>,
    question: Option<Question>,
    pub(super) restore: Option<Restore>,
    /// What came of the latest restore. It stays until it is dismissed.
    pub(super) report: Vec<String>,
}

impl Games {
    pub fn update(&mut self, action: Action, context: &mut Context) -> Option<Request> {
        let store = &mut context.store;
        match action {
            Action::Open(key) => {
                let record = store.game(key)?;
                return Some(match record.outcome() {
                    Some(_) if record.friend().is_none() => OpenRequest::of_game(record).into(),
                    _ => Request::Resume(key),
                });
            }
            Action::OpenStudy(id) => {
                store.study(id)?;
                return Some(Request::Address(Route::Study(id.to_string()).to_string()));
            }
            Action::Delete(key) => {
                let record = store.games().iter().find(|it| it.key == key)?.clone();
                let undo = store.change(store.deletion(&[&record]));
                self.deleted.push((Entry::Game(record), undo.into()));
            }
            Action::DeleteStudy(id) => {
                let study = store.studies().iter().find(|it| it.id == id)?.clone();
                let undo = store.change(store.study_deletion(&study));
                self.deleted.push((Entry::Study(study), undo.into()));
            }
            Action::Undelete(id) => {
                let index = self.deleted.iter().position(|(it, _)| it.id() == id)?;
                let (_, undo) = self.deleted.remove(index);
                store.change(undo.to_vec());
            }
            Action::DeleteListed => {
                let games = store.games().iter().map(|it| &**it);
                let listed: Vec<_> = games.filter(|it| self.filter.admits(it)).collect();
                listed.first()?;
                self.question = Some(Question::deleting(&listed, store));
                context.sheet = Some(Sheet::Deletion);
            }
            Action::DiscardDamaged => {
                store.damaged().next()?;
                self.question = Some(Question::discarding_damage(store));
                context.sheet = Some(Sheet::Deletion);
            }
            Action::Answer(is_yes) => {
                context.sheet.take_if(|it| *it == Sheet::Deletion)?;
                let question = self.question.take().filter(|_| is_yes)?;
                let undo = Request::Change(store.change(question.changes.to_vec()));
                context.tell(&question.done, Some((t!("play-undo"), undo)));
            }
            Action::Variant(variant) => self.set_filter(Filter {
                variant,
                ..self.filter
            }),
            Action::Category(category) => self.set_filter(Filter {
                category,
                ..self.filter
            }),
            Action::ShowMore => self.more_pages += 1,
            Action::SaveBackup => context.effects.push(Effect::Download(store.backup())),
            Action::Restore(_) if self.restore.is_some() => {}
            Action::Restore(file) => match file.parse() {
                Ok(backup) => {
                    self.deleted.clear();
                    self.report.clear();
                    self.restore = Some(Restore::new(backup));
                }
                Err(fault) => self.report = vec![report::of_bad_backup(fault)],
            },
            Action::FileUnreadable => self.report = vec![t!("restore-file-unreadable")],
            Action::DismissReport => self.report.clear(),
        }
        None
    }

    fn set_filter(&mut self, filter: Filter) {
        self.filter = filter;
        self.more_pages = 0;
    }

    /// What [`Sheet::Deletion`] asks.
    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    pub fn is_restoring(&self) -> bool {
        self.restore.is_some()
    }

    /// Does the next slice of the restore. The store must be whole.
    pub fn restore_slice(&mut self, storage: &dyn Storage, is_shown: bool, context: &mut Context) {
        let restore = self.restore.as_mut();
        if let Some(report) = restore.and_then(|it| it.step(&mut context.store, storage)) {
            self.restore = None;
            self.report = report::of_restore(&report);
            context.effects.push(Effect::Persist);
            if !is_shown {
                context.tell(t!("restore-ended"), None);
            }
        }
    }
}

impl Screen for Games {
    fn enter(&mut self, _: &mut Context) {
        self.deleted.clear();
    }

    fn save_view(&self, _: &Context) -> Option<String> {
        Some(if self.is_restoring() { RESTORING } else { "" }.to_owned())
    }

    fn load_view(&mut self, text: &str, is_own: bool, _: &mut Context) {
        if is_own && text == RESTORING {
            self.report = vec![t!("restore-interrupted")];
        }
    }
}
