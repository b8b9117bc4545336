//! What the ordering net is told besides the nine forms: counts and parities that it could not work out.

use super::algebra::Side;
use super::forms::Forms;
use super::pace::NEVER;
use super::position::FormPosition;
use super::race::Race;
use super::summands::Summand;
use super::sums::Sums;
use super::traits::Trait;

/// How many values each feature takes.
const SIZES: [u8; 10] = [8, 24, 28, 16, 10, 12, 10, 12, 11, 11];
pub const FEATURES: usize = SIZES.len();

/// The net's row for each feature's first value, and last the number of rows.
const FIRST_ROWS: [u8; FEATURES + 1] = {
    let mut rows = [0; FEATURES + 1];
    let mut feature = 0;
    while feature < FEATURES {
        rows[feature + 1] = rows[feature] + SIZES[feature];
        feature += 1;
    }
    rows
};
pub const FEATURE_ROWS: usize = FIRST_ROWS[FEATURES] as usize;

/// One row for each feature.
#[inline]
pub fn features(forms: &Forms, sums: &mut Sums, position: &FormPosition) -> [u8; FEATURES] {
    // A side guards a grid that the other may take but cannot force. Three sums tell how that
    // stands: the grids that nobody guards, and for each side its own held and the other's as targets.
    let mut free = [Summand::ZERO; 9];
    let mut unguarded = [Summand::ZERO; 9];
    let mut guarded = [free; 2];
    let mut guards = 0i8;
    let mut worth = 0;
    let mut lively = 0;
    for (grid, &form) in position.grids.iter().enumerate() {
        let facts = &forms[form];
        let [left, right] = facts.roles;
        let guarding = |side: Side, may_own, may_win| {
            facts.pace[side as usize].is_safe()
                && (facts.traits.has(may_own) | facts.traits.has(may_win))
        };
        free[grid] = left.free;
        worth += forms.summands[left.free].worth;
        lively += u8::from(!left.free.is_nimber());
        (guarded[0][grid], guarded[1][grid]) =
            if guarding(Side::Left, Trait::RightMayOwn, Trait::RightMayWin) {
                guards += 1;
                (left.held, right.target)
            } else if guarding(Side::Right, Trait::LeftMayOwn, Trait::LeftMayWin) {
                guards -= 1;
                (left.target, right.held)
            } else {
                unguarded[grid] = left.free;
                (left.free, right.free)
            };
    }
    let mut outcomes = |[first, second]: [_; 2]| {
        u8::from(sums.left_wins(first, Side::Left))
            + 2 * u8::from(sums.left_wins(second, Side::Right))
    };
    let free_outcomes = outcomes([&free, &free]);
    let [left, right] = Side::BOTH.map(|side| Race::of(forms, position, side).of_lines());
    let values = [
        free_outcomes + 4 * u8::from(lively > 3),
        ((worth + 46) / 4).clamp(0, 23) as u8,
        outcomes([&unguarded, &unguarded]) + 4 * (guards.clamp(-3, 3) + 3) as u8,
        outcomes([&guarded[0], &guarded[1]]) + 4 * free_outcomes,
        graded(left.0, 6),
        graded(left.1, 8),
        graded(right.0, 6),
        graded(right.1, 8),
        margin(left),
        margin(right),
    ];
    std::array::from_fn(|feature| FIRST_ROWS[feature] + values[feature])
}

/// A finite total up to `most`, or above that the number of infinite terms.
#[inline]
fn graded(total: u8, most: u8) -> u8 {
    if total < NEVER {
        total.min(most)
    } else {
        most + total / NEVER
    }
}

#[inline]
fn margin((need, delay): (u8, u8)) -> u8 {
    match (need, delay) {
        (NEVER.., _) => 0,
        (_, NEVER..) => 1,
        _ => (need + 6).saturating_sub(delay).clamp(2, 10),
    }
}
