//! The analysis going out as text.

use super::reducer::Analyse;
use crate::app::common::Context;
use crate::notation;

/// The three forms that can be copied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shared {
    /// The whole game, as a link's fragment from its `#`.
    pub fragment: String,
    /// The whole game.
    pub moves: String,
    /// The position on the board alone.
    pub position: String,
}

impl Analyse {
    pub fn shared(&self, context: &Context) -> Shared {
        Shared {
            fragment: notation::tree_link(&self.tree, context.hints_are_on(self.hints)),
            moves: notation::tree_text(&self.tree),
            position: notation::position_text(&self.position()),
        }
    }
}
