//! Choosing a move on the 9x9 board, a slice at a time.
//!
//! Every level searches. `Best` then gives the solver the rest of its budget,
//! and what is proven overrules what the search prefers.

use super::budget::{Budget, SLICE, Stopped};
use super::levels::{Style, randomness};
use super::proof::{MOVER, OPPONENT, Proof};
use super::search::{Deepening, plies_after_move};
use super::solver::{ANY_PLIES, stride};
use super::workspace::{Twins, Workspace};
use crate::protocol::{Level, Limits, Verdict};
use crate::rules::{BigBoard, Cell, Player};
use rand::Rng;

/// The search's part of the budget when a proof is within reach.
const SEARCH_PERCENT: u64 = 50;

pub struct Choice {
    moves: Vec<Twins>,
    /// One for each move at the best level, and none below it.
    proofs: Vec<Proof>,
    /// Places in `moves`: those given to the search, then the rest.
    order: Vec<usize>,
    deepening: Deepening,
    searching: bool,
    /// Picks among twins.
    luck: usize,
}

/// The caller's limits cap a level's own budget. Only `Best` grows to fill them.
pub fn limits_for(level: Level, limits: Limits) -> Limits {
    let own = Style::of(level).nodes;
    match level {
        Level::Best if limits != Limits::NONE => limits,
        _ => Limits {
            nodes: Some(limits.nodes.map_or(own, |nodes| nodes.min(own))),
            ..limits
        },
    }
}

impl Choice {
    /// `board` is not finished.
    pub fn new(
        workspace: &mut Workspace,
        board: &BigBoard,
        level: Level,
        seed: u64,
        budget: &mut Budget,
    ) -> Self {
        let tree = workspace.net.tree;
        let root = tree.node(board, Player::X);
        let mut random = randomness(seed, root.frame.hash());
        let style = Style::for_move(level, tree.rules, &mut random);
        let moves = Twins::all(&tree, board);
        let mut proofs = Vec::new();
        if level == Level::Best {
            proofs = moves
                .iter()
                .map(|twins| Proof::new(workspace, &twins.board))
                .collect();
            // Each ply left about doubles the cost of a proof.
            if u32::from(tree.longest(&root)) <= 16 + budget.planned_nodes().max(1).ilog2() {
                budget.release(SEARCH_PERCENT);
            }
        }
        // A search bounded by nodes starts afresh, so that it can be replayed.
        workspace.searcher.prepare(
            budget.planned_nodes(),
            level == Level::Best && budget.is_timed(),
        );
        // A proven loss is not worth searching, but stays in the running in case all the others lose sooner.
        let lost = |choice: &usize| {
            matches!(
                proofs.get(*choice).and_then(Proof::win),
                Some((OPPONENT, _))
            )
        };
        let (lost, mut order): (Vec<_>, Vec<_>) = (0..moves.len()).partition(lost);
        let searched = order.len().max(1);
        order.extend(lost);
        let biased = order[..searched].iter().map(|&choice| {
            let twins = &moves[choice];
            let takes_grid = twins.board.their_grids != board.my_grids;
            (
                twins.node,
                style.liking(&mut random) + i32::from(takes_grid) * style.greed,
            )
        });
        let deepening = Deepening::new(&mut workspace.net, biased, style.most_plies);
        Self {
            moves,
            proofs,
            order,
            deepening,
            searching: true,
            luck: usize::from(random.random::<u16>()),
        }
    }

    /// Works for one slice. Returns false once the move is chosen.
    pub fn step(&mut self, workspace: &mut Workspace, budget: &mut Budget) -> bool {
        if self.moves.len() == 1 {
            return false;
        }
        budget.slice(SLICE);
        if self.searching {
            let finished = self
                .deepening
                .run(&mut workspace.searcher, &mut workspace.net, budget)
                .is_ok();
            if finished || budget.is_used_up() {
                self.searching = false;
                budget.release(100);
            }
        } else if self.proofs.is_empty() || self.prove(workspace, budget).is_ok() {
            return false;
        }
        !budget.is_used_up()
    }

    pub fn cell(&self) -> Cell {
        let cells = &self.moves[self.leader()].cells;
        cells[self.luck % cells.len()]
    }

    /// The fastest proven win; else a move proven not to lose; else one not
    /// proven to lose; else the longest defence. The search's order breaks ties.
    fn leader(&self) -> usize {
        let standing = |choice: &usize| {
            self.proofs.get(*choice).map(|proof| match proof.win() {
                Some((MOVER, plies)) => (0, i32::from(plies)),
                None if proof.cannot_win(OPPONENT) => (1, i32::from(proof.cannot_win(MOVER))),
                None => (2, 0),
                Some((_, plies)) => (3, -i32::from(plies)),
            })
        };
        self.ranking().min_by_key(standing).unwrap_or(0)
    }

    /// Every move, in the search's order of preference.
    fn ranking(&self) -> impl Iterator<Item = usize> {
        let unsearched = self.deepening.ranking().count()..self.order.len();
        self.deepening
            .ranking()
            .chain(unsearched)
            .map(|place| self.order[place])
    }

    /// Returns once the leader is proven to be a best move.
    fn prove(&mut self, workspace: &mut Workspace, budget: &mut Budget) -> Result<(), Stopped> {
        let ranking: Vec<usize> = self.ranking().collect();
        let score = self.deepening.score();
        let favourite = if score > 0 { MOVER } else { OPPONENT };
        if let Some(plies) = plies_after_move(score) {
            // The search says where to look: at its own move for a win, and at every move for a loss.
            let concerned = if favourite == MOVER {
                &ranking[..1]
            } else {
                &ranking
            };
            for &choice in concerned {
                self.proofs[choice].ask(workspace, budget, favourite, plies)?;
            }
        }
        for &choice in &ranking {
            match self.proofs[self.leader()].verdict() {
                Some(Verdict::Win { .. }) => break,
                // With a draw in hand, only a win matters.
                Some(Verdict::Draw { .. }) => {
                    _ = self.proofs[choice].ask(workspace, budget, MOVER, ANY_PLIES)?
                }
                _ => self.proofs[choice].settle(workspace, budget, favourite)?,
            }
        }
        self.perfect_the_distance(workspace, budget, &ranking)
    }

    fn perfect_the_distance(
        &mut self,
        workspace: &mut Workspace,
        budget: &mut Budget,
        ranking: &[usize],
    ) -> Result<(), Stopped> {
        loop {
            let leader = self.leader();
            let Some((winner, _)) = self.proofs[leader].win() else {
                return Ok(());
            };
            self.proofs[leader].shorten(workspace, budget)?;
            let sooner = self.proofs[leader]
                .soonest(winner)
                .checked_sub(stride(workspace.net.tree.rules));
            if let Some(sooner) = sooner.filter(|_| winner == MOVER) {
                for &choice in ranking {
                    if self.proofs[choice].ask(workspace, budget, MOVER, sooner)? {
                        break;
                    }
                }
            }
            if self.leader() == leader {
                return Ok(());
            }
        }
    }
}
