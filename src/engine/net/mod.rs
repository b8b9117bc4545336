//! The learnt evaluation: a sum of rows chosen by the grids' kinds, and a small head.

pub mod calibration;
pub mod features;
mod kernel;
mod rows;
pub mod weights;

pub use kernel::Row;

use super::kinds::Kind;
use super::node::{Child, Frame, Node, Tree};
use crate::rules::{BigRules, Square};
use calibration::Curve;
use kernel::{HEAD_UNIT, Head, Output, PRODUCT_UNIT, Terms};
use rows::{RowId, Rows};
use weights::{HEAD, HEAD_BIAS, HIDDEN, OUTPUT, OUTPUT_BIAS, OUTPUTS, PROJECTION_BIAS, Weights};

/// Score points to the logit.
pub const LOGIT: i32 = 400;
/// The largest evaluation.
pub const SUREST: i32 = 12 * LOGIT;

#[derive(Debug)]
pub struct Net {
    pub tree: Tree,
    rows: Rows,
    bias: Row,
    head: Head,
    output: Output,
    calibration: Curve,
}

impl Net {
    pub fn new(rules: BigRules, weights: &Weights) -> Self {
        Self::in_storage(rules, weights, Vec::new())
    }

    /// Becomes another net in the same memory, since WebAssembly never gives any back.
    pub fn replace(&mut self, rules: BigRules, weights: &Weights) {
        *self = Self::in_storage(rules, weights, self.rows.take_storage());
    }

    fn in_storage(rules: BigRules, weights: &Weights, storage: Vec<Row>) -> Self {
        let tree = Tree::new(rules);
        let scaled = |weight: f32, unit: i32| (weight * unit as f32).round() as i32;
        let pair_weight = |pair: usize, i: usize| {
            scaled(
                weights[HEAD][(2 * pair + i % 2) * HIDDEN + i / 2],
                HEAD_UNIT,
            ) as i16
        };
        Self {
            tree,
            rows: Rows::new(tree.kinds, weights, storage),
            bias: rows::quantised(&weights[PROJECTION_BIAS]),
            head: Head {
                pairs: std::array::from_fn(|pair| std::array::from_fn(|i| pair_weight(pair, i))),
                bias: std::array::from_fn(|i| {
                    scaled(weights[HEAD_BIAS][i], HEAD_UNIT * PRODUCT_UNIT)
                }),
            },
            output: Output {
                weights: std::array::from_fn(|i| scaled(weights[OUTPUT][i * OUTPUTS], LOGIT)),
                bias: scaled(weights[OUTPUT_BIAS][0], LOGIT * PRODUCT_UNIT),
            },
            calibration: Curve::of(weights),
        }
    }

    /// The expected score, from 0 to 1, of a move that the search gave `score`.
    pub fn expected_score(&self, score: i32) -> f32 {
        self.calibration.expected_score(score)
    }

    #[inline]
    fn row(&mut self, slot: usize, kind: Kind, side: usize) -> RowId {
        self.rows.find(
            slot,
            if side == 0 {
                kind
            } else {
                self.tree.kinds[kind].mirror
            },
        )
    }

    /// The sum of the nine grids' rows, as `side` would see them on its turn.
    pub fn sum(&mut self, node: &Node, side: usize) -> Row {
        self.rows.make_room();
        let mut sum = self.bias;
        for (slot, &kind) in node.kinds.iter().enumerate() {
            let id = self.row(slot, kind, side);
            sum.add(&self.rows[id]);
        }
        sum
    }

    /// Makes `after` the sum for `child`, given `before`, the sum for `node`.
    #[inline]
    pub fn update(
        &mut self,
        after: &mut Row,
        before: &Row,
        node: &Node,
        child: &Child,
        side: usize,
    ) {
        self.rows.make_room();
        let [removed, added] = self.change(node, child, side);
        after.set(before, &self.rows[removed], &self.rows[added]);
    }

    #[inline(always)]
    fn change(&mut self, node: &Node, child: &Child, side: usize) -> [RowId; 2] {
        let slot = child.grid.index();
        [
            self.row(slot, node.kind(child.grid), side),
            self.row(slot, child.kind, side),
        ]
    }

    #[inline(always)]
    fn target_row(&mut self, frame: &Frame, kind_at: impl Fn(Square) -> Kind) -> RowId {
        match frame
            .target()
            .filter(|_| self.tree.rules != BigRules::Nested)
        {
            Some(grid) => self.row(9 + grid.index(), kind_at(grid), frame.turn()),
            None => RowId::ZERO,
        }
    }

    /// How good `child` is for the side that moves to it. `sum` is `node` as the other side sees it.
    #[inline(always)]
    pub fn judge(&mut self, sum: &Row, node: &Node, child: &Child) -> i32 {
        self.rows.make_room();
        let [removed, added] = self.change(node, child, child.frame.turn());
        let target = self.target_row(&child.frame, |grid| node.kind_after(child, grid));
        -self.read([
            sum,
            &self.rows[removed],
            &self.rows[added],
            &self.rows[target],
        ])
    }

    /// How good `node` is for the side to move. `sum` is `node` as that side sees it.
    pub fn evaluate(&mut self, sum: &Row, node: &Node) -> i32 {
        self.rows.make_room();
        let target = self.target_row(&node.frame, |grid| node.kind(grid));
        self.read([sum, &Row::ZERO, &Row::ZERO, &self.rows[target]])
    }

    #[inline(always)]
    fn read(&self, terms: Terms) -> i32 {
        kernel::evaluate(terms, &self.head, &self.output).clamp(-SUREST, SUREST)
    }

    /// Whether this processor's kernel and the plain one agree on `node`.
    #[cfg(any(feature = "lab", feature = "worker"))]
    pub fn kernels_agree(&mut self, node: &Node) -> bool {
        let (sum, other) = (self.sum(node, 0), self.sum(node, 1));
        let (removed, added) = (self.row(0, node.kinds[0], 0), self.row(0, node.kinds[1], 0));
        let cases = [
            [&sum, &self.rows[removed], &self.rows[added], &Row::ZERO],
            [&sum, &self.bias, &Row::ZERO, &other],
        ];
        cases.into_iter().all(|terms| {
            kernel::evaluate(terms, &self.head, &self.output)
                == kernel::scalar(terms, &self.head, &self.output)
        })
    }
}
