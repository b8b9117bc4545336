//! What has been proven about one move, and what to ask the solver next.

use super::budget::{Budget, Stopped};
use super::solver::{Attack, Distance, Known};
use super::workspace::Workspace;
use crate::protocol::{Limits, Verdict};
use crate::rules::{BigBoard, BigRules};

/// A player, as seen from a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// The player who makes the move.
    Mover,
    Opponent,
}

impl Role {
    pub const BOTH: [Self; 2] = [Self::Mover, Self::Opponent];

    /// Who is ahead by a search's score for the move.
    pub fn favoured_by(score: i32) -> Self {
        if score > 0 {
            Self::Mover
        } else {
            Self::Opponent
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Mover => Self::Opponent,
            Self::Opponent => Self::Mover,
        }
    }

    /// Can this player force a win within `limit`?
    pub fn wins_within(self, limit: Distance) -> Question {
        Question { role: self, limit }
    }

    /// Can this player force a win at all?
    pub fn wins(self) -> Question {
        self.wins_within(Distance::EVENTUALLY)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub role: Role,
    pub limit: Distance,
}

/// Distances count from the board after the move. Pairs are indexed by [`Role`].
#[derive(Clone, Debug)]
pub struct Proof {
    rules: BigRules,
    attacks: [Attack; 2],
    known: [Known; 2],
}

impl Proof {
    /// Starts from what earlier work left in the table, and from what is plain to see.
    pub fn new(workspace: &mut Workspace, after: &BigBoard) -> Self {
        let tree = workspace.net.tree;
        let mut proof = Self {
            rules: tree.rules,
            attacks: [after.turn.other(), after.turn].map(|side| Attack::new(&tree, after, side)),
            known: [Known::NOTHING; 2],
        };
        for role in Role::BOTH {
            proof.learn(role, workspace.solver.recall(&proof.attacks[role as usize]));
        }
        // Two plies take microseconds, so they are not held to any budget.
        let is_short = |question: &Question| question.limit <= Distance::plies(2);
        while let Some(question) = proof.about_the_shortest_win().filter(is_short) {
            let _ = proof.ask(workspace, &mut Budget::new(Limits::NONE), question);
        }
        proof
    }

    fn learn(&mut self, role: Role, known: Known) {
        let (own, other) = (role as usize, role.other() as usize);
        self.known[own] = self.known[own].and(known);
        if self.known[own].at_most != Distance::NEVER {
            self.known[other].at_least = Distance::NEVER;
        } else if self.rules == BigRules::Nested && self.cannot_win(role) {
            // Nested has no draws.
            let latest = self.attacks[other].latest();
            self.known[other].at_most = self.known[other].at_most.min(latest);
        }
    }

    /// Takes in an outcome that was proven without a distance.
    pub fn learn_winner(&mut self, winner: Role) {
        let never = Known {
            at_least: Distance::NEVER,
            ..Known::NOTHING
        };
        debug_assert!(!self.cannot_win(winner), "the two solvers disagree");
        self.learn(winner.other(), never);
    }

    /// Whether a win is proven, and more is known of its length than that the board must fill.
    pub fn knows_a_distance(&self) -> bool {
        self.win().is_some_and(|(role, within)| {
            let within = Distance::plies(within);
            within < self.attacks[role as usize].latest() || within <= self.soonest(role)
        })
    }

    /// Takes in what a copy of this proof has found out.
    pub fn merge(&mut self, copy: &Self) {
        for role in Role::BOTH {
            self.learn(role, copy.known[role as usize]);
        }
    }

    /// The answer, if it is known.
    pub fn answer(&self, question: Question) -> Option<bool> {
        let bound = self.known[question.role as usize].deciding(question.limit)?;
        Some(bound <= question.limit)
    }

    /// Finds out the answer, unless it is known.
    pub fn ask(
        &mut self,
        workspace: &mut Workspace,
        budget: &mut Budget,
        question: Question,
    ) -> Result<bool, Stopped> {
        if self.answer(question).is_none() {
            let Workspace { net, solver, .. } = workspace;
            let attack = &self.attacks[question.role as usize];
            let known = solver.solve(net, budget, attack, question.limit)?;
            self.learn(question.role, known);
        }
        Ok(self.answer(question) == Some(true))
    }

    pub fn cannot_win(&self, role: Role) -> bool {
        self.soonest(role) == Distance::NEVER
    }

    /// The fewest plies that a win by `role` could take.
    pub fn soonest(&self, role: Role) -> Distance {
        self.known[role as usize].at_least
    }

    /// The proven winner, and the most plies that the win takes.
    pub fn win(&self) -> Option<(Role, u8)> {
        (Role::BOTH.into_iter())
            .find_map(|role| Some((role, self.known[role as usize].at_most.in_plies()?)))
    }

    pub fn verdict(&self) -> Option<Verdict> {
        let Some((role, within)) = self.win() else {
            let drawn = Role::BOTH.into_iter().all(|role| self.cannot_win(role));
            return drawn.then_some(Verdict::Draw { plies: None });
        };
        let (plies, exact) = (within + 1, self.soonest(role) >= Distance::plies(within));
        Some(match role {
            Role::Mover => Verdict::Win { plies, exact },
            Role::Opponent => Verdict::Loss { plies, exact },
        })
    }

    /// The next step to the outcome. Asking first about the `favourite` often saves a question.
    pub fn about_the_outcome(&self, favourite: Role) -> Option<Question> {
        ([favourite, favourite.other()].map(Role::wins).into_iter())
            .find(|&question| self.answer(question).is_none())
    }

    /// The shortest win that is neither proven nor ruled out. Asking for ever longer ones finds
    /// short wins early in a game, and the exact length of a proven win sooner than counting down.
    pub fn about_the_shortest_win(&self) -> Option<Question> {
        (Role::BOTH
            .into_iter()
            .filter(|&role| !self.cannot_win(role)))
        .map(|role| role.wins_within(self.soonest(role)))
        .filter(|&question| self.answer(question).is_none())
        .min_by_key(|question| question.limit)
    }
}
