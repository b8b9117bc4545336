//! The search alone as a player: no solver and no clock, so a game is quick and can be replayed.

use crate::engine::budget::Budget;
use crate::engine::net::{LOGIT, Net};
use crate::engine::search::{Deepening, Searcher};
use crate::protocol::Limits;
use crate::rules::{BigBoard, Cell, Player, Step};
use rand::Rng;
use rand_pcg::Pcg32;

/// Breaks ties, so that games from one opening differ.
const NOISE: i32 = LOGIT / 100;

pub struct SearchPlayer {
    pub net: Net,
    pub searcher: Searcher,
    nodes: u64,
}

impl SearchPlayer {
    pub fn new(net: &Net, nodes: u64) -> Self {
        Self {
            net: net.clone(),
            searcher: Searcher::default(),
            nodes,
        }
    }

    pub fn new_game(&mut self) {
        self.searcher.prepare(2 * self.nodes, false);
    }

    /// The best move on an unfinished board, and its score.
    pub fn choose(&mut self, board: &BigBoard, random: &mut Pcg32) -> (Cell, i32) {
        self.searcher.prepare(2 * self.nodes, true);
        let mut moves: Vec<_> = board
            .moves()
            .map(|cell| (self.net.movegen.node(&board.step(cell), Player::X), cell))
            .collect();
        moves.sort_by_key(|(node, _)| (node.frame.key, node.frame.context()));
        moves.dedup_by_key(|(node, _)| node.frame);
        let noisy = moves
            .iter()
            .map(|(node, _)| (*node, random.random_range(0..=NOISE)));
        let mut deepening = Deepening::new(&mut self.net, noisy, i32::MAX);
        let mut budget = Budget::new(Limits::nodes(self.nodes));
        // Running out of nodes is the usual way to finish.
        let _ = deepening.run(&mut self.searcher, &mut self.net, &mut budget);
        let best = deepening.ranking().next().unwrap_or(0);
        (moves[best].1, deepening.score())
    }
}
