use super::super::algebra::{Form, Label, Side};
use super::super::forms::Forms;
use super::super::hold::{Hopeful, Plan};
use super::super::pace::NEVER;
use super::super::position::FormPosition;
use super::super::race::{self, Race};
use super::super::sums::Sums;
use super::brute_force::{COMMITTED, PLAIN, assert_caught, assert_sound};
use crate::rules::SquareSet;
use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use std::collections::HashMap;

/// The claim that a side wins whenever `bound` says so.
fn by_sums(
    bound: impl Fn(&Hopeful, &mut Sums) -> bool,
) -> impl FnMut(&FormPosition) -> Option<Side> {
    let mut sums = Sums::new(&Forms::get().summands, 1 << 20);
    move |position| {
        let wins =
            Side::BOTH.map(|side| bound(&Hopeful::new(Forms::get(), position, side), &mut sums));
        Side::BOTH.into_iter().find(|&side| wins[side as usize])
    }
}

#[test]
fn race_is_sound() {
    assert_sound(|position| race::winner(Forms::get(), position));
}

#[test]
fn a_race_won_on_a_tie_is_caught() {
    assert_caught(&PLAIN, |position| {
        let (need, delay) = Race::of(Forms::get(), position, Side::Right).of_lines();
        (need < NEVER && need <= delay).then_some(Side::Right)
    });
}

#[test]
fn a_race_that_forgets_commitments_is_caught() {
    assert_caught(&COMMITTED, |position| {
        let (need, delay) = Race::of(Forms::get(), position, Side::Right).of_lines();
        (need < NEVER && need < delay).then_some(Side::Right)
    });
}

#[test]
fn hold_is_sound() {
    assert_sound(by_sums(|hopeful, sums| {
        hopeful.hold(sums).is_some_and(|plan| !plan.held.is_empty())
    }));
    assert_sound(by_sums(|hopeful, sums| hopeful.hold(sums).is_some()));
}

#[test]
fn a_hold_with_nothing_held_is_caught() {
    assert_caught(
        &PLAIN,
        by_sums(|hopeful, sums| hopeful.wins(sums, Plan::default())),
    );
}

#[test]
fn target_is_sound_where_hold_says_nothing() {
    assert_sound(by_sums(|hopeful, sums| {
        hopeful.hold(sums).is_none() && hopeful.target(sums).is_some()
    }));
}

#[test]
fn a_target_whose_line_is_only_held_or_that_holds_nothing_else_is_caught() {
    let only_held = |plan: Plan| Plan {
        held: plan.held | plan.strong,
        strong: SquareSet::EMPTY,
        ..plan
    };
    let holding_nothing = |plan: Plan| Plan {
        held: SquareSet::EMPTY,
        ..plan
    };
    for weakened in [only_held, holding_nothing] {
        assert_caught(
            &PLAIN,
            by_sums(|hopeful, sums| {
                hopeful
                    .target_plans()
                    .any(|plan| hopeful.wins(sums, weakened(plan)))
            }),
        );
    }
}

#[test]
fn sums_agree_with_a_search_that_has_no_cut_offs() {
    let forms = Forms::get();
    let mut random = Pcg32::seed_from_u64(3);
    let roles = forms.all().map(|form| forms[form].roles[0]);
    let all: Vec<_> = roles
        .flat_map(|roles| {
            [
                roles.free,
                roles.free,
                roles.held,
                roles.strong,
                roles.target,
            ]
        })
        .collect();
    let mut sums = Sums::new(&forms.summands, 1 << 12);
    let mut plain = PlainSums::default();
    for number in 0..30_000 {
        let sum = std::array::from_fn(|place| {
            if place < 2 + number % 4 {
                *all.choose(&mut random).unwrap()
            } else {
                Default::default()
            }
        });
        for mover in Side::BOTH {
            let expected = plain.left_wins(sum.map(|summand| forms.summands[summand].form), mover);
            assert_eq!(sums.left_wins(&sum, mover), expected, "{sum:?} {mover:?}");
        }
    }
}

#[derive(Default)]
struct PlainSums(HashMap<([Form; 9], bool), bool>);

impl PlainSums {
    fn left_wins(&mut self, mut sum: [Form; 9], mover: Side) -> bool {
        sum.sort_unstable();
        let is_left = mover == Side::Left;
        if sum.contains(&Label::RightWins.form()) {
            return false;
        }
        if let Some(&known) = self.0.get(&(sum, is_left)) {
            return known;
        }
        let mover_wins = (0..9).any(|place| {
            Forms::get()
                .options(sum[place], mover)
                .iter()
                .any(|&option| {
                    let mut next = sum;
                    next[place] = option;
                    self.left_wins(next, mover.other()) == is_left
                })
        });
        *self
            .0
            .entry((sum, is_left))
            .or_insert(mover_wins == is_left)
    }
}
