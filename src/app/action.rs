//! Everything that can happen to the page.

use super::common::{Command, Request, Sheet};
use super::store::{Preference, Write};
use super::{analyse, friend, games, learn, notice::Notice, play, puzzles};
use crate::protocol::wire::Answer;

/// The places, in the order of their tabs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Destination {
    #[default]
    Play,
    /// A game by link, which takes Play's board and tab while it is open.
    Friend,
    Learn,
    Puzzles,
    Analyse,
    Games,
}

impl Destination {
    pub const ALL: &[Self] = &[
        Self::Play,
        Self::Friend,
        Self::Learn,
        Self::Puzzles,
        Self::Analyse,
        Self::Games,
    ];

    pub fn tabs() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|&it| it == it.tab())
    }

    /// The place whose tab it shows under.
    pub fn tab(self) -> Self {
        if self == Self::Friend {
            Self::Play
        } else {
            self
        }
    }

    /// Its name in addresses and stored keys, and on its tab.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Play => ("play", "Play"),
            Self::Friend => ("friend", "Play"),
            Self::Learn => ("learn", "Learn"),
            Self::Puzzles => ("puzzles", "Puzzles"),
            Self::Analyse => ("analyse", "Analyse"),
            Self::Games => ("games", "Games"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EngineEvent {
    Answered {
        id: u32,
        answer: Answer,
    },
    /// The worker is taking long to load.
    Slow,
    Ready,
    /// The worker did not load, trapped or fell silent.
    Failed,
    /// The browser cannot run the worker at all.
    Unsupported,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// For whichever place is on show.
    Command(Command),
    Play(play::Action),
    Friend(friend::Action),
    Learn(learn::Action),
    Puzzles(puzzles::Action),
    Analyse(analyse::Action),
    Games(games::Action),
    Go(Destination),
    /// The address has this fragment now: a place's, or a link to a game.
    Address(String),
    Request(Request),
    Sheet(Option<Sheet>),
    Prefer(Preference),
    Dismiss(Notice),
    /// Shows a toast, or takes it away.
    Tell(Option<String>),
    RestartEngine,

    Engine(EngineEvent),
    /// The writes of the latest save that failed.
    Saved(Vec<Write>),
    TabHidden(bool),
    /// A data file's text, or `None` if it could not be had.
    Fetched(&'static str, Option<String>),
}

impl Action {
    /// Whether the page can do this before the rest of its code has arrived: see `later.rs`.
    pub fn is_early(&self) -> bool {
        use play::Action::{Challenge, NewGame, Switch, TwoPeople};
        matches!(
            self,
            Self::Command(Command::Press(_) | Command::Undo | Command::Redo | Command::ToggleHints)
                | Self::Play(Switch(_) | NewGame | Challenge(_) | TwoPeople)
                | Self::Sheet(None | Some(Sheet::Players))
                | Self::Engine(_)
                | Self::TabHidden(_)
        )
    }

    /// Whether a person did this, rather than the worker or the browser.
    pub(super) fn is_deliberate(&self) -> bool {
        !matches!(
            self,
            Self::Engine(_) | Self::Saved(_) | Self::TabHidden(_) | Self::Fetched(..)
        )
    }
}

macro_rules! action_from {
    ($($variant:ident($part:ty)),*) => {$(
        impl From<$part> for Action {
            fn from(part: $part) -> Self {
                Self::$variant(part)
            }
        }
    )*};
}

action_from!(
    Command(Command),
    Play(play::Action),
    Friend(friend::Action),
    Learn(learn::Action),
    Puzzles(puzzles::Action),
    Analyse(analyse::Action),
    Games(games::Action),
    Request(Request),
    Prefer(Preference),
    Engine(EngineEvent)
);
