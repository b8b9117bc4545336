//! What has been proven about one move, and what to ask the solver next.

use crate::engine::budget::{Budget, Stopped};
use crate::engine::solver::{Attack, Distance, Effort, Known};
use crate::engine::thread_context::ThreadContext;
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
    /// For the next search for a shorter win.
    effort: Effort,
}

impl Proof {
    /// Starts from what earlier work left in the table, and from what is plain to see.
    pub fn new(context: &mut ThreadContext, after: &BigBoard) -> Self {
        let movegen = context.net.movegen;
        let mut proof = Self {
            rules: movegen.rules,
            attacks: [after.turn.other(), after.turn]
                .map(|side| Attack::new(&movegen, after, side)),
            known: [Known::NOTHING; 2],
            effort: Effort::default(),
        };
        for role in Role::BOTH {
            proof.learn(role, context.solver.recall(&proof.attacks[role as usize]));
        }
        // Two plies take microseconds, so they are not held to any budget.
        let is_short = |question: &Question| question.limit <= Distance::plies(2);
        while let Some(question) = proof.about_the_shortest_win().filter(is_short) {
            let _ = proof.ask(context, &mut Budget::new(Limits::NONE), question);
        }
        proof
    }

    fn learn(&mut self, role: Role, known: Known) {
        let own = role as usize;
        let other = role.other() as usize;
        self.known[own] = self.known[own].and(known);
        if self.known[own].at_most != Distance::NEVER {
            self.known[other].at_least = Distance::NEVER;
        } else if !self.rules.has_draws() && self.cannot_win(role) {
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
        self.effort = self.effort.max(copy.effort);
    }

    /// The answer, if it is known.
    pub fn answer(&self, question: Question) -> Option<bool> {
        let bound = self.known[question.role as usize].deciding(question.limit)?;
        Some(bound <= question.limit)
    }

    /// Finds out the answer, unless it is known.
    pub fn ask(
        &mut self,
        context: &mut ThreadContext,
        budget: &mut Budget,
        question: Question,
    ) -> Result<bool, Stopped> {
        if self.answer(question).is_none() {
            let ThreadContext { net, solver, .. } = context;
            let attack = &self.attacks[question.role as usize];
            let known = solver.solve(net, budget, attack, question.limit)?;
            self.learn(question.role, known);
        }
        Ok(self.answer(question) == Some(true))
    }

    /// Under Nested, looks for a yes to `question`, harder each time that it has found none, and
    /// in the end by the full search.
    pub fn shorten(
        &mut self,
        context: &mut ThreadContext,
        budget: &mut Budget,
        question: Question,
    ) -> Result<(), Stopped> {
        if self.effort.is_spent() {
            return self.ask(context, budget, question).map(drop);
        }
        let ThreadContext {
            net,
            solver,
            outcomes,
            ..
        } = context;
        let attack = &self.attacks[question.role as usize];
        match solver.shorten(net, outcomes, budget, attack, question.limit, self.effort)? {
            Some(known) => self.learn(question.role, known),
            None => self.effort = self.effort.next(),
        }
        Ok(())
    }

    /// Whether there is a way to [shorten](Self::shorten) a win under these rules.
    pub fn can_shorten(&self) -> bool {
        self.rules == BigRules::Nested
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
        Role::BOTH
            .into_iter()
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

    /// Under Nested, a win two plies shorter than the proven one, or within `most` plies if that is shorter still,
    /// unless that is ruled out.
    pub fn about_a_shorter_win(&self, most: u8) -> Option<Question> {
        let (role, within) = self.win().filter(|_| self.can_shorten())?;
        let within_most = |plies: u8| role.wins_within(Distance::plies(plies));
        let sooner = within.checked_sub(2)?;
        [sooner.min(most), sooner]
            .map(within_most)
            .into_iter()
            .find(|&it| self.answer(it).is_none())
    }

    /// The shortest win that is neither proven nor ruled out. Asking for ever longer ones finds
    /// short wins early in a game, and the exact length of a proven win sooner than counting down.
    pub fn about_the_shortest_win(&self) -> Option<Question> {
        Role::BOTH
            .into_iter()
            .filter(|&role| !self.cannot_win(role))
            .map(|role| role.wins_within(self.soonest(role)))
            .filter(|&question| self.answer(question).is_none())
            .min_by_key(|question| question.limit)
    }
}
