//! Learn as it is to be drawn.

use super::{
    course::{Course, Lesson},
    progress::ProgressView,
    reducer::{Learn, Screen, Shelf},
    sitting::Sitting,
};
use crate::app::common::{Context, Request, Scene};
use crate::app::store::lessons;

#[derive(Clone, Debug)]
pub enum LearnView<'a> {
    Loading,
    Failed,
    Lessons {
        entries: Vec<Entry<'a>>,
        /// The address named a lesson that does not exist.
        is_astray: bool,
    },
    Lesson(Box<LessonView<'a>>),
    Progress(ProgressView),
}

#[derive(Clone, Copy, Debug)]
pub struct Entry<'a> {
    pub lesson: &'a Lesson,
    pub is_done: bool,
}

#[derive(Clone, Debug)]
pub struct LessonView<'a> {
    pub lesson: &'a Lesson,
    /// From 0.
    pub step: usize,
    pub scene: Scene,
    pub is_solved: bool,
    pub can_go_on: bool,
    /// Once the last step is solved: the label and work of the button that leads to practice.
    pub practice: Option<(&'static str, Request)>,
    /// The lesson after this one.
    pub next: Option<&'a Lesson>,
}

impl Learn {
    pub fn view(&self, context: &Context) -> LearnView<'_> {
        let (course, sitting) = match (&self.screen, &self.shelf) {
            (Screen::Progress(variant), _) => {
                return LearnView::Progress(ProgressView::of(*variant, context));
            }
            (_, Shelf::Unasked | Shelf::Loading) => return LearnView::Loading,
            (_, Shelf::Failed) => return LearnView::Failed,
            (Screen::Lessons, Shelf::Loaded(course)) => (course, None),
            (Screen::Lesson(sitting), Shelf::Loaded(course)) => (course, Some(sitting)),
        };
        if let Some(view) = sitting.and_then(|it| LessonView::of(it, course)) {
            return LearnView::Lesson(Box::new(view));
        }
        let entries = course.lessons.iter().map(|lesson| Entry {
            lesson,
            is_done: lessons::is_finished(&context.store, lesson.name()),
        });
        LearnView::Lessons {
            entries: entries.collect(),
            is_astray: sitting.is_some(),
        }
    }
}

impl<'a> LessonView<'a> {
    fn of(sitting: &Sitting, course: &'a Course) -> Option<Self> {
        let place = course.find(&sitting.name)?;
        let lesson = &course.lessons[place];
        let exercise = lesson.exercises.get(sitting.step)?;
        let is_solved = sitting.is_solved(exercise);
        let is_over = is_solved && sitting.step + 1 == lesson.exercises.len();
        let practice = || match lesson.practice.parse() {
            Ok(variant) => ("Play a game", Request::Switch(variant)),
            Err(_) => {
                let address = ["#puzzles=", lesson.name()].concat();
                ("Try puzzles", Request::Address(address))
            }
        };
        Some(Self {
            lesson,
            step: sitting.step,
            scene: sitting.scene(exercise),
            is_solved,
            can_go_on: sitting.can_go_on(lesson),
            practice: is_over.then(practice),
            next: course.lessons.get(place + 1),
        })
    }
}
