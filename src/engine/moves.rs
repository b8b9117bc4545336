//! The distinct moves of a position.

use super::node::{Node, Tree};
use super::sort::insertion_sort;
use super::symmetry::Symmetry;
use crate::rules::{BigBoard, Board, Cell, Player, Step};

/// Moves that lead to the same game, turned or mirrored, and so share one value.
#[derive(Clone, Debug)]
pub struct EquivalentMoves {
    pub cells: Vec<Cell>,
    /// The board after the first of them.
    pub board: BigBoard,
    /// That game for the search, to which X is always side 0.
    pub node: Node,
}

impl EquivalentMoves {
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
        let own = tree.turned_identity(board, Symmetry::IDENTITY);
        let mut symmetries = Symmetry::ALL.to_vec();
        symmetries.retain(|&symmetry| tree.turned_identity(board, symmetry) == own);
        for cell in board.legal_moves() {
            let after = board.step(cell);
            let identity = (symmetries
                .iter()
                .map(|&it| tree.turned_identity(&after, it)))
            .min();
            if let Some(place) = identities.iter().position(|&known| known == identity) {
                all[place].cells.push(cell);
            } else {
                identities.push(identity);
                all.push(Self::single(tree, board, cell));
            }
        }
        all
    }

    /// As [`EquivalentMoves::all`], but all eight orientations of a board give the same nodes
    /// in the same order. The net is not symmetric, so only thus do they get the same estimates.
    pub fn canonical(tree: &Tree, board: &BigBoard) -> Vec<Self> {
        let symmetry = tree.canonical_orientation(board);
        let mut all = Self::all(tree, board);
        for moves in &mut all {
            let turned = |&cell| tree.turned_node(&board.step(cell), Player::X, symmetry);
            let least = (moves.cells.iter().map(turned)).min_by_key(|node| node.frame.identity());
            moves.node = least.unwrap_or(moves.node);
        }
        insertion_sort(&mut all, |moves| moves.node.frame.identity());
        all
    }
}
