//! Making the shown percentage mean what it says.

use super::games;
use crate::engine::net::weights::CALIBRATION;
use crate::engine::net::{calibrated, sigmoid};
use crate::engine::search::DECISIVE;
use crate::lab::{load_weights, parse_rules, save_weights};
use crate::rules::BigRules;
use anyhow::Result;
use std::path::PathBuf;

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
        let mut outcomes = Vec::new();
        games::for_each(self.variant, &self.games, |replay| {
            for (board, turn) in replay
                .turns
                .iter()
                .rev()
                .take_while(|(_, turn)| !turn.at_random)
            {
                if i32::from(turn.score).abs() < DECISIVE && board.open.len() >= FEWEST_OPEN_CELLS {
                    outcomes.push((i32::from(turn.score), replay.result_for(board.turn)));
                }
            }
        })?;
        if let Some(out) = &self.out {
            weights.0[CALIBRATION.range()].copy_from_slice(&fit(&outcomes));
            save_weights(&weights, out)?;
        }
        let mut tenths = [(0.0, 0.0, 0.0); 10];
        for &(score, result) in &outcomes {
            let shown = sigmoid(calibrated(
                [weights[CALIBRATION][0], weights[CALIBRATION][1]],
                score,
            ))
            .clamp(0.01, 0.99);
            let (count, promised, scored) = &mut tenths[(shown * 10.0) as usize];
            (*count, *promised, *scored) = (
                *count + 1.0,
                *promised + f64::from(shown),
                *scored + f64::from(result),
            );
        }
        println!("positions  shown  scored   gap");
        for (count, promised, scored) in tenths.into_iter().filter(|tenth| tenth.0 > 0.0) {
            let (shown, scored) = (100.0 * promised / count, 100.0 * scored / count);
            println!("{count:9} {shown:6.1} {scored:7.1} {:+5.1}", scored - shown);
        }
        Ok(())
    }
}

/// Logistic regression by Newton's method.
fn fit(outcomes: &[(i32, f32)]) -> [f32; 2] {
    let mut terms = [0.5, 0.0];
    for _ in 0..12 {
        let (mut slope, [mut aa, mut ab, mut bb]) = ([0.0f64; 2], [1.0f64, 0.0, 1.0]);
        for &(score, result) in outcomes {
            let [a, b] = [[1.0, 0.0], [0.0, 1.0]].map(|term| f64::from(calibrated(term, score)));
            let expected = f64::from(sigmoid(calibrated(terms, score)));
            let (miss, spread) = (f64::from(result) - expected, expected * (1.0 - expected));
            slope = [slope[0] + miss * a, slope[1] + miss * b];
            (aa, ab, bb) = (
                aa + spread * a * a,
                ab + spread * a * b,
                bb + spread * b * b,
            );
        }
        let determinant = aa * bb - ab * ab;
        terms[0] += ((bb * slope[0] - ab * slope[1]) / determinant) as f32;
        terms[1] += ((aa * slope[1] - ab * slope[0]) / determinant) as f32;
    }
    terms
}
