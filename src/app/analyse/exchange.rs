//! The analysis going out as text.

use super::{editor::Editor, reducer::Analyse};
use crate::app::common::Context;
use crate::game::Tree;
use crate::notation;

/// The forms that can be copied. Links are fragments, from their `#`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shared {
    /// The whole game, with its variations and comments.
    pub fragment: String,
    /// The whole game, as text.
    pub moves: String,
    /// The position on the board alone, as text and as a link.
    pub position: String,
    pub position_fragment: String,
    /// The editor has a position and no game.
    pub has_game: bool,
}

impl Analyse {
    pub fn shared(&self, context: &Context) -> Shared {
        let set_up = self.editor().and_then(Editor::position);
        let (position, hints) = (
            set_up.unwrap_or(self.position()),
            context.hints_are_on(self.hints),
        );
        Shared {
            fragment: notation::tree_link(&self.tree, hints),
            moves: notation::tree_text(&self.tree),
            position: notation::position_text(&position),
            position_fragment: notation::tree_link(&Tree::new(position), hints),
            has_game: set_up.is_none(),
        }
    }
}
