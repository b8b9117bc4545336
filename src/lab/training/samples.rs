//! Turning games into positions with the outputs that the net should give.

use super::games::Replay;
use crate::engine::kinds::{FIRST_UNDECIDED, Kind};
use crate::engine::net::{LOGIT, calibration::sigmoid, target};
use crate::engine::node::Tree;
use crate::engine::search::DECISIVE;
use crate::engine::symmetry::Symmetry;
use crate::rules::Square;

/// A position as the side to move sees it.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub kinds: [Kind; 9],
    pub target: Option<Square>,
    /// The expected score, from 0 to 1.
    pub value: f32,
}

/// A position's value blends its own search score with the next position's
/// value, by `lookahead`, so that results flow back towards the opening.
pub fn label(tree: &Tree, replay: &Replay, lookahead: f32, samples: &mut Vec<Sample>) {
    let Some((last, _)) = replay.turns.last() else {
        return;
    };
    let mut value = 1.0 - replay.result_for(last.turn);
    for (board, turn) in replay.turns.iter().rev() {
        let score = i32::from(turn.score);
        let own = sigmoid(score as f32 / LOGIT as f32);
        value = if score.abs() > DECISIVE || turn.at_random {
            own
        } else {
            own + lookahead * (1.0 - value - own)
        };
        let node = tree.node(board, board.turn);
        // The search never asks the net about a win in one.
        if !tree.wins_at_once(&node.frame) {
            samples.push(Sample {
                kinds: node.kinds,
                target: target(tree, &node.frame),
                value,
            });
        }
    }
}

/// Turns and mirrors samples, which makes eight of each.
pub struct Turner {
    symmetry: Symmetry,
    kinds: Vec<Kind>,
}

impl Turner {
    pub fn new(tree: &Tree, symmetry: Symmetry) -> Self {
        let undecided = tree.kinds.grids[usize::from(FIRST_UNDECIDED)..].iter();
        let turned = undecided.map(|grid| {
            tree.kinds
                .of_pattern(grid.pattern.map(|marks| symmetry.squares(marks)))
        });
        Self {
            symmetry,
            kinds: (0..FIRST_UNDECIDED).chain(turned).collect(),
        }
    }

    pub fn turn(&self, sample: &Sample) -> Sample {
        let mut turned = Sample {
            target: sample.target.map(|grid| self.symmetry.square(grid)),
            ..*sample
        };
        for grid in Square::ALL {
            turned.kinds[self.symmetry.square(grid).index()] =
                self.kinds[usize::from(sample.kinds[grid.index()])];
        }
        turned
    }
}
