//! What the encoder is told about a class of grid. Side 0 is the side to move.

use crate::engine::board::classes::{FIRST_UNDECIDED, GridClass, GridClasses, GridFacts, NEVER};
use crate::rules::Square;

const PER_SQUARE: usize = 7;
pub const FEATURES: usize = 9 * PER_SQUARE + 29;

/// How a grid tends to go if it is played out by itself. Pairs are indexed by side.
#[derive(Clone, Copy, Debug, Default)]
struct Prospects {
    /// The chance of winning it when marks fall at random.
    odds: [f32; 2],
    /// Side 0's result (1, 0 or -1) under best alternating play, by who begins.
    duel: [i8; 2],
}

impl Prospects {
    fn edge(&self) -> f32 {
        self.odds[0] - self.odds[1]
    }
}

#[derive(Debug)]
pub struct Features {
    classes: &'static GridClasses,
    prospects: Vec<Prospects>,
}

impl Features {
    pub fn new(classes: &'static GridClasses) -> Self {
        let prospects = prospects(classes);
        Self { classes, prospects }
    }

    /// [`FEATURES`] numbers.
    pub fn of(&self, class: GridClass) -> Vec<f32> {
        let Self { classes, prospects } = self;
        let grid = &classes[class];
        let now = prospects[usize::from(class)];
        let flag = |holds: bool| f32::from(u8::from(holds));
        let mut all = Vec::with_capacity(FEATURES);
        for square in Square::ALL {
            if grid.next[0][square.index()] == u16::MAX || grid.longest == 0 {
                all.extend([0.0; PER_SQUARE]);
                continue;
            }
            all.push(1.0);
            for (side, sign) in [(0, 2.0), (1, -2.0)] {
                let next = grid.next[side][square.index()];
                all.push(flag(grid.takes[side].contains(square)));
                all.push(flag(
                    classes[next].takes[side].len() > grid.takes[side].len(),
                ));
                all.push(sign * (prospects[usize::from(next)].edge() - now.edge()));
            }
        }
        for side in 0..2 {
            all.push(now.odds[side]);
            all.extend([0, 1, 2, NEVER].map(|marks| flag(grid.marks_to_win[side] == marks)));
            all.extend([1, -1].map(|result| flag(now.duel[side] == result)));
            all.push(flag(grid.takes[side].len() > 1));
        }
        all.extend((0..10).map(|plies| flag(grid.longest == plies)));
        all.extend([1, 2].map(|plies| flag(grid.shortest == plies)));
        all.push(flag(grid.longest % 2 == 1));
        all
    }
}

fn prospects(classes: &GridClasses) -> Vec<Prospects> {
    let decided = |odds, result| Prospects {
        odds,
        duel: [result; 2],
    };
    let mut all = vec![
        decided([1.0, 0.0], 1),
        decided([0.0, 1.0], -1),
        decided([0.0; 2], 0),
    ];
    for grid in &classes.grids[usize::from(FIRST_UNDECIDED)..] {
        all.push(looking_ahead(grid, &all));
    }
    all
}

fn looking_ahead(grid: &GridFacts, known: &[Prospects]) -> Prospects {
    let after = |side| grid.after(side).map(|class| known[usize::from(class)]);
    let mean = |side: usize, winner: usize| {
        after(side).map(|next| next.odds[winner]).sum::<f32>() / grid.tries[side].len() as f32
    };
    Prospects {
        odds: [0, 1].map(|winner| (mean(0, winner) + mean(1, winner)) / 2.0),
        duel: [
            after(0).map(|next| next.duel[1]).max(),
            after(1).map(|next| next.duel[0]).min(),
        ]
        .map(Option::unwrap_or_default),
    }
}
