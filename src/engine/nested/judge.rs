//! What can be said of a position without a search: a bound's verdict, or else the net's score.

use super::algebra::Side;
use super::features::features;
use super::forms::Forms;
use super::hold::Hopeful;
use super::net::{LOGIT, OrderingNet};
use super::position::FormPosition;
use super::race;
use super::sums::Sums;
use std::sync::Arc;

/// For the player to move. [`WON`] and [`LOST`] are proofs, and all between is the net's opinion.
pub type Score = i16;
pub const WON: Score = 2047;
pub const LOST: Score = -WON;

#[inline]
pub fn is_proof(score: Score) -> bool {
    score.abs() == WON
}

pub fn in_logits(score: Score) -> f32 {
    f32::from(score) / f32::from(LOGIT)
}

#[inline]
fn proof(winner: Side) -> Score {
    if winner == Side::Left { WON } else { LOST }
}

pub struct Judge {
    pub forms: &'static Forms,
    pub sums: Sums,
    pub net: Arc<OrderingNet>,
}

impl Judge {
    pub fn new(net: Arc<OrderingNet>, sum_bytes: usize) -> Self {
        let forms = Forms::get();
        Self {
            forms,
            sums: Sums::new(&forms.summands, sum_bytes),
            net,
        }
    }

    /// The proofs that cost less than a look in the table.
    #[inline]
    pub fn evident(&self, position: &FormPosition) -> Option<Score> {
        if position.wins_at_once() {
            Some(WON)
        } else {
            race::winner(self.forms, position).map(proof)
        }
    }

    /// The net's opinion of a position that is not [`Judge::evident`].
    pub fn estimate(&mut self, position: &FormPosition) -> Score {
        let features = features(self.forms, &mut self.sums, position);
        self.net
            .score(&position.grids, &features)
            .clamp(LOST + 1, WON - 1)
    }

    /// Turns a `score` into a proof, if Hold or Target bears it out. They cost several sums, so
    /// they are tried only for the side that seems to win.
    pub fn confirm(&mut self, position: &FormPosition, score: Score) -> Score {
        let favourite = if score > 0 { Side::Left } else { Side::Right };
        let plan = Hopeful::new(self.forms, position, favourite).winning_plan(&mut self.sums);
        plan.map_or(score, |_| proof(favourite))
    }
}
