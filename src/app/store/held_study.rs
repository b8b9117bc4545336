//! The one study that earlier releases held, in the saved view of Analyse. A tab of such a release
//! may still be open and changing it, so the view is looked at whenever storage changes.

use super::{
    cache::Store,
    fields::{self, fingerprint},
    seats::Seats,
    study::{Study, StudyId},
};
use crate::game::{Node, Tree};
use crate::notation::Reader;
use serde::Deserialize;

/// The fingerprints of the trees imported so far, so that one deleted since does not come back.
const MARKER: &str = "imported.studies";

/// The view's first line. The tree follows it.
#[derive(Deserialize)]
struct View {
    players: String,
    #[serde(default, with = "fields::flag")]
    edited: bool,
    /// Today's views have this field, and no study of their own.
    study: Option<String>,
}

impl Store {
    /// Whether a held study is not stored yet. Until it is, its view must not be written over.
    pub fn is_importing_held_study(&self) -> bool {
        self.outbox.has(MARKER)
    }

    /// Keeps the study in `view`, if it has one that has not been met before.
    pub(super) fn import_held_study(&mut self, view: &str, now: u64) -> Option<()> {
        let (head, text) = view.split_once('\n')?;
        let view = fields::read::<View>(head).filter(|it| it.study.is_none())?;
        let marker = self
            .get(MARKER)
            .and_then(|it| serde_json::from_str(it).ok());
        let mut imported: Vec<u32> = marker.unwrap_or_default();
        // The key follows from the tree, so tabs that import it at once make one study.
        let id = fingerprint(text);
        let run = id as u32;
        if imported.contains(&run) {
            return None;
        }
        let tree = Reader::new().read_study(text).ok()?.tree;
        let is_own_work = view.edited && tree.move_count() > 0;
        if tree.is_plain() && !is_own_work {
            return None;
        }
        if !self.studies().iter().any(|it| it.tree == tree) {
            let is_untouched =
                |it: &Study| it.latest_run().is_some_and(|it| imported.contains(&it));
            let mut latest_first = self.studies().iter().rev().map(|it| &**it);
            let earlier = latest_first.find(|it| is_untouched(it) && has_grown(&it.tree, &tree));
            let mut study = earlier.cloned().unwrap_or_else(|| {
                let mut first = Study::new(tree.clone());
                first.id = StudyId(id);
                first
            });
            study.tree = tree;
            study.players = Seats::named(&view.players).unwrap_or_default();
            // Each import is a run of its own, and so is the first change made here after it.
            self.edited_study = None;
            self.put_study(&mut study, now, run);
            self.edited_study = None;
        }
        imported.push(run);
        self.put(MARKER, serde_json::to_string(&imported).ok()?);
        Some(())
    }
}

/// Whether `later` is `earlier` with moves added, or with one note being typed. The view does not
/// say whether its study was changed or replaced, so any other tree is kept as another study.
fn has_grown(earlier: &Tree, later: &Tree) -> bool {
    earlier.start() == later.start()
        && changed_notes(earlier.root(), later.root()).is_some_and(|count| count <= 1)
}

/// How many nodes have lost their comment or mark, or `None` if a move is gone or a comment
/// has been written over.
fn changed_notes(earlier: &Node, later: &Node) -> Option<usize> {
    let (was, is) = (earlier.comment(), later.comment());
    let is_typed_on = match (was, is) {
        (Some(was), Some(is)) => is.starts_with(was) || was.starts_with(is),
        (Some(was), None) => was.chars().count() == 1,
        (None, _) => true,
    };
    let is_changed = (was.is_some() && was != is)
        || (earlier.mark().is_some() && earlier.mark() != later.mark());
    let below = earlier.children().map(|(cell, child)| {
        let (_, same) = later.children().find(|(other, _)| *other == cell)?;
        changed_notes(child, same)
    });
    let below: usize = below.sum::<Option<_>>()?;
    is_typed_on.then_some(below + usize::from(is_changed))
}
