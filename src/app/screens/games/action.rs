//! What a person can do in the list of games and studies.

use super::filter::Category;
use crate::app::store::{GameKey, StudyId};
use crate::rules::Variant;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// An unfinished game or one by link goes to Play, and any other to Analyse.
    Open(GameKey),
    OpenStudy(StudyId),
    Delete(GameKey),
    DeleteStudy(StudyId),
    /// Brings back what the row with this id held.
    Undelete(String),
    /// Asks whether to delete every game that the filter lets through.
    DeleteListed,
    /// Asks whether to delete every item that cannot be read.
    DiscardDamaged,
    /// Answers the question.
    Answer(bool),
    Variant(Option<Variant>),
    Category(Option<Category>),
    ShowMore,
    SaveBackup,
    /// The text of a backup file.
    Restore(String),
    /// The browser could not read the file that was chosen.
    FileUnreadable,
    DismissReport,
}
