//! A position in which one player, the attacker, is to be proven to win or not.

use super::bounds::Bounds;
use super::distance::{Distance, Known};
use crate::engine::board::node::{MoveGen, Node};
use crate::rules::{BigBoard, BigRules, Player};

#[derive(Clone, Copy, Debug)]
pub struct Attack {
    /// The attacker is side 0, and the defender side 1.
    pub(super) node: Node,
    pub(super) rules: BigRules,
    /// The most plies that the game can still last.
    longest: u8,
}

impl Attack {
    pub fn new(movegen: &MoveGen, board: &BigBoard, attacker: Player) -> Self {
        let node = movegen.node(board, attacker);
        let is_over = board.playable.is_empty();
        Self {
            node,
            rules: movegen.rules,
            longest: if is_over { 0 } else { movegen.longest(&node) },
        }
    }

    /// The most plies that a win by the attacker could take.
    pub fn latest(&self) -> Distance {
        Distance::plies(self.longest.saturating_sub(self.misfit(self.longest)))
    }

    /// The plies within which the attacker wins, if a race shows that it does.
    pub(super) fn race(&self) -> Option<Distance> {
        let bounds = Bounds::of(self.rules);
        let is_the_defenders_turn = self.longest > 0 && self.node.frame.turn() == 1;
        is_the_defenders_turn
            .then(|| bounds.wins_race(&bounds.tally(&self.node), |grid| self.node.class(grid)))?
    }

    /// 1 if a win cannot take just this many plies. The winner moves last, except on a count of grids.
    fn misfit(&self, plies: u8) -> u8 {
        let attacker_moves_last = usize::from(plies % 2) != self.node.frame.turn();
        u8::from(!attacker_moves_last && !self.rules.counts_grids())
    }

    /// `known`, narrowed to the lengths that a win can have.
    pub(super) fn narrowed(&self, known: Known) -> Known {
        let up = |plies| Distance::plies(plies + self.misfit(plies)).as_length(self.longest);
        let down = |plies: u8| Distance::plies(plies.saturating_sub(self.misfit(plies)));
        Known {
            at_least: known.at_least.in_plies().map_or(Distance::NEVER, up),
            at_most: known.at_most.in_plies().map_or(Distance::NEVER, down),
        }
    }
}
