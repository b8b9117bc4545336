//! What comes onto the board, and how changes to it are kept.

use super::state::{Analyse, Undoable};
use crate::app::common::{Context, OpenRequest};
use crate::app::store::{Study, Subject, fingerprint};
use crate::game::Tree;
use crate::notation;
use crate::text::t;

/// The tag in which a study's name travels.
pub(super) const NAME_TAG: &str = "StudyName";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StudyView {
    pub is_kept: bool,
    /// As typed, or empty.
    pub name: String,
    /// The name, or what stands for one.
    pub title: String,
    /// Its latest change is not saved.
    pub warning: Option<String>,
}

impl StudyView {
    /// In characters.
    pub const LONGEST_NAME: usize = 80;
}

impl Analyse {
    pub fn study_view(&self, context: &Context) -> StudyView {
        let warning = || context.store.warning(Subject::Study(self.study.id));
        StudyView {
            is_kept: self.is_kept,
            name: self.study.name.clone(),
            title: self.study.title(),
            warning: self.is_kept.then(warning).flatten(),
        }
    }

    /// Shows a game. Nothing is stored until the person changes it.
    pub fn open(&mut self, request: OpenRequest, context: &mut Context) {
        let main_line = |tree: &Tree| (*tree.start(), tree.line(&[]));
        let is_being_studied = request.tree.is_plain()
            && request.tree.move_count() > 0
            && main_line(&request.tree) == main_line(self.tree())
            && request.players == self.study.players;
        // Coming back to the same game finds its variations still there.
        let mut study = self.study.clone();
        if !is_being_studied || !self.is_kept {
            study = Study::new(request.tree);
            study.players = request.players;
        }
        self.put_on_board(study, context);
        self.friend = request.friend;
        self.hints = request.hints;
        self.show(request.cursor);
        if request.review {
            self.start_review(Vec::new(), context);
        }
    }

    /// Shows a study that came from outside, and keeps it.
    pub fn open_and_keep(&mut self, tree: Tree, hints: Option<bool>, context: &mut Context) {
        let study = keep_once(tree, context);
        self.put_on_board(study, context);
        self.hints = hints;
    }

    /// Shows the kept study with this `id`. One that is on the board already stays as it is.
    pub(super) fn open_kept(&mut self, id: &str, context: &mut Context) {
        match id.parse().ok().and_then(|id| context.store.study(id)) {
            Some(study) if study.id == self.study.id => {}
            Some(study) => self.put_on_board(study.clone(), context),
            None => context.tell(t!("study-not-here"), None),
        }
    }

    /// Takes up the game in play, if that has changed since Analyse was last on show.
    pub fn follow_game(&mut self, game: OpenRequest, context: &mut Context) {
        let has_changed = self.game_seen != Some(game_fingerprint(&game));
        // A study that an earlier release held has seen no game, and is to be found first.
        let is_first_sight = self.is_kept && self.game_seen.is_none();
        if has_changed && !self.is_waiting_for(&game) && !is_first_sight {
            self.open(game, context);
        }
    }

    /// Analyse has come on show while `game` is in play.
    pub fn note_game(&mut self, game: &OpenRequest) {
        if !self.is_waiting_for(game) {
            self.game_seen = Some(game_fingerprint(game));
        }
    }

    /// A guided review waits while the person plays on from one of its mistakes.
    fn is_waiting_for(&self, game: &OpenRequest) -> bool {
        self.guide.as_ref().is_some_and(|it| it.has_played_on)
            && game.tree.start() == self.tree().start()
            && game.cursor.starts_with(&self.cursor)
    }

    /// At the end of its main line.
    pub(super) fn put_on_board(&mut self, study: Study, context: &mut Context) {
        self.is_kept = context.store.study_now(&study).is_some();
        self.show(study.tree.line(&[]));
        self.study = study;
        self.friend.clear();
        self.hints = None;
        self.paste_fault = None;
        self.is_editing = false;
        self.undoable.clear();
        self.sync_review(context);
        context.sheet = None;
    }

    /// Takes in what other tabs, or Games, have done to the study.
    pub(super) fn follow_store(&mut self, context: &Context) {
        let stored = context.store.study_now(&self.study);
        // A deleted study stays before the eyes of whoever is looking, until the next visit.
        if self.is_kept && stored.is_none() {
            self.game_seen = None;
        }
        self.is_kept = stored.is_some();
        if let Some(stored) = stored.filter(|it| **it != self.study) {
            self.study = stored.clone();
            self.typed_comment = None;
        }
        self.fit_to_tree(context);
    }

    pub(super) fn change(&mut self, tree: Tree, context: &mut Context) {
        if tree != *self.tree() {
            self.study.tree = tree;
            self.keep(context);
            self.fit_to_tree(context);
        }
    }

    pub(super) fn rename(&mut self, name: &str, context: &mut Context) {
        if name != self.study.name || !self.is_kept {
            self.study.name = name.chars().take(StudyView::LONGEST_NAME).collect();
            self.keep(context);
        }
    }

    pub(super) fn change_undoably(&mut self, tree: Tree, context: &mut Context) {
        if tree != *self.tree() {
            self.undoable.push(Undoable {
                before: self.tree().clone(),
                cursor: self.cursor.clone(),
                after: tree.clone(),
            });
            self.change(tree, context);
        }
    }

    /// Not once the tree has been changed in another way, since that change would be lost.
    pub(super) fn can_undo(&self) -> bool {
        let latest = self.undoable.last();
        latest.is_some_and(|it| it.after == *self.tree())
    }

    /// Takes back the latest deletion or promotion.
    pub fn undo(&mut self, context: &mut Context) {
        let can_undo = self.can_undo();
        if let Some(latest) = self.undoable.pop_if(|_| can_undo) {
            self.change(latest.before, context);
            self.show(latest.cursor);
        }
    }

    fn keep(&mut self, context: &mut Context) {
        context.put_study(&mut self.study);
        self.is_kept = true;
    }

    pub(super) fn fit_to_tree(&mut self, context: &Context) {
        while self.tree().node(&self.cursor).is_none() {
            self.show(self.cursor[..self.cursor.len() - 1].to_vec());
        }
        self.sync_review(context);
    }
}

/// The kept study of `tree`. Opening the same link again makes no second one.
pub(super) fn keep_once(tree: Tree, context: &mut Context) -> Study {
    let name = tree.tags().get(NAME_TAG).unwrap_or_default();
    let name: String = name.chars().take(StudyView::LONGEST_NAME).collect();
    let nameless = tree.with_tags(tree.tags().with(NAME_TAG, ""));
    let mut study = Study::new(nameless.unwrap_or(tree));
    study.name = name;

    let is_same = |it: &Study| {
        let has_same_name = it.name.split_whitespace().eq(study.name.split_whitespace());
        it.tree == study.tree && (has_same_name || study.name.is_empty())
    };
    if let Some(kept) = context.store.studies().iter().find(|it| is_same(it)) {
        return Study::clone(kept);
    }
    context.put_study(&mut study);
    study
}

fn game_fingerprint(game: &OpenRequest) -> u64 {
    fingerprint(&notation::tree_text(&game.tree))
}
