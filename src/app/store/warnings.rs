//! What a screen says beside a thing that damage or a failed write has touched.

use super::{
    cache::Store,
    items::{Kind, game_key, read_game},
    record::GameKey,
    study::StudyId,
};
use crate::text::t;

/// Something on show that rests on stored items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Score,
    Rating,
    PuzzleRating,
    Streak,
    /// Lessons, reviews and one's own mistakes.
    Progress,
    Settings,
    Game(GameKey),
    Study(StudyId),
}

impl Subject {
    /// A damaged game does not say whose it was, so it may be missing from any score or rating.
    fn rests_on(self, key: &str) -> bool {
        let kind = Kind::of(key);
        match self {
            Self::Score => matches!(kind, Kind::Game | Kind::Reset | Kind::Balance),
            Self::Rating => kind == Kind::Game,
            Self::PuzzleRating => kind == Kind::Puzzle,
            Self::Streak => kind == Kind::Daily,
            Self::Progress => matches!(kind, Kind::Lesson | Kind::Review | Kind::Mistake),
            Self::Settings => kind == Kind::Preference,
            Self::Game(game) => game_key(key).is_some_and(|it| it.id == game.id),
            Self::Study(study) => StudyId::in_key(key) == Some(study),
        }
    }

    /// What the messages select on.
    fn name(self) -> &'static str {
        match self {
            Self::Score => "score",
            Self::Rating => "rating",
            Self::PuzzleRating => "puzzle-rating",
            Self::Streak => "streak",
            Self::Progress => "progress",
            Self::Settings => "settings",
            Self::Game(_) => "game",
            Self::Study(_) => "study",
        }
    }
}

impl Store {
    /// A sentence to show beside `subject`, for as long as it rests on what is damaged or unsaved.
    pub fn warning(&self, subject: Subject) -> Option<String> {
        let is_a_total = matches!(subject, Subject::Score | Subject::Rating);
        let is_unfinished =
            |key, text| read_game(key, text).is_some_and(|it| it.outcome().is_none());
        let is_at_risk =
            |(key, text)| subject.rests_on(key) && !(is_a_total && is_unfinished(key, text));
        if self.outbox.failed().any(is_at_risk) {
            Some(t!("warning-unsaved", subject = subject.name()))
        } else if self.damaged().any(|key| subject.rests_on(key)) {
            Some(t!("warning-damaged", subject = subject.name()))
        } else {
            None
        }
    }
}
