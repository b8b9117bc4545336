//! Making the shown percentage mean what it says.

use super::games;
use crate::engine::net::calibration::{Curve, KNOTS};
use crate::engine::net::weights::CALIBRATION;
use crate::engine::node::Tree;
use crate::engine::search::DECISIVE;
use crate::lab::{load_weights, parse_rules, save_weights};
use crate::rules::BigRules;
use anyhow::Result;
use std::{collections::HashSet, path::PathBuf};

/// Nearer the end than this, hints are proofs and no percentage is shown.
const FEWEST_OPEN_CELLS: usize = 26;

#[derive(clap::Args)]
pub struct Calibrate {
    #[arg(long, value_parser = parse_rules)]
    pub variant: BigRules,
    /// Self-play games of this net that it was not trained on
    pub games: PathBuf,
    /// The net [default: the built-in one]
    #[arg(long)]
    pub net: Option<PathBuf>,
    /// Fit the percentages to these games, and write the net here
    #[arg(long)]
    pub out: Option<PathBuf>,
}

impl Calibrate {
    pub fn run(&self) -> Result<()> {
        let mut weights = load_weights(self.variant, self.net.as_deref())?;
        let (tree, mut seen, mut outcomes) = (Tree::new(self.variant), HashSet::new(), Vec::new());
        games::for_each(self.variant, &self.games, |replay| {
            for (board, turn) in replay
                .turns
                .iter()
                .rev()
                .take_while(|(_, turn)| !turn.at_random)
            {
                let estimated =
                    i32::from(turn.score).abs() < DECISIVE && board.open.len() >= FEWEST_OPEN_CELLS;
                // Short openings recur and lead to the same game, which is no new evidence.
                if estimated && seen.insert(tree.identity(board)) {
                    outcomes.push((i32::from(turn.score), replay.result_for(board.turn)));
                }
            }
        })?;
        if let Some(out) = &self.out {
            weights.0[CALIBRATION.range()].copy_from_slice(&fit(&outcomes).0);
            save_weights(&weights, out)?;
        }
        let mut tenths = [(0.0, 0.0, 0.0); 10];
        for &(score, result) in &outcomes {
            let shown = weights.curve().expected_score(score).clamp(0.01, 0.99);
            let (count, promised, scored) = &mut tenths[(shown * 10.0) as usize];
            (*count, *promised, *scored) = (
                *count + 1.0,
                *promised + f64::from(shown),
                *scored + f64::from(result),
            );
        }
        say!("positions  shown  scored   gap");
        for (count, promised, scored) in tenths.into_iter().filter(|tenth| tenth.0 > 0.0) {
            let (shown, scored) = (100.0 * promised / count, 100.0 * scored / count);
            say!("{count:9} {shown:6.1} {scored:7.1} {:+5.1}", scored - shown);
        }
        Ok(())
    }
}

/// Logistic regression, a knot at a time. A better score never gets a lower percentage.
fn fit(outcomes: &[(i32, f32)]) -> Curve {
    const SWEEPS: usize = 20;
    // Keeps a knot with few games near its search score.
    const CAUTION: f32 = 3.0;
    let mut curve = Curve(KNOTS);
    for knot in (0..SWEEPS).flat_map(|_| 0..KNOTS.len()) {
        let alone = Curve(std::array::from_fn(|other| {
            f32::from(u8::from(other == knot))
        }));
        let (mut slope, mut bend) = (CAUTION * (KNOTS[knot] - curve.0[knot]), CAUTION);
        for &(score, result) in outcomes {
            let (pull, expected) = (alone.logit(score), curve.expected_score(score));
            slope += (result - expected) * pull;
            bend += expected * (1.0 - expected) * pull * pull;
        }
        let floor = knot
            .checked_sub(1)
            .map_or(f32::MIN, |below| curve.0[below] + 0.02);
        let ceiling = curve.0.get(knot + 1).map_or(f32::MAX, |above| above - 0.02);
        curve.0[knot] = (curve.0[knot] + (slope / bend).clamp(-1.0, 1.0))
            .min(ceiling)
            .max(floor);
    }
    curve
}
