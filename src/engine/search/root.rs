//! Iterative deepening over the root's moves, to find the best one.

use super::score::{DECISIVE, PLY, WIN, static_score};
use super::searcher::Searcher;
use crate::engine::board::node::Node;
use crate::engine::budget::{Budget, Stopped};
use crate::engine::net::{LOGIT, Net};
use std::cmp::Reverse;

#[derive(Clone, Copy, Debug)]
struct RootMove {
    /// Its place in the list that the caller gave.
    choice: usize,
    node: Node,
    /// Added to its score, which is how levels vary their play and make mistakes.
    bias: i32,
    score: i32,
}

impl RootMove {
    /// A finish that the search has seen is not a matter of taste.
    fn appeal(&self) -> i32 {
        if self.score.abs() > DECISIVE {
            self.score
        } else {
            self.score + self.bias
        }
    }
}

/// A search that can be stopped and carried on. The first move is always the best so far.
#[derive(Clone, Debug)]
pub struct Deepening {
    moves: Vec<RootMove>,
    /// The plies of the iteration under way, the root move included.
    plies: i32,
    most_plies: i32,
    next: usize,
}

impl Deepening {
    /// `moves` are the nodes after each move, with their biases. There is at least one.
    pub fn new(net: &mut Net, moves: impl Iterator<Item = (Node, i32)>, most_plies: i32) -> Self {
        // Looking one ply ahead, a move that hands over the game looks merely poor.
        let floor = if most_plies == 1 { -3 * LOGIT } else { -WIN };
        let evaluated = |(choice, (node, bias))| RootMove {
            choice,
            node,
            bias,
            score: static_score(net, &node).max(floor),
        };
        let mut moves: Vec<_> = moves.enumerate().map(evaluated).collect();
        moves.sort_by_key(|candidate| Reverse(candidate.appeal()));
        // Reductions can hide the end of the game for some iterations after its true length.
        let exhaustive = 2 * i32::from(net.movegen.longest(&moves[0].node)) + 12;
        Self {
            moves,
            plies: 2,
            most_plies: most_plies.min(exhaustive),
            next: 0,
        }
    }

    /// The caller's moves, best first. Only the first is ranked with care.
    pub fn ranking(&self) -> impl Iterator<Item = usize> {
        self.moves.iter().map(|candidate| candidate.choice)
    }

    pub fn score(&self) -> i32 {
        self.moves[0].score
    }

    /// Returns once going deeper would change nothing.
    pub fn run(
        &mut self,
        searcher: &mut Searcher,
        net: &mut Net,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        // A finish n plies away is trusted after searching a little past it.
        while self.plies <= self.most_plies
            && (self.next > 0 || self.plies <= WIN - self.score().abs() + 4)
        {
            self.search_next(searcher, net, budget)?;
            self.next += 1;
            if self.next == self.moves.len() {
                self.moves[1..].sort_by_key(|candidate| Reverse(candidate.appeal()));
                self.plies += 1;
                self.next = 0;
            }
        }
        Ok(())
    }

    fn search_next(
        &mut self,
        searcher: &mut Searcher,
        net: &mut Net,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        let depth = (self.plies - 1) * PLY;
        let mut candidate = self.moves[self.next];
        if self.next == 0 {
            self.moves[0].score =
                searcher.exact_score(net, budget, &candidate.node, depth, candidate.score)?;
            return Ok(());
        }
        let leader = self.moves[0].appeal();
        let alpha = if leader.abs() > DECISIVE {
            leader
        } else {
            leader - candidate.bias
        };
        let reduction = searcher.tuning.late_move_reduction(self.next, depth);
        for depth in [(depth - reduction).max(PLY), depth] {
            candidate.score =
                searcher.score(net, budget, &candidate.node, depth, [alpha, alpha + 1])?;
            if candidate.score <= alpha {
                self.moves[self.next] = candidate;
                return Ok(());
            }
        }
        // It leads from here, even if there is no time left to find out by how much.
        self.moves[self.next] = candidate;
        self.moves[..=self.next].rotate_right(1);
        let exact = searcher.exact_score(net, budget, &candidate.node, depth, candidate.score)?;
        self.moves[0].score = exact.max(alpha);
        Ok(())
    }
}
