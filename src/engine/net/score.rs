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

/// A search's score in logits. One that saw the end of the game counts as the surest evaluation.
pub fn in_logits(score: i32) -> f32 {
    score.clamp(-SUREST, SUREST) as f32 / LOGIT as f32
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}
