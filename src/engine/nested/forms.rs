//! Every form that a position can hold, and what is worked out once about each.

use super::algebra::{Algebra, Form, Label, Side};
use super::pace::Pace;
use super::summands::{Roles, Summands};
use super::traits::{Trait, Traits};
use crate::rules::{Square, SquareSet};
use std::sync::LazyLock;

#[derive(Clone, Debug)]
#[repr(align(64))]
pub struct Facts {
    pub traits: Traits,
    /// The form with the sides exchanged.
    pub negative: Form,
    /// For each side, the form in which its owning the grid counts for nothing.
    pub erased: [Form; 2],
    /// The form in which Left loses outright if Right takes the grid, where Left can always
    /// prevent that. Elsewhere it is the form itself. It is never better for Left.
    pub committed: Form,
    /// For each side.
    pub pace: [Pace; 2],
    /// What it becomes in a sum that is to show a win for each side.
    pub roles: [Roles; 2],
}

pub struct Forms {
    pub algebra: Algebra,
    pub summands: Summands,
    facts: Vec<Facts>,
    /// By [`pattern_number`].
    of_pattern: Vec<Form>,
}

fn pattern_number([left, right]: [SquareSet; 2]) -> usize {
    let digit =
        |square| usize::from(left.contains(square)) + 2 * usize::from(right.contains(square));
    Square::ALL
        .into_iter()
        .fold(0, |number, square| number * 3 + digit(square))
}

/// The form of a real grid, filling in `known` for it and all that can follow it.
fn real_form(algebra: &mut Algebra, known: &mut [Option<Form>], marks: [SquareSet; 2]) -> Form {
    let number = pattern_number(marks);
    if let Some(form) = known[number] {
        return form;
    }
    let empty = !(marks[0] | marks[1]);
    let options = [(0, Label::LeftOwns), (1, Label::RightOwns)].map(|(side, owned)| {
        let after = |square| {
            let mut marks = marks;
            marks[side] = marks[side].with(square);
            if marks[side].has_line() || empty.len() == 1 {
                owned.form()
            } else {
                real_form(algebra, known, marks)
            }
        };
        empty.iter().map(after).collect()
    });
    *known[number].insert(algebra.form(options))
}

/// The images of every form under the maps that positions need, by the form's number.
#[derive(Default)]
struct Images {
    negative: Vec<Form>,
    erased: [Vec<Form>; 2],
    committed: Vec<Form>,
    traits: Vec<Traits>,
    pace: Vec<Pace>,
}

impl Images {
    /// Maps every form, and every form that this makes, until no new one appears.
    fn close(algebra: &mut Algebra) -> Self {
        let mut images = Self::default();
        while images.negative.len() < algebra.count() {
            images.add(algebra, Form(images.negative.len() as u16));
        }
        images
    }

    fn add(&mut self, algebra: &mut Algebra, form: Form) {
        self.traits.push(Traits::of(algebra, form, &self.traits));
        let traits = self.traits[form.index()];
        self.pace.push(Pace::of(algebra, form, traits, &self.pace));
        self.negative.push(match form.label() {
            Label::None => {
                let [left, right] = algebra.mapped_options(form, &self.negative);
                algebra.form([right, left])
            }
            label => label.negative().form(),
        });
        let replacing =
            |old: Label, new: Label| move |label| if label == old { new } else { label }.form();
        for (erased, owned) in self
            .erased
            .iter_mut()
            .zip([Label::LeftOwns, Label::RightOwns])
        {
            erased.push(algebra.image(form, erased, replacing(owned, Label::None)));
        }
        // A grid in which both sides had committed would add many forms and few proofs.
        self.committed.push(if traits.has(Trait::LeftMayWin) {
            form
        } else {
            let fatal = replacing(Label::RightOwns, Label::RightWins);
            algebra.image(form, &self.committed, fatal)
        });
    }
}

impl Forms {
    /// Built on first use.
    pub fn get() -> &'static Self {
        static FORMS: LazyLock<Forms> = LazyLock::new(Forms::build);
        &FORMS
    }

    pub fn build() -> Self {
        let mut algebra = Algebra::new();
        let mut of_pattern = vec![None; 3usize.pow(9)];
        real_form(&mut algebra, &mut of_pattern, [SquareSet::EMPTY; 2]);
        let images = Images::close(&mut algebra);
        let (summands, roles) = Summands::build(&mut algebra, &images.pace);
        let facts = (0..images.negative.len()).map(|number| {
            let negative = images.negative[number];
            let pace = images.pace[number];
            Facts {
                traits: images.traits[number],
                negative,
                erased: [images.erased[0][number], images.erased[1][number]],
                committed: if pace.is_safe() {
                    images.committed[number]
                } else {
                    Form(number as u16)
                },
                pace: [pace, images.pace[negative.index()]],
                roles: [roles[number], roles[negative.index()]],
            }
        });
        Self {
            facts: facts.collect(),
            of_pattern: of_pattern
                .into_iter()
                .map(Option::unwrap_or_default)
                .collect(),
            algebra,
            summands,
        }
    }

    /// The forms that a position can hold. The algebra has more, which only sums use.
    pub fn all(&self) -> impl ExactSizeIterator<Item = Form> + use<> {
        (0..self.facts.len() as u16).map(Form)
    }

    /// The form of an undecided grid with Left's and Right's marks.
    pub fn of_marks(&self, marks: [SquareSet; 2]) -> Form {
        self.of_pattern[pattern_number(marks)]
    }

    #[inline]
    pub fn options(&self, form: Form, side: Side) -> &[Form] {
        self.algebra.options(form, side)
    }

    /// Changes if the numbering does. Files that name forms by number start with it.
    pub fn fingerprint(&self) -> [u8; 8] {
        let lists = self
            .all()
            .flat_map(|form| Side::BOTH.map(|side| self.options(form, side)));
        let numbers = lists.flat_map(|list| list.iter().map(|form| form.0).chain([u16::MAX]));
        let stir = |hash: u64, number| (hash ^ u64::from(number)).wrapping_mul(0x100_0000_01B3);
        numbers.fold(0, stir).to_le_bytes()
    }
}

impl std::ops::Index<Form> for Forms {
    type Output = Facts;

    #[inline]
    fn index(&self, form: Form) -> &Facts {
        &self.facts[form.index()]
    }
}
