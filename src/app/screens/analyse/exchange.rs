//! The analysis going out as text, and text coming in.

use super::{
    editor::Editor,
    keeping::{NAME_TAG, keep_once},
    state::Analyse,
};
use crate::app::Route;
use crate::app::common::{Context, OpenRequest, Request, puzzle_link, read_error};
use crate::game::Tree;
use crate::notation::{self, ReadError, Reader, Reading};
use crate::protocol::Hint;
use crate::rules::{Cell, Position, Variant};
use crate::text::{paragraph, t};

/// Text to open, with the choices beside its box. They hold for this text alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paste {
    pub text: String,
    /// Serves where the text leaves the variant open.
    pub variant: Variant,
    /// Rows and columns count from 0.
    pub zero_based: bool,
}

/// The forms that can be copied. Links are fragments, from their `#`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedTexts {
    /// The whole game, with its variations and comments.
    pub fragment: String,
    /// The whole game, as text.
    pub moves: String,
    /// The position on the board alone, as text and as a link.
    pub position: String,
    pub position_fragment: String,
    /// The editor has a position and no game.
    pub has_game: bool,
    /// The whole game, as a link that shows only its board.
    pub embed_fragment: String,
    /// The position as a puzzle, once it is proven to be one.
    pub puzzle_fragment: Option<String>,
}

/// What a picture of the position is made from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PictureView {
    pub position: Position,
    pub last: Option<Cell>,
    /// Empty until they are known.
    pub hints: Vec<Hint>,
    pub hints_on: bool,
}

impl Analyse {
    /// Why the latest text could not be opened.
    pub fn paste_fault(&self) -> Option<&str> {
        self.paste_fault.as_deref()
    }

    pub(super) fn paste(&mut self, paste: &Paste, context: &mut Context) -> Option<Request> {
        let Paste { text, .. } = paste;
        self.paste_fault = None;
        if Route::is_friend_link(text) {
            return Some(Request::Address(text.clone()));
        }
        let fragment = text.trim().split_once('#').map(|(_, fragment)| fragment);
        if let Some(route @ Route::Study(_)) = fragment.map(Route::parse) {
            return Some(Request::Address(route.to_string()));
        }
        let reader = Reader::new()
            .fallback(paste.variant)
            .zero_based(paste.zero_based);
        match reader.read_studies(text) {
            Ok(readings) => self.open_readings(readings, context),
            Err(ReadError::Picture { setup, .. }) => {
                let position = self.position();
                let editor = self.editor.get_or_insert_default();
                editor.open_picture(*setup, position);
                self.is_editing = true;
                context.sheet = None;
            }
            Err(fault) => self.paste_fault = Some(refusal(&fault)),
        }
        None
    }

    /// A lone game with nothing written on it is only shown. Anything else is kept.
    fn open_readings(&mut self, mut readings: Vec<Reading>, context: &mut Context) {
        let count = readings.len();
        let Reading { tree, hints, .. } = readings.remove(0);
        if count == 1 && tree.is_plain() {
            let request = OpenRequest::of(tree);
            return self.open(OpenRequest { hints, ..request }, context);
        }
        self.open_and_keep(tree, hints, context);
        for other in readings {
            keep_once(other.tree, context);
        }
        if count > 1 {
            context.tell(t!("study-several-kept", count), None);
        }
    }

    /// That on the board, or the editor's.
    pub(super) fn shared_position(&self) -> Position {
        let set_up = self.shown_editor().and_then(Editor::position);
        set_up.unwrap_or(self.position())
    }

    pub fn picture_view(&self, context: &Context) -> PictureView {
        let position = self.shared_position();
        let hints = context.hints.of(position).iter().copied();
        let is_withheld = context.hints.is_withheld(position);
        PictureView {
            position,
            last: self.cursor.last().copied().filter(|_| !self.is_editing),
            hints: hints.filter(|_| !is_withheld).collect(),
            hints_on: context.hints_are_on(self.hints),
        }
    }

    pub fn shared_texts(&self, context: &Context) -> SharedTexts {
        let PictureView {
            position,
            hints,
            hints_on,
            ..
        } = self.picture_view(context);
        let tags = self.tree().tags().with(NAME_TAG, &self.study.name);
        // A study with no room left for its name goes without.
        let tree = self.tree().with_tags(tags);
        let tree = tree.as_ref().unwrap_or(self.tree());
        let board = Tree::new(position);
        let (whole, path) = if self.is_editing {
            (&board, &[][..])
        } else {
            (self.tree(), &self.cursor[..])
        };
        let puzzle = whole
            .game(path)
            .and_then(|it| puzzle_link::link_for(&it, &hints));
        SharedTexts {
            fragment: notation::tree_link(tree, hints_on),
            moves: notation::tree_text(tree),
            position: notation::position_text(&position),
            position_fragment: notation::tree_link(&board, hints_on),
            has_game: !self.is_editing,
            embed_fragment: Route::Embed(notation::link(&whole.main_line(), hints_on)).to_string(),
            puzzle_fragment: puzzle.map(|it| it.to_string()),
        }
    }
}

fn refusal(fault: &ReadError) -> String {
    let advice = match fault {
        ReadError::IllegalMove {
            legal_from_zero: true,
            ..
        } => t!("open-advise-zero-based"),
        ReadError::VariantNeeded => t!("open-advise-variant"),
        _ => String::new(),
    };
    paragraph([t!("open-refused", cause = read_error::cause(fault)), advice])
}
