//! Analyse's state.

use super::{editor::Editor, guide::Guide, mistake::Mistake};
use crate::app::common::Interaction;
use crate::app::store::Study;
use crate::coach::Review;
use crate::game::Tree;
use crate::rules::{Board, Cell, Player, Position, Variant};

/// A deletion or a promotion.
#[derive(Clone, Debug)]
pub(super) struct Undoable {
    pub before: Tree,
    pub cursor: Vec<Cell>,
    pub after: Tree,
}

#[derive(Clone, Debug)]
pub struct Analyse {
    /// What is on the board, whether or not it is kept.
    pub(super) study: Study,
    pub(super) is_kept: bool,
    /// The moves to the position on show. They are always in the tree.
    pub(super) cursor: Vec<Cell>,
    /// Latest last.
    pub(super) undoable: Vec<Undoable>,
    /// The fingerprint of the game in play when Analyse last came on show.
    pub(super) game_seen: Option<u64>,
    /// The friend's name in a game by link, or empty.
    pub(super) friend: String,
    /// The Hints switch for this analysis alone, if it came with a setting.
    pub(super) hints: Option<bool>,
    pub(super) interaction: Interaction,
    /// Always that of the main line.
    pub(super) review: Option<Review>,
    /// While the person is being taken through the review.
    pub(super) guide: Option<Guide>,
    pub(super) is_exploring: bool,
    pub(super) paste_fault: Option<String>,
    /// The comment in its box, which the tree holds tidied, or not at all if it is too long.
    pub(super) typed_comment: Option<String>,
    /// Kept when it is closed, to be found as it was.
    pub(super) editor: Option<Editor>,
    pub(super) is_editing: bool,
}

impl Default for Analyse {
    fn default() -> Self {
        Self {
            study: Study::new(Tree::new(Position::new(Variant::Classic, Player::X))),
            is_kept: false,
            cursor: Vec::new(),
            undoable: Vec::new(),
            game_seen: None,
            friend: String::new(),
            hints: None,
            interaction: Interaction::default(),
            review: None,
            guide: None,
            is_exploring: false,
            paste_fault: None,
            typed_comment: None,
            editor: None,
            is_editing: false,
        }
    }
}

impl Analyse {
    pub fn tree(&self) -> &Tree {
        &self.study.tree
    }

    pub fn cursor(&self) -> &[Cell] {
        &self.cursor
    }

    pub fn position(&self) -> Position {
        let tree = self.tree();
        tree.position(&self.cursor).unwrap_or(*tree.start())
    }

    pub fn variant(&self) -> Variant {
        self.tree().start().variant()
    }

    pub(super) fn shown_editor(&self) -> Option<&Editor> {
        self.editor.as_ref().filter(|_| self.is_editing)
    }

    /// The mistake that the guided review has stopped at.
    pub(super) fn mistake(&self) -> Option<&Mistake> {
        self.guide.as_ref()?.mistake()
    }
}
