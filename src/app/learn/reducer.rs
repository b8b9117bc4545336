//! Learn's state, and all that changes it.

use super::{
    course::{Course, Lesson},
    sitting::Sitting,
};
use crate::app::common::{Command, Context, Effect, Place, Request};
use crate::app::store::{Fields, Record, Seats, lessons};
use crate::protocol::Level;
use crate::rules::{Position, Variant};

const FILE: &str = "lessons.tsv";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Points out a right move.
    Reveal,
    /// Asks for the lessons again, after they failed to load.
    Retry,
    /// Shows the progress in this variant.
    Chart(Variant),
    /// Starts a game that will be rated.
    Challenge(Variant, Level),
}

#[derive(Clone, Debug, Default)]
pub(super) enum Shelf {
    #[default]
    Unasked,
    Loading,
    Failed,
    Loaded(Course),
}

#[derive(Clone, Debug, Default)]
pub(super) enum Screen {
    #[default]
    Lessons,
    Lesson(Sitting),
    /// With no variant, that of the latest game.
    Progress(Option<Variant>),
}

#[derive(Clone, Debug, Default)]
pub struct Learn {
    pub(super) shelf: Shelf,
    pub(super) screen: Screen,
}

impl Learn {
    pub fn update(&mut self, action: Action, context: &mut Context) -> Option<Request> {
        match action {
            Action::Reveal => self.sitting()?.0.reveal(),
            Action::Retry => self.enter(context),
            Action::Chart(variant) => self.screen = Screen::Progress(Some(variant)),
            Action::Challenge(variant, level) => {
                let side = variant.default_starter();
                let record = Record::new(Position::new(variant, side), Seats::against(level, side));
                let (record, hints) = (Box::new(record), Some(false));
                return Some(Request::Play { record, hints });
            }
        }
        None
    }

    fn sitting(&mut self) -> Option<(&mut Sitting, &Lesson)> {
        let (Screen::Lesson(sitting), Shelf::Loaded(course)) = (&mut self.screen, &self.shelf)
        else {
            return None;
        };
        let lesson = &course.lessons[course.find(&sitting.name)?];
        Some((sitting, lesson))
    }

    /// Once both a lesson's name and the lessons are here.
    fn begin(&mut self, context: &mut Context) {
        if let Some((sitting, lesson)) = self.sitting() {
            sitting.fit(lesson);
            lessons::see(&mut context.store, lesson.name());
        }
    }
}

impl Place for Learn {
    fn command(&mut self, command: Command, context: &mut Context) -> Option<Request> {
        let (sitting, lesson) = self.sitting()?;
        sitting.command(command, lesson, context);
        None
    }

    fn fetched(&mut self, name: &str, text: Option<&str>, context: &mut Context) {
        if name == FILE {
            self.shelf = text
                .and_then(Course::read)
                .map_or(Shelf::Failed, Shelf::Loaded);
            self.begin(context);
        }
    }

    fn address(&self) -> Option<String> {
        match &self.screen {
            Screen::Lessons => None,
            Screen::Lesson(sitting) => Some(["learn=", &sitting.name].concat()),
            Screen::Progress(_) => Some("progress".to_owned()),
        }
    }

    fn open_address(&mut self, fragment: &str, context: &mut Context) -> bool {
        // Chat programs add tracking parameters.
        let fragment = fragment.split(['&', '?']).next().unwrap_or("");
        let fragment = fragment.to_ascii_lowercase();
        if self.address().as_ref() != Some(&fragment) {
            self.screen = match (&*fragment, fragment.strip_prefix("learn=")) {
                ("learn" | "learn=", _) => Screen::Lessons,
                ("progress", _) => Screen::Progress(None),
                (_, Some(name)) => Screen::Lesson(Sitting::of(name)),
                _ => return false,
            };
        }
        self.begin(context);
        true
    }

    fn enter(&mut self, context: &mut Context) {
        if matches!(self.shelf, Shelf::Unasked | Shelf::Failed) {
            self.shelf = Shelf::Loading;
            context.effects.push(Effect::Fetch(FILE));
        }
    }

    fn remember(&self, _: &Context) -> Option<String> {
        let mut fields = Fields::default();
        match &self.screen {
            Screen::Lessons | Screen::Progress(None) => return Some(String::new()),
            Screen::Progress(Some(variant)) => fields.add("progress", variant),
            Screen::Lesson(sitting) => fields
                .add("lesson", &sitting.name)
                .add("step", &sitting.step)
                .add("reached", &sitting.reached)
                .add_cells("tried", sitting.tried.as_slice()),
        };
        Some(fields.0)
    }

    /// A new tab starts from the list, so that a link to a lesson opens its first step.
    fn recall(&mut self, text: &str, is_own: bool, _: &mut Context) {
        let fields = Fields(if is_own { text } else { "" });
        let number = |name| fields.number(name).unwrap_or(0) as usize;
        if let Some(name) = fields.get("lesson") {
            let mut sitting = Sitting::of(name);
            (sitting.step, sitting.reached) = (number("step"), number("reached"));
            sitting.tried = fields.cells("tried").and_then(|mut it| it.pop());
            self.screen = Screen::Lesson(sitting);
        } else if let Some(variant) = fields.get("progress") {
            self.screen = Screen::Progress(variant.parse().ok());
        }
    }
}
