//! Learn: lessons that are played, and the person's progress.

mod course;
mod progress;
mod reducer;
mod sitting;
mod view;

pub use course::{Answer, Course, Exercise, Lesson};
pub use progress::{Habit, ProgressView, RatingView};
pub use reducer::{Action, Learn};
pub use view::{Entry, LearnView, LessonView};
