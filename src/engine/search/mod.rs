//! Alpha-beta search over the net's values. It prunes and reduces, so its scores are never proofs.

mod accumulators;
mod alpha_beta;
mod cache;
mod root;
mod table;
mod tuning;

pub use root::Deepening;
pub use tuning::{Tuning, log2_in_sixteenths};

use super::budget::{Budget, Stopped};
use super::net::Net;
use super::node::{Ending, Frame, Node, Tree};
use accumulators::Accumulators;
use alpha_beta::{Move, Run};
use cache::{Cache, Line};
use table::Table;

/// The score of a game that is won now. Each ply before the end takes one off.
pub const WIN: i32 = 20_000;
/// Scores beyond this are wins that the search saw to the end.
pub const DECISIVE: i32 = WIN - 200;
pub const INFINITY: i32 = WIN + 1;
/// Depth is counted in sixteenths of a ply.
pub const PLY: i32 = 16;
const MOST_PLIES: usize = 83;

const FEWEST_BYTES: usize = 1 << 10;
const MOST_BYTES: u64 = if cfg!(target_arch = "wasm32") {
    8 << 20
} else {
    32 << 20
};
/// A larger evaluation cache costs more in misses of the processor's own than it saves.
const MOST_CACHE_BYTES: usize = 2 << 20;

/// What one thread's search keeps between questions. Only the table is shared.
pub struct Searcher {
    pub tuning: Tuning,
    table: Table,
    cache: Cache,
    cache_bytes: usize,
    accumulators: Accumulators,
    /// By ply and grid: the cache's lines for the node on the current path.
    lines: Vec<[Line; 9]>,
    /// The moves that the nodes on the current path have still to try.
    moves: Vec<Move>,
    /// By side and move: how often it has lately been best.
    history: [[i16; 81]; 2],
}

impl Default for Searcher {
    fn default() -> Self {
        Self {
            tuning: Tuning::default(),
            table: Table::default(),
            cache: Cache::default(),
            cache_bytes: FEWEST_BYTES,
            accumulators: Accumulators::default(),
            lines: vec![[Line::EMPTY; 9]; MOST_PLIES],
            moves: Vec::new(),
            history: [[0; 81]; 2],
        }
    }
}

/// The score of a move that needs no search, for the side that makes it.
#[inline]
fn settled(tree: &Tree, frame: &Frame) -> Option<i32> {
    match tree.ending(frame) {
        Some(Ending::Won) => Some(WIN - 1),
        Some(Ending::Lost) => Some(1 - WIN),
        Some(Ending::Drawn) => Some(0),
        None => tree.wins_at_once(frame).then_some(2 - WIN),
    }
}

/// The static evaluation of the root move that leads to `node`, or its result if that is plain.
pub fn static_score(net: &mut Net, node: &Node) -> i32 {
    settled(&net.tree, &node.frame).unwrap_or_else(|| net.evaluate(node).score)
}

/// If a root move's score shows the end of the game, the plies from after that move to the end.
pub fn plies_after_move(score: i32) -> Option<u8> {
    (score.abs() > DECISIVE).then(|| (WIN - score.abs() - 1).clamp(0, MOST_PLIES as i32) as u8)
}

impl Searcher {
    /// Gets ready for about `nodes` of work. Unless it may `keep` what it knows, it starts afresh.
    /// A small search gets tables that stay in the processor's cache.
    pub fn prepare(&mut self, nodes: u64, keep: bool) {
        let bytes = 1
            << nodes
                .saturating_mul(8)
                .clamp(FEWEST_BYTES as u64, MOST_BYTES)
                .ilog2();
        self.table.prepare(bytes, keep);
        self.cache_bytes = bytes.min(MOST_CACHE_BYTES);
        self.prepare_own(keep);
    }

    fn prepare_own(&mut self, keep: bool) {
        self.cache.prepare(self.cache_bytes, keep);
        if !keep {
            self.history = [[0; 81]; 2];
        }
    }

    /// A searcher for another thread. It shares the table until a [`Searcher::prepare`] replaces that.
    pub fn helper(&self) -> Self {
        let mut helper = Self {
            tuning: self.tuning,
            table: self.table.clone(),
            cache_bytes: self.cache_bytes,
            ..Self::default()
        };
        helper.prepare_own(false);
        helper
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
        if let Some(score) = settled(&net.tree, &node.frame) {
            return Ok(score);
        }
        self.accumulators.start(node);
        self.moves.clear();
        let mut run = Run {
            tree: net.tree,
            memory: self,
            net,
            budget,
        };
        Ok(-run.search(node, 1, depth, [-beta, -alpha])?)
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
