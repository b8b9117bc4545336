//! The state of Puzzles.

use super::{
    attempts::Attempts,
    choice::{Choice, Filter},
    custom::CustomPuzzle,
    open_puzzle::OpenPuzzle,
    worksheet,
};
use crate::app::common::Context;
use crate::coach::Puzzle;
use crate::rules::{Board, Variant};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// The shipped puzzles, which load when they are first wanted.
#[derive(Clone, Debug, Default)]
pub(super) enum Catalogue {
    #[default]
    Unasked,
    Loading,
    Failed,
    Loaded(Rc<[Puzzle]>),
}

/// Where the puzzle on show comes from. Next leaves any other for the stream.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Source {
    #[default]
    Stream,
    Daily,
    Linked(String),
    Custom(CustomPuzzle),
    /// These ids take the board's place.
    Worksheet(Vec<String>),
}

/// The first line of the saved view. The attempts follow it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Stream {
    /// The one that the person last chose. No link or lesson changes it.
    pub variant: Variant,
    /// The id of the stream's puzzle, which waits while another is on show.
    pub next: String,
}

impl Default for Stream {
    fn default() -> Self {
        Self {
            variant: Variant::Ultimate,
            next: String::new(),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Puzzles {
    pub(super) catalogue: Catalogue,
    pub(super) source: Source,
    pub(super) open: Option<OpenPuzzle>,
    pub(super) choice: Choice,
    pub(super) stream: Stream,
    /// How many the stream has served in this tab.
    pub(super) served: u32,
    pub(super) attempts: Attempts,
    /// This tab has been reloaded, and has yet to show what it was showing.
    pub(super) is_reloaded: bool,
}

impl Puzzles {
    pub(super) fn all(&self) -> &[Puzzle] {
        match &self.catalogue {
            Catalogue::Loaded(all) => all,
            _ => &[],
        }
    }

    pub(super) fn stream_filter(&self) -> Filter {
        self.choice.resolve(self.stream.variant, self.all())
    }

    /// What the chooser names, which is always true of the board.
    pub(super) fn filter_shown(&self) -> Filter {
        match (&self.source, &self.open) {
            (Source::Custom(custom), _) => Filter::whole(custom.position().variant()),
            (Source::Daily | Source::Linked(_), Some(open)) => Filter::whole(open.variant()),
            (Source::Worksheet(ids), _) => {
                let listed = worksheet::puzzles(ids, self.all());
                let chosen = self.stream_filter();
                match listed.first() {
                    Some(first) if !chosen.admits(first) => Filter::whole(first.variant),
                    _ => chosen,
                }
            }
            _ => self.stream_filter(),
        }
    }

    /// The person's mistakes that are not yet put right, each with whether they missed it today.
    pub(super) fn mistakes(&self, context: &Context) -> Vec<(OpenPuzzle, bool)> {
        let is_spoilt = |id| {
            self.attempts
                .get(id)
                .is_some_and(|it| it.is_spoilt(context))
        };
        let ids = context.store.unsolved_errors().into_iter();
        ids.filter_map(|id| Some((OpenPuzzle::own_mistake(id, &context.store)?, is_spoilt(id))))
            .collect()
    }
}
