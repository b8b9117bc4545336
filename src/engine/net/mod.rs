//! The static evaluation, an efficiently updatable neural net (NNUE): an accumulator of rows chosen
//! by the grids' classes, and a small head.

mod encoder;
pub mod features;
mod kernel;
mod rows;
mod score;
pub mod shape;
#[cfg(all(test, feature = "lab"))]
mod tests;
pub mod weights;

pub use kernel::Row;
pub use score::{Evaluation, LOGIT, SUREST, in_logits, sigmoid};

use crate::engine::board::classes::GridClass;
use crate::engine::board::node::{Child, Frame, MoveGen, Node, Side};
use crate::rules::{BigRules, Square, SquareSet};
use encoder::Encoder;
use kernel::{HEAD_UNIT, Head, PRODUCT_UNIT, Terms};
use rows::{RowId, Rows};
use shape::{HIDDEN, OUTPUTS};
use std::{array::from_fn, sync::Arc};
use weights::{HEAD, HEAD_BIAS, OUTPUT, OUTPUT_BIAS, PROJECTION_BIAS, Weights};

/// What threads share.
#[derive(Debug)]
struct Model {
    encoder: Encoder,
    bias: Row,
    head: Head,
}

impl Model {
    fn new(movegen: &MoveGen, weights: &Weights) -> Self {
        let scaled = |block, place: usize, unit: i32| {
            let weight: f32 = weights[block][place];
            (weight * unit as f32).round() as i32
        };
        let pair_weight = |pair: usize, i: usize| {
            scaled(HEAD, (2 * pair + i % 2) * HIDDEN + i / 2, HEAD_UNIT) as i16
        };
        let output_weight = |output, i| scaled(OUTPUT, i * OUTPUTS + output, LOGIT) as i16;
        Self {
            encoder: Encoder::new(movegen.classes, weights),
            bias: encoder::quantised(&weights[PROJECTION_BIAS]),
            head: Head {
                pairs: from_fn(|pair| from_fn(|i| pair_weight(pair, i))),
                bias: from_fn(|i| scaled(HEAD_BIAS, i, HEAD_UNIT * PRODUCT_UNIT)),
                outputs: from_fn(|output| from_fn(|i| output_weight(output, i))),
                output_bias: from_fn(|i| scaled(OUTPUT_BIAS, i, LOGIT * PRODUCT_UNIT)),
            },
        }
    }
}

/// A move as the accumulator sees it: one grid changes its class.
#[derive(Clone, Copy, Debug, Default)]
pub struct Change {
    slot: u8,
    classes: [GridClass; 2],
}

impl Change {
    #[inline]
    pub fn new(node: &Node, child: &Child) -> Self {
        Self {
            slot: child.grid.index() as u8,
            classes: [node.class(child.grid), child.class],
        }
    }
}

/// One thread's use of a net.
#[derive(Debug)]
pub struct Net {
    pub movegen: MoveGen,
    model: Arc<Model>,
    rows: Rows,
}

/// The same net for another thread: the weights are shared, and the cache of rows starts empty.
impl Clone for Net {
    fn clone(&self) -> Self {
        Self {
            movegen: self.movegen,
            model: Arc::clone(&self.model),
            rows: Rows::new(self.movegen.classes.grids.len(), rows::MOST_BYTES),
        }
    }
}

impl Net {
    pub fn new(rules: BigRules, weights: &Weights) -> Self {
        let movegen = MoveGen::new(rules);
        Self {
            movegen,
            model: Arc::new(Model::new(&movegen, weights)),
            rows: Rows::new(movegen.classes.grids.len(), rows::MOST_BYTES),
        }
    }

    /// Becomes `next`, and gives back the net that it was. The memory for rows stays, since
    /// freeing it and taking it again would leave holes in the worker's.
    pub fn replace(&mut self, mut next: Self) -> Self {
        next.rows.swap_memory(&mut self.rows);
        std::mem::replace(self, next)
    }

    /// The net always takes the first side for the one to move.
    #[inline(always)]
    fn seen_by(&self, side: Side, class: GridClass) -> GridClass {
        match side {
            Side::First => class,
            Side::Second => self.movegen.classes[class].mirror,
        }
    }

