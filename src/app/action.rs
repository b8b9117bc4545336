//! Everything that can happen to the page.

use super::common::{Command, RelayEvent, Request, Sheet};
use super::store::{Preference, Saved};
use super::{
    destination::Destination,
    notice::Notice,
    route::Route,
    screens::{analyse, game, games, learn, puzzles},
};
use crate::protocol::wire::Answer;
use crate::text::t;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EngineEvent {
    Answered {
        id: u32,
        answer: Answer,
    },
    /// The worker is taking long to load.
    Slow,
    Ready,
    /// The worker did not load, or trapped.
    Failed,
    /// The worker has long said nothing. It may have hung, or the machine may be busy.
    Silent,
    /// The browser cannot run the worker at all.
    Unsupported,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// For whichever screen is on show.
    Command(Command),
    Game(game::Action),
    Learn(learn::Action),
    Puzzles(puzzles::Action),
    Analyse(analyse::Action),
    Games(games::Action),
    Go(Destination),
    /// The address has this fragment now: a screen's, or a link to a game.
    Address(String),
    Request(Request),
    Sheet(Option<Sheet>),
    Prefer(Preference),
    Dismiss(Notice),
    /// Shows a toast, or takes it away.
    Tell(Option<String>),
    RestartEngine,
    /// Follows the site to its new address.
    Leave,

    Engine(EngineEvent),
    Relay(RelayEvent),
    Saved(Saved),
    /// The host now redirects to another origin, where nothing stored here can follow.
    Moved,
    /// The page was opened from Safari's Home Screen, where it has a storage of its own.
    OnHomeScreen,
    TabHidden(bool),
    /// A data file's text, or `None` if it could not be had.
    Fetched(&'static str, Option<String>),
}

impl Action {
    /// Whether a person did this, rather than the worker or the browser.
    pub(super) fn is_deliberate(&self) -> bool {
        !matches!(
            self,
            Self::Engine(_)
                | Self::Relay(_)
                | Self::Saved(_)
                | Self::Moved
                | Self::OnHomeScreen
                | Self::TabHidden(_)
                | Self::Fetched(..)
        )
    }
}

impl Notice {
    /// The label and work of each button that helps.
    pub fn remedies(&self) -> Vec<(String, Action)> {
        let save = (t!("games-save-backup"), games::Action::SaveBackup.into());
        match self {
            Self::NotSaved => vec![save],
            Self::Moved => vec![save, (t!("notice-leave"), Action::Leave)],
            Self::EmptyHomeScreen => {
                vec![(t!("notice-go-to-games"), Action::Go(Destination::Games))]
            }
            Self::Damaged => vec![(t!("notice-see-damage"), Action::Go(Destination::Games))],
            Self::EngineKeepsFailing => vec![(t!("notice-try-again"), Action::RestartEngine)],
            Self::DamagedSave | Self::BadLink(_) | Self::NoSimd => Vec::new(),
        }
    }
}

impl From<Route> for Action {
    fn from(route: Route) -> Self {
        Request::Address(route.to_string()).into()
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
    Game(game::Action),
    Learn(learn::Action),
    Puzzles(puzzles::Action),
    Analyse(analyse::Action),
    Games(games::Action),
    Request(Request),
    Prefer(Preference),
    Engine(EngineEvent),
    Relay(RelayEvent)
);

impl From<game::FriendAction> for Action {
    fn from(action: game::FriendAction) -> Self {
        game::Action::Friend(action).into()
    }
}
