//! From what a search saw to the chances of a win, a draw and a loss.
//!
//! The expected score is a rising curve of the search's lead alone, so the hints rank the moves as
//! the search does. The rest of the evidence only says how much of that score comes from draws, by
//! the model of Rao and Kupper (1967): `draw = drawishness × win × loss`. Both parts are linear in
//! a few terms, whose factors `lab calibrate fit` finds.

use super::net::sigmoid;
use crate::protocol::Chances;
use crate::rules::{BigRules, ByRules};

/// What an analysis knows of a move that it has not proven.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Evidence {
    /// The mover's lead, in logits.
    pub lead: f32,
    /// How far the net expects a search to move its value, in logits: small where all is quiet.
    pub spread: f32,
    /// The open cells after the move.
    pub open_cells: usize,
    /// False where that is proven.
    pub can_win: bool,
    pub can_lose: bool,
}

/// The factors of one rule set's terms.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ChanceModel {
    /// Of the expected score's logit: a constant, then the lead's near and far parts.
    pub score: [f32; 3],
    /// Of the drawishness's logarithm, or `None` where no game is drawn.
    pub draw: Option<[f32; 5]>,
}

/// As `lab calibrate fit` prints them.
static FITTED: ByRules<ChanceModel> = ByRules {
    nested: ChanceModel {
        score: [0.98, 2.7, 4.0],
        draw: None,
    },
    ultimate: ChanceModel {
        score: [0.0, 1.132, 0.981],
        draw: Some([4.152, -2.621, 2.395, -1.477, 1.006]),
    },
    ultimate_count: ChanceModel {
        score: [0.0, 2.0, 0.6],
        draw: Some([1.295, -2.472, 3.578, -0.569, 0.000]),
    },
};

/// The expected score of an estimate, in thousandths, keeps this far from a proof's.
const MARGIN: u16 = 10;

fn dot<const N: usize>(factors: [f32; N], terms: [f32; N]) -> f32 {
    factors.iter().zip(terms).map(|(a, b)| a * b).sum()
}

fn permille(fraction: f32) -> u16 {
    (fraction * 1000.0).round() as u16
}

impl ChanceModel {
    pub fn fitted(rules: BigRules) -> &'static Self {
        &FITTED[rules]
    }

    fn expected_score(&self, lead: f32) -> f32 {
        let terms = [1.0, lead.tanh(), lead - lead.tanh()];
        sigmoid(dot(self.score, terms))
    }

    /// What a hint shows for a search's `score`, in thousandths, if nothing is proven.
    #[cfg(feature = "lab")]
    pub fn shown(&self, score: i32) -> u16 {
        permille(self.expected_score(super::net::in_logits(score))).clamp(MARGIN, 1000 - MARGIN)
    }

    /// The chances of a win, a draw and a loss, before rounding.
    pub fn fractions(&self, evidence: &Evidence) -> [f32; 3] {
        let score = self.expected_score(evidence.lead);
        let Some(factors) = self.draw else {
            return [score, 0.0, 1.0 - score];
        };
        let terms = [
            1.0,
            evidence.spread.min(1.0),
            1.0 - evidence.open_cells as f32 / 81.0,
            evidence.lead.abs().tanh(),
            f32::from(!(evidence.can_win && evidence.can_lose)),
        ];
        // Half the draw is the smaller root of `2h = drawishness × (score - h) × (1 - score - h)`.
        let sum = 1.0 + 2.0 / dot(factors, terms).exp();
        let product = score * (1.0 - score);
        let half_draw = 2.0 * product / (sum + (sum * sum - 4.0 * product).sqrt());
        let left = |chance: f32, is_possible| f32::from(is_possible) * chance.max(f32::EPSILON);
        let chances = [
            left(score - half_draw, evidence.can_win),
            left(2.0 * half_draw, true),
            left(1.0 - score - half_draw, evidence.can_lose),
        ];
        chances.map(|chance| chance / chances.iter().sum::<f32>())
    }

    /// The chances as a hint gives them: 0 only where that is proven.
    pub fn chances(&self, evidence: &Evidence) -> Chances {
        let [win, draw, _] = self.fractions(evidence);
        let least = if evidence.can_lose { MARGIN } else { 501 };
        let most = if evidence.can_win { 1000 - MARGIN } else { 499 };
        let score = permille(win + draw / 2.0).max(least).min(most);
        let room = score.min(1000 - score);
        let half_draw = match self.draw {
            None => 0,
            Some(_) if evidence.can_win && evidence.can_lose => {
                permille(draw / 2.0).clamp(1, room - 1)
            }
            Some(_) => room,
        };
        Chances::around(score, half_draw)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_better_lead_never_scores_less_and_only_a_proof_gives_a_zero() {
        for &rules in BigRules::ALL {
            let halves: &[_] = if rules.has_draws() {
                &[(false, true), (true, false)]
            } else {
                &[]
            };
            for &(can_win, can_lose) in [(true, true)].iter().chain(halves) {
                for (spread, open_cells) in [(0.0, 80), (0.1, 50), (0.0, 5), (12.0, 30)] {
                    let mut before = 0;
                    for step in -1600..=1600 {
                        let lead = step as f32 / 100.0;
                        let evidence = Evidence {
                            lead,
                            spread,
                            open_cells,
                            can_win,
                            can_lose,
                        };
                        let chances = ChanceModel::fitted(rules).chances(&evidence);
                        let possible = (chances.can_win(), chances.can_draw(), chances.can_lose());
                        assert_eq!(
                            possible,
                            (can_win, rules.has_draws(), can_lose),
                            "{evidence:?}"
                        );
                        let score = chances.permille();
                        assert!((10..=990).contains(&score), "{evidence:?}");
                        assert!(score >= before || !(can_win && can_lose), "{evidence:?}");
                        before = score;
                    }
                }
            }
        }
    }
}
