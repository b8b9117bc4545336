//! How well one side played, from 0 to 100.
//!
//! Losses are measured in log-odds. In points, whoever is far behind has little left to lose, and
//! would seem to play perfectly; in log-odds, going from 10% to 5% is as bad as from 50% to 32%.

use crate::coach::{Assessment, Judgement};
use crate::protocol::Verdict;

/// A move that gives up this much scores half. At even chances it is about 7 points.
const HALF_MARKS: f64 = 0.3;
/// A position counts in full once an average move would give up this much.
const FULL_STAKE: f64 = 1.0;
/// What holding out longest counts for in a lost position: little, unless nothing else was at stake.
const RESISTANCE_WEIGHT: f64 = 0.02;

/// One move's part of the mean.
struct Mark {
    /// From 0 to 1.
    score: f64,
    weight: f64,
}

/// A side that could get nothing wrong has 100.
pub(super) fn of(moves: &[Assessment]) -> u8 {
    let marks: Vec<_> = moves.iter().filter_map(mark).collect();
    let weight: f64 = marks.iter().map(|it| it.weight).sum();
    let total: f64 = marks.iter().map(|it| it.weight * it.score).sum();
    if weight > 0.0 {
        (100.0 * total / weight).round() as u8
    } else {
        100
    }
}

/// `None` where there was no choice, or no telling which choice was best.
fn mark(assessment: &Assessment) -> Option<Mark> {
    assessment.rival?;
    let Some(average) = assessment.average else {
        return first_scale_mark(assessment);
    };
    if let Verdict::Loss { exact, .. } = assessment.value() {
        let held_out = assessment.judgement() == Judgement::Best;
        return exact.then_some(Mark {
            score: f64::from(held_out),
            weight: RESISTANCE_WEIGHT,
        });
    }
    let best = log_odds(assessment.best().verdict.permille());
    let loss = best - log_odds(assessment.played().verdict.permille());
    Some(Mark {
        score: 1.0 / (1.0 + (loss / HALF_MARKS).powi(2)),
        weight: (best - log_odds(average)).clamp(0.0, FULL_STAKE),
    })
}

/// The first stored form does not say what was at stake, so its reviews keep the scale that they had.
fn first_scale_mark(assessment: &Assessment) -> Option<Mark> {
    let points_beyond_three = f64::from(assessment.cost().saturating_sub(30)) / 10.0;
    let is_lost = matches!(assessment.value(), Verdict::Loss { .. });
    (!is_lost).then(|| Mark {
        score: 1.0 / (1.0 + (points_beyond_three / 12.0).powi(2)),
        weight: 1.0,
    })
}

/// A proof counts as half a point from certainty, a step beyond any estimate.
fn log_odds(permille: u16) -> f64 {
    let share = f64::from(permille.clamp(5, 995)) / 1000.0;
    (share / (1.0 - share)).ln()
}
