//! What one place asks of the rest of the page.

use super::words;
use crate::app::store::{Change, GameKey, Record, Seats};
use crate::game::Tree;
use crate::rules::Cell;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Puts a new game on Play's board. `hints` holds for that game alone.
    Play {
        record: Box<Record>,
        hints: Option<bool>,
    },
    /// Puts a stored game back on Play's board.
    Resume(GameKey),
    Analyse(Box<OpenRequest>),
    /// Opens Play's game in Analyse.
    AnalyseGameInPlay,
    /// Takes back the latest deletion there.
    UndoInAnalyse,
    /// Goes where a link with this fragment leads.
    Address(String),
    /// Changes stored items, as undoing a removal does.
    Change(Vec<Change>),
}

/// Something to open in Analyse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenRequest {
    pub tree: Tree,
    pub cursor: Vec<Cell>,
    /// Who played the main line.
    pub players: Seats,
    /// The friend's name in a game by link, or empty.
    pub friend: String,
    /// Holds for this analysis alone.
    pub hints: Option<bool>,
    /// Starts a review of the main line at once.
    pub review: bool,
}

impl OpenRequest {
    /// At the end of the main line.
    pub fn of(tree: Tree) -> Self {
        Self {
            cursor: tree.line(&[]),
            tree,
            players: Seats::default(),
            friend: String::new(),
            hints: None,
            review: false,
        }
    }

    pub fn of_game(record: &Record) -> Self {
        Self {
            players: record.players().unwrap_or_default(),
            friend: words::friend(record, "").to_owned(),
            ..Self::of(record.tree())
        }
    }
}

impl From<OpenRequest> for Request {
    fn from(request: OpenRequest) -> Self {
        Self::Analyse(Box::new(request))
    }
}

/// A word on what the latest press did. It goes at the next one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Toast {
    pub text: String,
    /// The label and work of the button that takes it back.
    pub undo: Option<(String, Request)>,
}
