//! Dear proofs, kept so that they also settle every position that is better still for the winner.
//!
//! A proof often runs through committed positions, which no real game reaches, so a key will not
//! find it again. A *landmark* is a position that Left wins with Right to move.
//!
//! **Left also wins any position that covers a landmark.** `P` covers `Q` if in each grid either
//! `P ≥ Q`, or the grid is *excused*: `P` with Right's owning erased is `≥ Q`. Every line through an
//! excused grid must pass through a *barred* one, where `P ≥ Q` and Right may never own `Q`.
//!
//! With the excused grids erased, Left wins by the order of forms, keeping each real label at least
//! the imagined one. So Right never owns a barred grid, and so never has a line through an excused
//! one. The erased labels therefore never mattered, and the same strategy wins `P`.

use super::algebra::{Form, Side};
use super::forms::Forms;
use super::lines::{Lines, SYMMETRIES, grids_where};
use super::traits::Trait;

pub type Landmark = [Form; 9];

#[inline]
fn at_least_if_excused(forms: &Forms, real: Form, imagined: Form) -> bool {
    forms
        .algebra
        .at_least(forms[real].erased[Side::Right as usize], imagined)
}

pub fn covers(forms: &Forms, real: &[Form; 9], imagined: &Landmark) -> bool {
    let excused = grids_where(|grid| !forms.algebra.at_least(real[grid], imagined[grid]));
    let barred =
        !excused & grids_where(|grid| !forms[imagined[grid]].traits.has(Trait::RightMayOwn));
    (excused & Lines::of(!barred).on_lines).is_empty()
        && excused
            .iter()
            .all(|grid| at_least_if_excused(forms, real[grid.index()], imagined[grid.index()]))
}

/// The opening table, then the latest finds.
pub struct Landmarks {
    all: Vec<Landmark>,
    permanent: usize,
    most_found: usize,
    found: usize,
}

impl Landmarks {
    pub fn new(permanent: Vec<Landmark>, most_found: usize) -> Self {
        Self {
            permanent: permanent.len(),
            all: permanent,
            most_found,
            found: 0,
        }
    }

    #[cfg(any(feature = "cli", feature = "worker"))]
    pub fn forget(&mut self) {
        self.all.truncate(self.permanent);
        self.found = 0;
    }

    pub fn all(&self) -> &[Landmark] {
        &self.all
    }

    /// When full, it replaces the oldest find.
    pub fn add(&mut self, landmark: Landmark) {
        if self.all.contains(&landmark) {
            return;
        }
        match self
            .all
            .get_mut(self.permanent + self.found % self.most_found)
        {
            Some(oldest) => *oldest = landmark,
            None => self.all.push(landmark),
        }
        self.found += 1;
    }

    /// The landmarks, turned every way, that `real` might cover but for `spare` grids.
    pub fn near(&self, forms: &Forms, real: &[Form; 9], spare: usize) -> Vec<Landmark> {
        let erased = real.map(|form| forms[form].erased[Side::Right as usize]);
        let mut near = Vec::new();
        for landmark in &self.all {
            for turn in &SYMMETRIES {
                let mut misses = (0..9)
                    .filter(|&grid| !forms.algebra.at_least(erased[grid], landmark[turn[grid]]));
                if misses.nth(spare).is_none() {
                    near.push(turn.map(|grid| landmark[grid]));
                }
            }
        }
        near
    }
}
