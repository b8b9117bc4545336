//! The distinct moves of a position.

use super::node::{MoveGen, Node};
use crate::rules::Symmetry;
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
    pub fn single(movegen: &MoveGen, board: &BigBoard, cell: Cell) -> Self {
        let board = board.step(cell);
        Self {
            cells: vec![cell],
            board,
            node: movegen.node(&board, Player::X),
        }
    }

    pub fn all(movegen: &MoveGen, board: &BigBoard) -> Vec<Self> {
        let mut identities = Vec::new();
        let mut all = Vec::<Self>::new();
        let own = movegen.turned_identity(board, Symmetry::IDENTITY);
        let mut symmetries = Symmetry::ALL.to_vec();
        symmetries.retain(|&symmetry| movegen.turned_identity(board, symmetry) == own);
        for cell in board.legal_moves() {
            let after = board.step(cell);
            let identity = symmetries
                .iter()
                .map(|&it| movegen.turned_identity(&after, it))
                .min();
            if let Some(place) = identities.iter().position(|&known| known == identity) {
                all[place].cells.push(cell);
            } else {
                identities.push(identity);
                all.push(Self::single(movegen, board, cell));
            }
        }
        all
    }

    /// As [`EquivalentMoves::all`], but all eight orientations of a board give the same nodes
    /// in the same order. The net is not symmetric, so only thus do they get the same estimates.
    pub fn canonical(movegen: &MoveGen, board: &BigBoard) -> Vec<Self> {
        let symmetry = movegen.canonical_orientation(board);
        let mut all = Self::all(movegen, board);
        for moves in &mut all {
            let turned = |&cell| movegen.turned_node(&board.step(cell), Player::X, symmetry);
            let least = moves
                .cells
                .iter()
                .map(turned)
                .min_by_key(|node| node.frame.identity());
            moves.node = least.unwrap_or(moves.node);
        }
        all.sort_by_cached_key(|moves| moves.node.frame.identity());
        all
    }
}
