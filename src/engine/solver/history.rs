//! The history heuristic: a move that settled a node after others had failed is tried sooner.

use crate::engine::board::node::{Child, Node};

const SLOTS: usize = 1 << 13;
/// The most that a move's record counts either way, in the net's score points.
const LIMIT: i32 = 1536;
/// What a record gains or loses for each doubling of the nodes that the failures took.
const STEP: i32 = 6;

/// By side, cell and the class of the cell's grid, hashed.
pub struct History(Box<[i16; SLOTS]>);

impl Default for History {
    fn default() -> Self {
        Self(Box::new([0; SLOTS]))
    }
}

impl History {
    #[inline]
    fn slot(node: &Node, child: &Child) -> usize {
        let grid = child.grid.index() * 2 + node.frame.turn();
        let context = u32::from(node.class(child.grid)) * 18 + grid as u32;
        ((context.wrapping_mul(0x9E37_79B9) >> 16) as usize + child.square.index()) % SLOTS
    }

    #[inline]
    pub fn merit(&self, node: &Node, child: &Child) -> i32 {
        self.0[Self::slot(node, child)].into()
    }

    /// Notes that `settling` worked where the `failed` moves had `wasted` so many nodes.
    #[inline]
    pub fn learn<'a>(
        &mut self,
        node: &Node,
        settling: &'a Child,
        failed: impl Iterator<Item = &'a Child>,
        wasted: u64,
    ) {
        let step = STEP * ((wasted + 1).ilog2() as i32 + 1);
        for (child, sign) in failed.map(|it| (it, -1)).chain([(settling, 1)]) {
            let merit = &mut self.0[Self::slot(node, child)];
            *merit += (sign * step - i32::from(*merit) * step / LIMIT) as i16;
        }
    }
}
