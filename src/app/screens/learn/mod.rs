//! Learn: lessons that are played, and the person's progress.

mod course;
mod open_lesson;
mod progress;
mod reducer;
mod view;

pub use course::{Answer, Exercise, Lesson, Part, Practice};
pub use progress::{Habit, ProgressView, RatingView};
pub use reducer::{Action, Learn};
pub use view::{Entry, LearnView, LessonView};
