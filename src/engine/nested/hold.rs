//! The Hold and Target bounds, which reduce a position to one sum. Left is the side shown to win.
//!
//! # Hold
//!
//! Take a set of *held* grids that meets every line Right may still own. Make Right's taking one
//! of them an outright win, erase every other owner, and make Left's outright wins the number 1.
//! **If Left wins that sum, Left wins the position.** Left plays the sum's strategy, whose moves
//! are real ones until Left has really won. Right never takes a held grid, so never has a line,
//! and never wins outright. So the game ends with Left's line, or with Right out of moves.
//!
//! # Target
//!
//! Hold forgets that Left has threats too. So make some grids *strong*, and let a *target* be a
//! grid that is not held and makes a line with two strong ones. A strong grid is held, and Right
//! also wins the sum on any turn when Left's need there is infinite. Taking a target gives Left
//! the number 1. **If Left wins that sum, Left wins the position.**
//!
//! Left plays the sum's strategy. On each of Right's turns every strong grid has a finite need, so
//! the sum has all of Right's real moves. If Left never takes a target, the argument for Hold
//! applies. If Left does, consider that moment, with Right to move and the sum still won:
//!
//! - The target's line has a finite total need: 0 for the target, and the two strong grids'.
//! - Every grid in which Right may win the sum outright has an infinite delay. Were it finite, Right
//!   could keep playing there, by the definition of delay, and win whatever Left did. Those grids
//!   include the held ones, so each of Right's goals has an infinite delay.
//!
//! So Left leaves the sum and wins by the Race bound. A target is worth only 1, and not an
//! outright win, so that Left cannot take it with a threat unanswered.

use super::algebra::Side;
use super::forms::Forms;
use super::lines::{LINE_SETS, Lines, grids_where, holds};
use super::pace::NEVER;
use super::position::FormPosition;
use super::summands::{Roles, Summand};
use super::sums::{Sum, Sums};
use super::traits::Trait;
use crate::rules::SquareSet;

/// The role of each grid. With no strong grids and no targets it is a Hold.
#[derive(Clone, Copy, Debug, Default)]
pub struct Plan {
    pub held: SquareSet,
    pub strong: SquareSet,
    pub targets: SquareSet,
}

/// A position as seen by the side that hopes to win it.
pub struct Hopeful<'a> {
    forms: &'a Forms,
    position: &'a FormPosition,
    side: Side,
    roles: [Roles; 9],
}

impl<'a> Hopeful<'a> {
    #[inline]
    pub fn new(forms: &'a Forms, position: &'a FormPosition, side: Side) -> Self {
        let roles = std::array::from_fn(|grid| forms[position.grids[grid]].roles[side as usize]);
        Self {
            forms,
            position,
            side,
            roles,
        }
    }

    #[inline]
    pub fn sum(&self, plan: Plan) -> Sum {
        std::array::from_fn(|grid| {
            let roles = &self.roles[grid];
            let mut summand = roles.free;
            for (grids, role) in [
                (plan.targets, roles.target),
                (plan.held, roles.held),
                (plan.strong, roles.strong),
            ] {
                summand = std::hint::select_unpredictable(holds(grids, grid), role, summand);
            }
            summand
        })
    }

    /// In its sums the hopeful side is Left, so the position's mover is Left just when it hopes.
    #[inline]
    pub fn wins(&self, sums: &mut Sums, plan: Plan) -> bool {
        sums.left_wins(&self.sum(plan), self.side)
    }

    #[inline]
    fn ownable(&self, side: Side) -> SquareSet {
        self.position
            .traits
            .grids([Trait::LeftMayOwn, Trait::RightMayOwn][side as usize])
    }

    /// The grids that do not lose the sum at once in this role.
    #[inline]
    fn fit_for(&self, role: impl Fn(&Roles) -> Summand) -> SquareSet {
        let answerable = u8::from(self.side == Side::Left);
        grids_where(|grid| self.forms.summands[role(&self.roles[grid])].threats <= answerable)
    }

    /// The smallest sets that could be held to deny the opponent every line.
    #[inline]
    fn blockers(&self) -> Option<impl Iterator<Item = SquareSet> + use<>> {
        let theirs = self.ownable(self.side.other());
        let loose = !self.fit_for(|roles| roles.held);
        let sets = Lines::of(theirs).blockers.iter().copied();
        (!(theirs & loose).has_line()).then(|| sets.filter(move |&set| (set & loose).is_empty()))
    }

    /// A plan under which either bound shows a win.
    pub fn winning_plan(&self, sums: &mut Sums) -> Option<Plan> {
        self.hold(sums).or_else(|| self.target(sums))
    }

    pub fn hold(&self, sums: &mut Sums) -> Option<Plan> {
        let mut blockers = self.blockers()?.peekable();
        // Holding only takes from the hopeful side, so the sum with nothing held must be won.
        blockers
            .peek()
            .filter(|_| self.wins(sums, Plan::default()))?;
        blockers
            .map(|held| Plan {
                held,
                ..Plan::default()
            })
            .find(|&plan| self.wins(sums, plan))
    }

    pub fn target(&self, sums: &mut Sums) -> Option<Plan> {
        self.target_plans().find(|&plan| self.wins(sums, plan))
    }

    /// Two for each set of held grids: with those and the owned grids strong, then with every grid of finite need too.
    #[inline]
    pub fn target_plans(&self) -> impl Iterator<Item = Plan> {
        let mine = self.ownable(self.side);
        let fit = self.fit_for(|roles| roles.strong);
        let need =
            |grid: usize| self.forms[self.position.grids[grid]].pace[self.side as usize].need;
        let owned = grids_where(|grid| need(grid) == 0);
        let sure = grids_where(|grid| need(grid) < NEVER);
        let has_target = !(Lines::of(fit).completing & mine).is_empty();
        let blockers = has_target.then(|| self.blockers()).flatten();
        blockers.into_iter().flatten().flat_map(move |held| {
            let lean = aim(held, (held & fit) | owned, mine);
            let differs = !(sure & !held & !owned).is_empty();
            lean.into_iter().chain(
                differs
                    .then(|| aim(held | sure, (held & fit) | sure, mine))
                    .flatten(),
            )
        })
    }
}

/// The plan that targets every `ownable` grid in line with two `candidates`, and makes those strong.
#[inline]
fn aim(held: SquareSet, candidates: SquareSet, ownable: SquareSet) -> Option<Plan> {
    let targets = Lines::of(candidates).completing & ownable & !held & !candidates;
    let serves =
        |line: &SquareSet| !(*line & targets).is_empty() && (*line & candidates).len() == 2;
    (!targets.is_empty()).then(|| Plan {
        held,
        strong: LINE_SETS
            .into_iter()
            .filter(serves)
            .fold(SquareSet::EMPTY, |all, line| all | line)
            & candidates,
        targets,
    })
}
