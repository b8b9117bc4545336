//! The two numbers that a grid brings to a race.
//!
//! A *spare move* is a turn on which Left need not answer in the grid where Right just played.
//!
//! - `need(G)` is the spare moves that Left needs to take `G`: 0 if it is Left's, and otherwise
//!   `max(1 + min need(Gᴸ), max over Gᴿ of min need(Gᴿᴸ))`.
//! - `delay(G)` is the spare moves that Left gets before Right takes `G`: 0 if it is Right's, and
//!   otherwise `min over Gᴿ of max(1 + delay(Gᴿ), max delay(Gᴿᴸ))`.
//!
//! The least of nothing is infinite. A finite need implies an infinite delay, by induction.

use super::algebra::{Algebra, Form, Label, Side};
use super::traits::{Trait, Traits};

/// Infinity. It exceeds any three finite numbers, and three of it fit in seven bits.
pub const NEVER: u8 = 40;

/// One side's race numbers in one grid.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    pub need: u8,
    pub delay: u8,
    /// The same where the grid is a goal by itself, and [`NEVER`] where it is not.
    pub lone_need: u8,
    pub lone_delay: u8,
}

impl Pace {
    /// Left's pace in `form`, given that in all earlier forms.
    pub fn of(algebra: &Algebra, form: Form, traits: Traits, earlier: &[Self]) -> Self {
        let after = |form, side| {
            algebra
                .options(form, side)
                .iter()
                .map(|next| earlier[next.index()])
        };
        let least_need =
            |form| after(form, Side::Left).fold(NEVER, |least, next| least.min(next.need));
        let mut need = (1 + least_need(form)).min(NEVER);
        let mut delay = NEVER;
        for &attack in algebra.options(form, Side::Right) {
            let ignored = 1 + earlier[attack.index()].delay;
            need = need.max(least_need(attack));
            delay = delay
                .min(after(attack, Side::Left).fold(ignored, |most, next| most.max(next.delay)));
        }
        match form.label() {
            Label::LeftOwns | Label::LeftWins => need = 0,
            Label::RightOwns | Label::RightWins => delay = 0,
            Label::None => {}
        }
        let wins_alone = traits.has(Trait::LeftMayWin) && !traits.has(Trait::LeftMayOwn);
        Self {
            need,
            delay,
            lone_need: if wins_alone { need } else { NEVER },
            lone_delay: if traits.has(Trait::RightMayWin) {
                delay
            } else {
                NEVER
            },
        }
    }

    /// Whether this side can keep the other from ever taking the grid, given a pass when it wants one.
    pub fn is_safe(self) -> bool {
        self.delay == NEVER
    }
}
