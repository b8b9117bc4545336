//! The units of the net's and the search's scores.

/// Score points to the logit.
pub const LOGIT: i32 = 400;
/// The largest static evaluation.
pub const SUREST: i32 = 12 * LOGIT;

/// The net's opinion of a move, in score points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Evaluation {
    /// For the side that makes the move.
    pub score: i32,
    /// How far a search is likely to move the score: small where all is quiet.
    pub spread: i32,
}
