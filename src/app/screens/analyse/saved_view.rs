//! What Analyse shows, as text that outlasts a reload: a line of fields, and then the tree unless
//! the store has it.

use super::{editor::Editor, state::Analyse};
use crate::app::common::Context;
use crate::app::store::{Seats, Study, fields};
use crate::notation::{self, Reader};
use crate::rules::Cell;
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Head {
    /// The id of the kept study, or empty. Earlier releases wrote no such field.
    study: Option<String>,
    #[serde(with = "fields::cells")]
    cursor: Vec<Cell>,
    players: String,
    friend_name: String,
    game_seen: Option<u64>,
    switch: Option<bool>,
    /// During a guided review, the plies of the mistakes that it has left behind.
    passed: Option<String>,
    played_on: bool,
    exploring: bool,
}

impl Analyse {
    pub(super) fn saved_view(&self) -> String {
        let (study, tree) = if self.is_kept {
            (self.study.id.to_string(), String::new())
        } else {
            (String::new(), notation::tree_text(self.tree()))
        };
        let guide = self.guide.as_ref();
        let mut head = fields::write(&Head {
            study: Some(study),
            cursor: self.cursor.clone(),
            players: self.study.players.name(),
            friend_name: self.friend.clone(),
            game_seen: self.game_seen,
            switch: self.hints,
            passed: guide.map(|it| it.passed().iter().map(|ply| format!("{ply} ")).collect()),
            played_on: guide.is_some_and(|it| it.has_played_on),
            exploring: self.is_exploring,
        });
        if let Some(editor) = &self.editor {
            head.extend(["&", &editor.saved_fields()]);
        }
        format!("{head}\n{tree}")
    }

    /// A guided review is taken up only by the tab that it was in.
    pub(super) fn take_up_view(&mut self, text: &str, is_own: bool, context: &mut Context) {
        let (line, tree) = text.split_once('\n').unwrap_or_default();
        let head: Head = fields::read(line).unwrap_or_default();
        self.editor = Editor::from_saved_fields(line);
        self.is_exploring = head.exploring;
        let Some(study) = find_study(&head, tree, context) else {
            return;
        };
        self.put_on_board(study, context);
        self.friend = head.friend_name;
        self.game_seen = head.game_seen;
        self.hints = head.switch;
        self.cursor = head.cursor;
        self.fit_to_tree(context);
        if let Some(passed) = head.passed.filter(|_| is_own) {
            let plies = passed.split(' ').filter_map(|it| it.parse().ok());
            self.start_review(plies.collect(), context);
        }
        if let Some(guide) = &mut self.guide {
            guide.has_played_on = head.played_on;
        }
    }
}

fn find_study(head: &Head, tree: &str, context: &Context) -> Option<Study> {
    let store = &context.store;
    if let Some(id) = head.study.as_ref().and_then(|it| it.parse().ok()) {
        return store.study(id).cloned();
    }
    let mut study = Study::new(Reader::new().read_study(tree).ok()?.tree);
    study.players = Seats::named(&head.players).unwrap_or_default();
    // The store has made a study of the tree in an earlier release's view.
    let imported = store.studies().iter().find(|it| it.tree == study.tree);
    let imported = imported.filter(|_| head.study.is_none());
    Some(imported.map_or(study, |it| Study::clone(it)))
}
