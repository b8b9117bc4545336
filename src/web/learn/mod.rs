//! Learn: the list of lessons, a lesson's board, and progress.

mod chart;
mod lesson;
mod progress;
mod view;

pub use view::view;
