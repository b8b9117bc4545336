//! The net's accumulators along the current path, each side's brought up to date only when it is asked for.

use super::score::MOST_PLIES;
use crate::engine::board::node::{Node, Side};
use crate::engine::net::{Change, Net, Row};

#[derive(Debug)]
pub struct Accumulators {
    /// By side and ply. Ply 1 is the node after the root move.
    rows: [Vec<Row>; 2],
    /// By ply, the move that led there.
    changes: [Change; MOST_PLIES],
    /// By side, the deepest ply whose row is up to date, or 0.
    valid: [usize; 2],
    top: Option<Node>,
}

impl Default for Accumulators {
    fn default() -> Self {
        Self {
            rows: [(); 2].map(|()| vec![Row::ZERO; MOST_PLIES]),
            changes: [Change::default(); MOST_PLIES],
            valid: [0; 2],
            top: None,
        }
    }
}

impl Accumulators {
    /// Starts a path at ply 1.
    pub fn start(&mut self, node: &Node) {
        self.top = Some(*node);
        self.valid = [0; 2];
    }

    /// The path now reaches `ply` by `change`.
    #[inline]
    pub fn enter(&mut self, ply: usize, change: Change) {
        self.changes[ply] = change;
        self.valid = self.valid.map(|valid| valid.min(ply - 1));
    }

    #[inline(always)]
    pub fn get(&mut self, net: &mut Net, ply: usize, side: Side) -> &Row {
        if self.valid[side as usize] < ply {
            self.catch_up(net, ply, side);
        }
        &self.rows[side as usize][ply]
    }

    #[inline(always)]
    fn catch_up(&mut self, net: &mut Net, ply: usize, side: Side) {
        if let (0, Some(top)) = (self.valid[side as usize], &self.top) {
            self.rows[side as usize][1] = net.accumulator(top, side);
        }
        for next in self.valid[side as usize].max(1) + 1..=ply {
            let (path, ahead) = self.rows[side as usize].split_at_mut(next);
            net.update(&mut ahead[0], &path[next - 1], self.changes[next], side);
        }
        self.valid[side as usize] = ply;
    }
}
