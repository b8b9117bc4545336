//! Alpha-beta search over the net's values. It prunes and reduces, so its scores are never proofs.

mod alpha_beta;
mod root;
mod table;

pub use root::Deepening;

use super::budget::{Budget, Stopped};
use super::net::{Net, Row};
use super::node::{Ending, Frame, Node, Tree};
use alpha_beta::{Move, Run, sides_needed};
use table::Table;

/// The score of a game that is won now. Each ply before the end takes one off.
pub const WIN: i32 = 20_000;
/// Scores beyond this are wins that the search saw to the end.
pub const DECISIVE: i32 = WIN - 200;
pub const INFINITY: i32 = WIN + 1;
/// Depth is counted in sixteenths of a ply.
pub const PLY: i32 = 16;
const MOST_PLIES: usize = 83;

/// The search's constants, in score points and sixteenths of a ply. They were tuned together by matches.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "lab", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "lab", serde(default, deny_unknown_fields))]
pub struct Tuning {
    /// A node that looks this far above beta is not searched...
    pub futility: i32,
    /// ...with this much more for each ply of depth.
    pub futility_per_ply: i32,
    /// A move loses a ply for looking this much worse than the best so far.
    pub gap_per_ply: i32,
    /// A late move loses this much for each doubling of its rank, at a depth of four plies.
    pub lateness: i32,
    /// The only sensible move costs this much less.
    pub forced: i32,
    /// A node with no stored move loses this much.
    pub unfamiliar: i32,
    /// Half the width of the first window around the last score.
    pub aspiration: i32,
    /// How much a move's record elsewhere counts, in 64ths.
    pub history: i32,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            futility: 65,
            futility_per_ply: 70,
            gap_per_ply: 145,
            lateness: 18,
            forced: 12,
            unfamiliar: 5,
            aspiration: 58,
            history: 40,
        }
    }
}

/// What the search keeps between questions.
pub struct Searcher {
    pub tuning: Tuning,
    table: Table,
    /// By ply and side: the net's sum for the node on the current path.
    sums: Vec<[Row; 2]>,
    /// The moves of every node on the current path.
    moves: Vec<Move>,
    /// By side and move: how often it has lately been best.
    history: [[i16; 81]; 2],
}

impl Default for Searcher {
    fn default() -> Self {
        Self {
            tuning: Tuning::default(),
            table: Table::default(),
            sums: vec![[Row::ZERO; 2]; MOST_PLIES],
            moves: Vec::new(),
            history: [[0; 81]; 2],
        }
    }
}

/// The score of a move that needs no search, for the side that makes it at `ply`.
#[inline]
fn settled(tree: &Tree, frame: &Frame, ply: i32) -> Option<i32> {
    match tree.ending(frame) {
        Some(Ending::Won) => Some(WIN - ply - 1),
        Some(Ending::Lost) => Some(ply + 1 - WIN),
        Some(Ending::Drawn) => Some(0),
        None => tree.wins_at_once(frame).then_some(ply + 2 - WIN),
    }
}

/// The score of the root move that leads to `node`, without looking further.
pub fn glance(net: &mut Net, node: &Node) -> i32 {
    settled(&net.tree, &node.frame, 0).unwrap_or_else(|| {
        let sum = net.sum(node, node.frame.turn());
        -net.evaluate(&sum, node)
    })
}

/// If a root move's score shows the end of the game, the plies from after that move to the end.
pub fn plies_after_move(score: i32) -> Option<u8> {
    (score.abs() > DECISIVE).then(|| (WIN - score.abs() - 1).clamp(0, MOST_PLIES as i32) as u8)
}

impl Searcher {
    /// Gets ready for about `nodes` of work. Unless it may `keep` what it knows, it starts afresh.
    pub fn prepare(&mut self, nodes: u64, keep: bool) {
        self.table.prepare(nodes, keep);
        if !keep {
            self.history = [[0; 81]; 2];
        }
    }

    /// The score of the root move that leads to `node`, exact only between `alpha` and `beta`.
    pub fn score(
        &mut self,
        net: &mut Net,
        budget: &mut Budget,
        node: &Node,
        depth: i32,
        [alpha, beta]: [i32; 2],
    ) -> Result<i32, Stopped> {
        budget.spend()?;
        if let Some(score) = settled(&net.tree, &node.frame, 0) {
            return Ok(score);
        }
        for side in sides_needed(node.frame.turn(), depth) {
            self.sums[1][side] = net.sum(node, side);
        }
        self.moves.clear();
        let tree = net.tree;
        Ok(-Run {
            memory: self,
            net,
            budget,
            tree,
        }
        .search(node, 1, depth, -beta, -alpha)?)
    }

    /// As [`Searcher::score`] with no window, but quicker when the score is near `guess`.
    pub fn exact_score(
        &mut self,
        net: &mut Net,
        budget: &mut Budget,
        node: &Node,
        depth: i32,
        guess: i32,
    ) -> Result<i32, Stopped> {
        let mut margin = self.tuning.aspiration;
        let mut window = [guess - margin, guess + margin];
        loop {
            let score = self.score(net, budget, node, depth, window)?;
            margin *= 3;
            match window {
                [alpha, _] if score <= alpha => window[0] = (score - margin).max(-INFINITY),
                [_, beta] if score >= beta => window[1] = (score + margin).min(INFINITY),
                _ => return Ok(score),
            }
        }
    }
}

/// About 32 times log2 of a move's rank times log2 of the depth in plies.
#[inline]
pub fn lateness(earlier_moves: usize, depth: i32) -> i32 {
    log2_in_sixteenths(earlier_moves as i32 + 1)
        * (log2_in_sixteenths(depth) - log2_in_sixteenths(PLY)).max(0)
        / 8
}

/// A float's bits are its logarithm, near enough, and the same on every machine.
#[inline]
pub fn log2_in_sixteenths(number: i32) -> i32 {
    ((number as f32).to_bits() >> 19) as i32 - (127 << 4)
}
