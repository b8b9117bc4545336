//! Learn as it is to be drawn.

use super::{
    course::Lesson,
    progress::ProgressView,
    reducer::{Learn, Page},
};
use crate::app::common::{BoardPanel, Context};
use crate::app::store::{Subject, lessons};

#[derive(Clone, Debug, PartialEq)]
pub enum LearnView {
    Lessons {
        entries: Vec<Entry>,
        /// The address named a lesson that does not exist.
        is_link_broken: bool,
        /// Some of what has been finished could not be saved.
        warning: Option<String>,
    },
    Lesson(Box<LessonView>),
    Progress(ProgressView),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub lesson: &'static Lesson,
    pub is_done: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LessonView {
    pub lesson: &'static Lesson,
    /// From 0.
    pub step: usize,
    pub panel: BoardPanel,
    pub is_solved: bool,
    pub can_go_on: bool,
    /// The last step is solved.
    pub is_finished: bool,
}

impl Learn {
    pub fn view(&self, context: &Context) -> LearnView {
        let entry = |lesson: &'static Lesson| Entry {
            lesson,
            is_done: lessons::is_finished(&context.store, &lesson.name),
        };
        match &self.page {
            Page::Progress => LearnView::Progress(ProgressView::of(self.charted, context)),
            Page::Lesson(open) => LearnView::Lesson(Box::new(LessonView {
                lesson: open.lesson,
                step: open.step,
                panel: open.panel(),
                is_solved: open.is_solved(),
                can_go_on: open.can_go_on(),
                is_finished: open.is_finished(),
            })),
            Page::Lessons | Page::NoSuchLesson(_) => LearnView::Lessons {
                entries: Lesson::all().iter().map(entry).collect(),
                is_link_broken: matches!(self.page, Page::NoSuchLesson(_)),
                warning: context.store.warning(Subject::Progress),
            },
        }
    }
}