    #[inline(always)]
    fn row(&mut self, slot: usize, class: GridClass, side: Side) -> RowId {
        let seen = self.seen_by(side, class);
        self.rows.find(&self.model.encoder, slot, seen)
    }

    /// The sum of the nine grids' rows, as `side` would see them on its turn.
    pub fn accumulator(&mut self, node: &Node, side: Side) -> Row {
        self.rows.make_room();
        let mut sum = self.model.bias;
        for (slot, &class) in node.classes.iter().enumerate() {
            let id = self.row(slot, class, side);
            sum.add(&self.rows[id]);
        }
        sum
    }

    /// Makes `after` the accumulator of `side` once `change` is made to `before`.
    #[inline(always)]
    pub fn update(&mut self, after: &mut Row, before: &Row, change: Change, side: Side) {
        self.rows.make_room();
        let [removed, added] = self.changed_rows(change, side);
        after.set(before, &self.rows[removed], &self.rows[added]);
    }

    #[inline(always)]
    fn changed_rows(&mut self, Change { slot, classes }: Change, side: Side) -> [RowId; 2] {
        [
            self.row(slot.into(), classes[0], side),
            self.row(slot.into(), classes[1], side),
        ]
    }

    #[inline(always)]
    fn target_row(&mut self, frame: &Frame, class_at: impl Fn(Square) -> GridClass) -> RowId {
        match target(&self.movegen, frame) {
            Some(grid) => self.row(9 + grid.index(), class_at(grid), frame.mover()),
            None => RowId::ZERO,
        }
    }

    /// Starts to fetch the rows that the moves on `squares` of `grid` will need.
    #[inline(always)]
    pub fn prefetch(&self, node: &Node, grid: Square, squares: SquareSet) {
        let next = &self.movegen.classes[node.class(grid)].next[node.frame.turn()];
        for square in squares.iter() {
            let seen = self.seen_by(node.frame.mover().other(), next[square.index()]);
            self.rows.prefetch(grid.index(), seen);
        }
    }

    /// How good the move to `child` is. `accumulator` is `node` as the other side sees it.
    #[inline(always)]
    pub fn evaluate_move(&mut self, accumulator: &Row, node: &Node, child: &Child) -> Evaluation {
        self.rows.make_room();
        let [removed, added] = self.changed_rows(Change::new(node, child), child.frame.mover());
        let target = self.target_row(&child.frame, |grid| node.class_after(child, grid));
        let rows = &self.rows;
        self.read([accumulator, &rows[removed], &rows[added], &rows[target]])
    }

    /// How good the move that led to `node` was, worked out from nothing.
    pub fn evaluate(&mut self, node: &Node) -> Evaluation {
        let accumulator = self.accumulator(node, node.frame.mover());
        let target = self.target_row(&node.frame, |grid| node.class(grid));
        self.read([&accumulator, &Row::ZERO, &Row::ZERO, &self.rows[target]])
    }

    #[inline(always)]
    fn read(&self, terms: Terms) -> Evaluation {
        let [value, spread] = kernel::evaluate(terms, &self.model.head);
        Evaluation {
            score: -value.clamp(-SUREST, SUREST),
            spread: spread.max(0),
        }
    }

    /// Whether this processor's kernel and the plain one agree on `node`.
    #[cfg(any(feature = "lab", feature = "worker"))]
    pub fn kernels_agree(&mut self, node: &Node) -> bool {
        let own = self.accumulator(node, Side::First);
        let other = self.accumulator(node, Side::Second);
        let removed = self.row(0, node.classes[0], Side::First);
        let added = self.row(0, node.classes[1], Side::First);
        let Model { bias, head, .. } = &*self.model;
        let cases = [
            [&own, &self.rows[removed], &self.rows[added], &Row::ZERO],
            [&own, bias, &Row::ZERO, &other],
        ];
        cases
            .into_iter()
            .all(|terms| kernel::evaluate(terms, head) == kernel::plain(terms, head))
    }
}

/// The grid that the net is told must be played in. Under Nested nobody is sent anywhere.
#[inline(always)]
pub fn target(movegen: &MoveGen, frame: &Frame) -> Option<Square> {
    frame.target().filter(|_| movegen.rules.sends())
}
