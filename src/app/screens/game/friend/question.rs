//! What the person is asked under the board.

use crate::app::store::Record;

/// What cannot be taken back is asked first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    Resign,
    OfferDraw,
    /// Whether the person made, elsewhere, what this record has for their side.
    WasItYou(Box<Record>),
}
