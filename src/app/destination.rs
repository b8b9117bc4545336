//! The screens, each with its tab.

use super::route::Route;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Destination {
    #[default]
    Play,
    Learn,
    Puzzles,
    Analyse,
    Games,
}

impl Destination {
    /// In the order of their tabs.
    pub const ALL: [Self; 5] = [
        Self::Play,
        Self::Learn,
        Self::Puzzles,
        Self::Analyse,
        Self::Games,
    ];

    /// Its name in addresses and stored keys.
    pub fn name(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Learn => "learn",
            Self::Puzzles => "puzzles",
            Self::Analyse => "analyse",
            Self::Games => "games",
        }
    }

    /// The screen that `route` belongs to.
    pub(super) fn of(route: &Route) -> Self {
        match route {
            Route::Play | Route::FriendLink(_) | Route::GameLink(_) => Self::Play,
            Route::Lessons | Route::Lesson(_) | Route::Progress => Self::Learn,
            Route::Puzzles { .. }
            | Route::Daily
            | Route::Puzzle(_)
            | Route::CustomPuzzle(_)
            | Route::Worksheet(_) => Self::Puzzles,
            Route::Analyse | Route::Editor | Route::Study(_) | Route::Embed(_) => Self::Analyse,
            Route::Games => Self::Games,
        }
    }

    /// The route to the screen itself, with nothing named in it.
    pub(super) fn route(self) -> Route {
        Route::parse(self.name())
    }
}
