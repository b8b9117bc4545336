//! The analysis going out as text, and text coming in.

use super::{editor::Editor, reducer::Analyse};
use crate::app::common::{Context, Opening};
use crate::game::Tree;
use crate::notation::{self, ReadError, Reader};
use crate::rules::Variant;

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
    pub(super) fn paste(&mut self, text: &str, variant: Variant, context: &mut Context) {
        let reader = Reader::new().fallback(variant).zero_based(self.zero_based);
        match reader.read_study(text) {
            Ok(study) => {
                let (hints, opening) = (study.hints, Opening::of(study.tree));
                self.open(Opening { hints, ..opening }, context);
            }
            Err(ReadError::Picture { setup, .. }) => self.open_editor(*setup, true, context),
            Err(
                fault @ ReadError::IllegalMove {
                    legal_from_zero: true,
                    ..
                },
            ) => {
                self.paste_fault = Some(format!(
                    "Could not open that: {fault}. Switch that on below."
                ));
            }
            Err(fault @ ReadError::VariantNeeded) => {
                self.paste_fault = Some(format!("Could not open that: {fault}. Choose one here."));
            }
            Err(fault) => self.paste_fault = Some(format!("Could not open that: {fault}.")),
        }
    }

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
