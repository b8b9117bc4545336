//! Learn's state, and all that changes it.

use super::{
    course::{Lesson, Practice},
    open_lesson::OpenLesson,
};
use crate::app::common::{BoardPanel, Command, Context, Request, Screen};
use crate::app::route::Route;
use crate::app::store::{Record, Seats, fields, lessons};
use crate::coach::Theme;
use crate::protocol::Level;
use crate::rules::{Cell, Position, Variant};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Points out a right move.
    Reveal,
    /// Goes on from a lesson to its game or its puzzles.
    Practise,
    /// Shows the progress in this variant.
    Chart(Variant),
    /// Starts a game that will be rated.
    Challenge(Variant, Level),
    Puzzles(Variant, Theme),
}

#[derive(Clone, Debug, Default)]
pub(super) enum Page {
    #[default]
    Lessons,
    /// The list, for an address that names no lesson.
    NoSuchLesson(String),
    Lesson(OpenLesson),
    Progress,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedView {
    lesson: Option<String>,
    step: usize,
    reached: usize,
    #[serde(with = "fields::cells")]
    tried: Vec<Cell>,
    progress: Option<Variant>,
}

#[derive(Clone, Debug, Default)]
pub struct Learn {
    pub(super) page: Page,
    /// The variant that Progress shows. With none, that of the latest game.
    pub(super) charted: Option<Variant>,
}

impl Learn {
    pub fn update(&mut self, action: Action) -> Option<Request> {
        match (action, &mut self.page) {
            (Action::Reveal, Page::Lesson(open)) => open.reveal(),
            (Action::Practise, Page::Lesson(open)) => {
                let variant = open.lesson.variant;
                return Some(match open.lesson.practice {
                    Practice::Game(level) => new_game(variant, level, None),
                    Practice::GameWithHints(level) => new_game(variant, level, Some(true)),
                    Practice::Puzzles(theme) => puzzles(variant, theme),
                });
            }
            (Action::Reveal | Action::Practise, _) => {}
            (Action::Chart(variant), _) => {
                self.page = Page::Progress;
                self.charted = Some(variant);
            }
            (Action::Challenge(variant, level), _) => {
                return Some(new_game(variant, level, Some(false)));
            }
            (Action::Puzzles(variant, theme), _) => return Some(puzzles(variant, theme)),
        }
        None
    }
}

/// The person moves first.
fn new_game(variant: Variant, level: Level, hints: Option<bool>) -> Request {
    let side = variant.default_starter();
    let record = Record::new(Position::new(variant, side), Seats::against(level, side));
    Request::Play {
        record: Box::new(record),
        hints,
    }
}

fn puzzles(variant: Variant, theme: Theme) -> Request {
    let route = Route::Puzzles {
        topic: Some(theme.name().to_owned()),
        variant: Some(variant),
        difficulty: None,
    };
    Request::Address(route.to_string())
}

impl Screen for Learn {
    fn command(&mut self, command: Command, context: &mut Context) -> Option<Request> {
        if let Page::Lesson(open) = &mut self.page {
            open.command(command, context);
        }
        None
    }

    fn board_panel(&self, _: &Context) -> Option<BoardPanel> {
        match &self.page {
            Page::Lesson(open) => Some(open.panel()),
            _ => None,
        }
    }

    fn route(&self) -> Option<Route> {
        Some(match &self.page {
            Page::Lessons => Route::Lessons,
            Page::NoSuchLesson(name) => Route::Lesson(name.clone()),
            Page::Lesson(open) => Route::Lesson(open.lesson.name.clone()),
            Page::Progress => Route::Progress,
        })
    }

    fn open_route(&mut self, route: &Route, context: &mut Context) {
        self.page = match route {
            Route::Lesson(name) => match (Lesson::named(name), &self.page) {
                (Some(lesson), Page::Lesson(open)) if open.lesson.name == lesson.name => return,
                (Some(lesson), _) => {
                    lessons::see(&mut context.store, &lesson.name);
                    Page::Lesson(OpenLesson::new(lesson))
                }
                (None, _) => Page::NoSuchLesson(name.clone()),
            },
            Route::Progress => Page::Progress,
            _ => Page::Lessons,
        };
    }

    fn save_view(&self, _: &Context) -> Option<String> {
        let saved = match &self.page {
            Page::Lesson(open) => SavedView {
                lesson: Some(open.lesson.name.clone()),
                step: open.step,
                reached: open.reached,
                tried: open.tried.into_iter().collect(),
                progress: self.charted,
            },
            _ => SavedView {
                progress: self.charted,
                ..SavedView::default()
            },
        };
        Some(fields::write(&saved))
    }

    /// A new tab starts from the list, so that a link to a lesson opens its first step.
    fn load_view(&mut self, text: &str, is_own: bool, _: &mut Context) {
        let Some(saved) = fields::read::<SavedView>(text).filter(|_| is_own) else {
            return;
        };
        let tried = saved.tried.first().copied();
        let lesson = saved.lesson.as_deref().and_then(Lesson::named);
        let open = lesson.and_then(|it| OpenLesson::at(it, saved.step, saved.reached, tried));
        self.page = open.map_or(Page::Lessons, Page::Lesson);
        self.charted = saved.progress;
    }
}
