//! Games: the list of games and studies, and the backup file.

mod backup;
mod deletion;
mod row;
mod screen;

pub use deletion::DeletionSheet;
pub use screen::GamesScreen;
