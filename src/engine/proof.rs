//! What has been proven about one move, and what to ask the solver next.

use super::budget::{Budget, Stopped};
use super::node::Node;
use super::solver::{ANY_PLIES, NO_WIN, stride};
use super::workspace::Workspace;
use crate::protocol::{Limits, Verdict};
use crate::rules::{BigBoard, BigRules};

/// Indexes the pairs of a [`Proof`]: the player making the move, then the opponent.
pub const MOVER: usize = 0;
pub const OPPONENT: usize = 1;

/// Plies are counted from the board after the move.
#[derive(Clone, Debug)]
pub struct Proof {
    rules: BigRules,
    /// That board with each player as the one trying to win.
    nodes: [Node; 2],
    /// Each player forces a win within this many plies, or [`NO_WIN`] if none is known.
    within: [u8; 2],
    /// Each player cannot force a win in fewer plies than this.
    at_least: [u8; 2],
    longest: u8,
}

impl Proof {
    /// Starts from what earlier work left in the table, and from what is plain to see.
    pub fn new(workspace: &mut Workspace, after: &BigBoard) -> Self {
        let tree = workspace.net.tree;
        let nodes = [after.turn.other(), after.turn].map(|player| tree.node(after, player));
        let longest = if after.playable.is_empty() {
            0
        } else {
            tree.longest(&nodes[MOVER])
        };
        let mut proof = Self {
            rules: tree.rules,
            nodes,
            within: [NO_WIN; 2],
            at_least: [0; 2],
            longest,
        };
        for player in [MOVER, OPPONENT] {
            let known = workspace.solver.recall(&tree, &nodes[player]);
            proof.learn_win(player, known.within);
            if known.not_within > 0 {
                proof.learn_no_win(player, known.not_within);
            }
            for plies in 0..=2 {
                // Two plies take microseconds, so they are not held to any budget.
                let _ = proof.ask(workspace, &mut Budget::new(Limits::NONE), player, plies);
            }
        }
        proof
    }

    fn learn_win(&mut self, player: usize, plies: u8) {
        self.within[player] = self.within[player].min(plies);
    }

    fn learn_no_win(&mut self, player: usize, plies: u8) {
        self.at_least[player] = self.at_least[player].max(plies + 1);
        if self.rules == BigRules::Nested && self.cannot_win(player) {
            // Nested has no draws.
            self.learn_win(1 - player, self.longest);
        }
    }

    /// Finds out whether `player` wins within `plies`, unless that is known.
    pub fn ask(
        &mut self,
        workspace: &mut Workspace,
        budget: &mut Budget,
        player: usize,
        plies: u8,
    ) -> Result<bool, Stopped> {
        if self.within[player] > plies && self.at_least[player] <= plies && !self.cannot_win(player)
        {
            let answer = workspace.solver.wins_within(
                &mut workspace.net,
                budget,
                &self.nodes[player],
                plies,
            )?;
            match answer {
                NO_WIN => self.learn_no_win(player, plies),
                within => self.learn_win(player, within),
            }
        }
        Ok(self.within[player] <= plies)
    }

    pub fn cannot_win(&self, player: usize) -> bool {
        self.at_least[player] > self.longest || self.within[1 - player] != NO_WIN
    }

    /// The proven winner, and the most plies that the win takes.
    pub fn win(&self) -> Option<(usize, u8)> {
        let player = [MOVER, OPPONENT]
            .into_iter()
            .find(|&player| self.within[player] != NO_WIN)?;
        Some((player, self.rounded_down(player, self.within[player])))
    }

    /// The fewest plies that a win by `player` could take.
    pub fn soonest(&self, player: usize) -> u8 {
        let plies = self.at_least[player];
        plies + (plies + player as u8) % stride(self.rules)
    }

    /// Where the winner must move last, the mover wins in even plies and the opponent in odd.
    fn rounded_down(&self, player: usize, plies: u8) -> u8 {
        plies.saturating_sub((plies + player as u8) % stride(self.rules))
    }

    pub fn verdict(&self) -> Option<Verdict> {
        match self.win() {
            Some((player, within)) => {
                let (plies, exact) = (within + 1, self.soonest(player) >= within);
                Some(if player == MOVER {
                    Verdict::Win { plies, exact }
                } else {
                    Verdict::Loss { plies, exact }
                })
            }
            None => (self.cannot_win(MOVER) && self.cannot_win(OPPONENT))
                .then_some(Verdict::Draw { plies: None }),
        }
    }

    pub fn is_exact(&self) -> bool {
        self.verdict().is_some_and(Verdict::is_exact)
    }

    /// Proves the outcome. Asking first about the `favourite` often saves the second question.
    pub fn settle(
        &mut self,
        workspace: &mut Workspace,
        budget: &mut Budget,
        favourite: usize,
    ) -> Result<(), Stopped> {
        for player in [favourite, 1 - favourite] {
            self.ask(workspace, budget, player, ANY_PLIES)?;
        }
        Ok(())
    }

    /// Looks for ever longer wins while the outcome is unknown.
    pub fn look_for_short_wins(
        &mut self,
        workspace: &mut Workspace,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        let hopefuls = |proof: &Self| {
            [MOVER, OPPONENT]
                .into_iter()
                .filter(|&player| !proof.cannot_win(player))
                .map(|player| (proof.soonest(player), player))
                .min()
        };
        while let Some((soonest, player)) = hopefuls(self).filter(|_| self.win().is_none()) {
            self.ask(workspace, budget, player, soonest)?;
        }
        Ok(())
    }

    /// Finds the exact length of a proven win. Counting up to it is quicker than counting down.
    pub fn shorten(
        &mut self,
        workspace: &mut Workspace,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        while let Some((player, _)) = self.win().filter(|_| !self.is_exact()) {
            self.ask(workspace, budget, player, self.soonest(player))?;
        }
        Ok(())
    }
}
