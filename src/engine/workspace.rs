//! The working memory for the 9x9 variants, and the distinct moves of a position.

use super::net::{Net, weights::Weights};
use super::node::{Node, Tree};
use super::search::Searcher;
use super::solver::Solver;
use crate::rules::{BigBoard, BigRules, Board, Cell, Player, Step};

pub struct Workspace {
    pub net: Net,
    pub searcher: Searcher,
    pub solver: Solver,
}

impl Workspace {
    pub fn new(rules: BigRules, weights: &Weights, proof_bytes: usize) -> Self {
        Self {
            net: Net::new(rules, weights),
            searcher: Searcher::default(),
            solver: Solver::new(proof_bytes),
        }
    }

    /// Empties the tables, so that the next answer owes nothing to the one before.
    #[cfg(any(feature = "cli", feature = "worker"))]
    pub fn forget(&mut self) {
        self.solver.forget();
        self.searcher.prepare(0, false);
    }

    /// Changes to the built-in net of other rules. Proofs name their rules, so they stay.
    pub fn switch_to(&mut self, rules: BigRules) {
        if self.net.tree.rules != rules {
            self.net = Net::new(rules, &Weights::built_in(rules));
            self.searcher.prepare(0, false);
        }
    }
}

/// Moves that lead to the same game, turned or mirrored, and so share one value.
#[derive(Clone, Debug)]
pub struct Twins {
    pub cells: Vec<Cell>,
    /// The board after the first of them.
    pub board: BigBoard,
    /// That board for the search, to which X is always side 0.
    pub node: Node,
}

impl Twins {
    pub fn single(tree: &Tree, board: &BigBoard, cell: Cell) -> Self {
        let board = board.step(cell);
        Self {
            cells: vec![cell],
            board,
            node: tree.node(&board, Player::X),
        }
    }

    pub fn all(tree: &Tree, board: &BigBoard) -> Vec<Self> {
        let (mut identities, mut all) = (Vec::new(), Vec::<Self>::new());
        for cell in board.legal_moves() {
            let identity = tree.identity(&board.step(cell));
            if let Some(place) = identities.iter().position(|&known| known == identity) {
                all[place].cells.push(cell);
            } else {
                identities.push(identity);
                all.push(Self::single(tree, board, cell));
            }
        }
        all
    }
}
