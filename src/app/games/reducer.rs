//! The state of the list of games, and all that changes it.

use super::filter::{Ending, Filter};
use crate::app::common::{Context, Effect, Opening, Place, Request, words};
use crate::app::store::{BadBackup, Change, GameKey, Record, backup, restore};
use crate::rules::Variant;

/// The rows added to the list at a time.
pub(super) const PAGE: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// An unfinished game or one by link goes to Play, and any other to Analyse.
    Open(GameKey),
    Delete(GameKey),
    Undelete(GameKey),
    /// Deletes every game that the filter lets through.
    DeleteListed,
    Variant(Option<Variant>),
    Ending(Option<Ending>),
    ShowMore,
    SaveBackup,
    /// The text of a backup file.
    Restore(String),
}

#[derive(Clone, Debug, Default)]
pub struct Games {
    pub(super) filter: Filter,
    pub(super) more_pages: usize,
    /// Each keeps its row, so that the next row does not slide under the finger.
    pub(super) deleted: Vec<(Record, Vec<Change>)>,
}

impl Games {
    pub fn update(&mut self, action: Action, context: &mut Context) -> Option<Request> {
        let store = &mut context.store;
        match action {
            Action::Open(key) => {
                let record = store.game(key)?;
                return Some(match record.outcome() {
                    Some(_) if record.friend().is_none() => Opening::of_game(record).into(),
                    _ => Request::Resume(key),
                });
            }
            Action::Delete(key) => {
                let record = store.game(key).filter(|it| it.key == key)?.clone();
                let undo = store.change(store.deletion(&record));
                self.deleted.push((record, undo));
            }
            Action::Undelete(key) => {
                let index = self.deleted.iter().position(|it| it.0.key == key)?;
                store.change(self.deleted.remove(index).1);
            }
            Action::DeleteListed => {
                let listed = || store.games().iter().filter(|it| self.filter.admits(it));
                let text = format!("Deleted {}.", words::count(listed().count(), "game"));
                let changes: Vec<_> = listed().flat_map(|it| store.deletion(it)).collect();
                if !changes.is_empty() {
                    let undo = Request::Change(store.change(changes));
                    context.tell(&text, Some(("Undo", undo)));
                }
            }
            Action::Variant(variant) => (self.filter.variant, self.more_pages) = (variant, 0),
            Action::Ending(ending) => (self.filter.ending, self.more_pages) = (ending, 0),
            Action::ShowMore => self.more_pages += 1,
            Action::SaveBackup => context.effects.push(Effect::Download(backup(store))),
            Action::Restore(file) => {
                self.deleted.clear();
                let text = match restore(store, &file).map(|it| it.games) {
                    Ok(0) => "Every game in that file is here already.",
                    Ok(games) => &format!("Restored {}.", words::count(games, "game")),
                    Err(BadBackup::NotOne) => "That is not a Ninefold backup file.",
                    Err(BadBackup::CutOff) => "That backup file is cut off. Nothing was changed.",
                    Err(BadBackup::Newer) => {
                        "That file is from a newer Ninefold. Reload to update."
                    }
                };
                context.tell(text, None);
            }
        }
        None
    }
}

impl Place for Games {
    fn enter(&mut self, _: &mut Context) {
        self.deleted.clear();
    }
}
