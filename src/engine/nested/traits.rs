//! What is true of a form, packed so that nine shifts answer every question for a whole board.

use super::algebra::{Algebra, Form, Label, Side};
use crate::rules::SquareSet;

/// Something that is true of a form or not.
#[derive(Clone, Copy)]
pub enum Trait {
    /// Left owns it, or some play ends that way.
    LeftMayOwn,
    RightMayOwn,
    /// Some play ends with Left winning outright.
    LeftMayWin,
    RightMayWin,
    LeftOwns,
    /// One move makes it Left's.
    LeftTakes,
    /// One move wins outright.
    LeftWinsNow,
}

/// The grids that have each trait, nine bits to a trait. A lone form counts as the first grid.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traits(u64);

impl Traits {
    /// The traits of `form`, given those of all earlier forms.
    pub fn of(algebra: &Algebra, form: Form, earlier: &[Self]) -> Self {
        let later = || {
            Side::BOTH
                .iter()
                .flat_map(|&side| algebra.options(form, side))
        };
        let may_end = |label, wanted| {
            let inherited = later().any(|option| earlier[option.index()].has(wanted));
            (wanted, form.label() == label || inherited)
        };
        let reaches = |label: Label| algebra.options(form, Side::Left).contains(&label.form());
        let found = [
            may_end(Label::LeftOwns, Trait::LeftMayOwn),
            may_end(Label::RightOwns, Trait::RightMayOwn),
            may_end(Label::LeftWins, Trait::LeftMayWin),
            may_end(Label::RightWins, Trait::RightMayWin),
            (Trait::LeftOwns, form.label() == Label::LeftOwns),
            (Trait::LeftTakes, reaches(Label::LeftOwns)),
            (Trait::LeftWinsNow, reaches(Label::LeftWins)),
        ];
        let bit = |(wanted, present): (Trait, bool)| u64::from(present) << (9 * wanted as u32);
        Self(found.into_iter().map(bit).sum())
    }

    #[inline]
    pub fn of_grids(grids: [Self; 9]) -> Self {
        Self((0..9).fold(0, |all, grid| all | grids[grid].0 << grid))
    }

    #[inline]
    pub fn grids(self, wanted: Trait) -> SquareSet {
        SquareSet::from_bits((self.0 >> (9 * wanted as u32)) as u16)
    }

    #[inline]
    pub fn has(self, wanted: Trait) -> bool {
        !self.grids(wanted).is_empty()
    }
}
