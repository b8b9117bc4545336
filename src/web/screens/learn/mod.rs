//! Learn: the list of lessons, a lesson's board, and progress.

mod chart;
mod lesson;
mod list;
mod progress;
mod screen;

pub use screen::LearnScreen;
