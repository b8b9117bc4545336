//! Turning games into positions with the outputs that the net should give.

use super::games::Replay;
use crate::engine::board::classes::{FIRST_UNDECIDED, GridClass};
use crate::engine::board::node::MoveGen;
use crate::engine::net::{LOGIT, sigmoid, target};
use crate::engine::search::DECISIVE;
use crate::rules::Square;
use crate::rules::Symmetry;

/// A position as the side to move sees it.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub classes: [GridClass; 9],
    pub target: Option<Square>,
    /// The expected score, from 0 to 1.
    pub value: f32,
}

/// A position's value blends its own search score with the next position's
/// value, by `lookahead`, so that results flow back towards the opening.
pub fn label(movegen: &MoveGen, replay: &Replay, lookahead: f32, samples: &mut Vec<Sample>) {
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
        let node = movegen.node(board, board.turn);
        // The search never asks the net about a win in one.
        if !movegen.wins_at_once(&node.frame) {
            samples.push(Sample {
                classes: node.classes,
                target: target(movegen, &node.frame),
                value,
            });
        }
    }
}

/// Turns and mirrors samples, which makes eight of each.
pub struct Turner {
    symmetry: Symmetry,
    classes: Vec<GridClass>,
}

impl Turner {
    pub fn new(movegen: &MoveGen, symmetry: Symmetry) -> Self {
        let undecided = movegen.classes.grids[usize::from(FIRST_UNDECIDED)..].iter();
        let turned = undecided.map(|grid| {
            movegen
                .classes
                .of_pattern(grid.pattern.map(|marks| symmetry.squares(marks)))
        });
        Self {
            symmetry,
            classes: (0..FIRST_UNDECIDED).chain(turned).collect(),
        }
    }

    pub fn turn(&self, sample: &Sample) -> Sample {
        let mut turned = Sample {
            target: sample.target.map(|grid| self.symmetry.square(grid)),
            ..*sample
        };
        for grid in Square::ALL {
            turned.classes[self.symmetry.square(grid).index()] =
                self.classes[usize::from(sample.classes[grid.index()])];
        }
        turned
    }
}
