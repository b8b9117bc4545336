//! The small games that the sum bounds add up, and each form's part in them.
//!
//! A summand is a form whose only label is an outright win for Right. In a sum of them, Left wins
//! by making the last move without ever allowing that label.

use super::algebra::{Algebra, Form, Label, Side};
use super::pace::{NEVER, Pace};

/// The nimbers 0, ∗, ∗2 and ∗3 are the first summands, in that order.
pub const NIMBERS: u16 = 4;
/// Summands are compared with `n↑ + ∗s` for `n` up to this, either way.
const MOST_UPS: i16 = 7;
/// As a count of ups: no such bound. It outweighs eight real ones.
const UNBOUNDED: i16 = 100;
/// Above the number of summands, and small enough that nine remainders add up within a lane.
const PRIME: u128 = 907;
const LANE_BITS: u32 = 13;
pub const POWER_BITS: u32 = 9 * LANE_BITS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Summand(pub u16);

impl Summand {
    pub const ZERO: Self = Self(0);

    pub fn is_nimber(self) -> bool {
        self.0 < NIMBERS
    }
}

/// What a form becomes in a sum. In each, Right's outright win stays and Left's becomes the number 1,
/// which is one free move. Labels that are not named below are erased.
#[derive(Clone, Copy, Debug)]
pub struct Roles {
    pub free: Summand,
    /// Right wins outright by taking the grid.
    pub held: Summand,
    /// As held, and Right also wins outright on any turn when Left's need there is infinite.
    pub strong: Summand,
    /// Taking the grid gives Left the number 1.
    pub target: Summand,
}

/// The game `ups · ↑ + ∗star`. These add by adding the ups and xoring the stars.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ups {
    pub ups: i16,
    pub star: u8,
}

#[derive(Clone, Debug)]
pub struct Entry {
    /// The number's first nine powers modulo [`PRIME`], a lane each, or 0 for a nimber. By
    /// Newton's identities the totals of these determine a multiset of nine numbers, so adding
    /// them gives an exact key without sorting.
    pub powers: u128,
    /// It is at least the first and at most the second.
    pub bounds: [Ups; 2],
    /// The summand's value if it is a nimber, and otherwise 0.
    pub nimber: u8,
    /// 1 if Right wins outright by moving here, and 2 if Left cannot even prevent that.
    pub threats: u8,
    /// Rises with its worth to Left. It only orders moves.
    pub worth: i16,
    /// The summand that cancels it, if it has no label at all. Otherwise zero.
    pub inverse: Summand,
    pub form: Form,
    pub options: [Vec<Summand>; 2],
}

pub struct Summands(Vec<Entry>);

impl Summands {
    /// Also the roles of every form that has a `pace`.
    pub fn build(algebra: &mut Algebra, pace: &[Pace]) -> (Self, Vec<Roles>) {
        let images = role_images(algebra, pace);
        let mut nimbers = vec![Form::ZERO];
        for _ in 1..NIMBERS {
            nimbers.push(algebra.form([nimbers.clone(), nimbers.clone()]));
        }
        let mut builder = Builder {
            yardsticks: yardsticks(algebra, &nimbers),
            numbers: vec![None; algebra.count()],
            entries: Vec::new(),
            algebra,
        };
        for &nimber in &nimbers {
            builder.summand(nimber);
        }
        let roles = (0..pace.len()).map(|number| {
            let [free, held, strong, target] =
                [0, 1, 2, 3].map(|role| builder.summand(images[role][number]));
            Roles {
                free,
                held,
                strong,
                target,
            }
        });
        let roles = roles.collect();
        builder.pair_inverses();
        (Self(builder.entries), roles)
    }
}

impl std::ops::Index<Summand> for Summands {
    type Output = Entry;

    #[inline]
    fn index(&self, summand: Summand) -> &Entry {
        &self.0[usize::from(summand.0)]
    }
}

/// Every form's image as free, held, strong and target.
fn role_images(algebra: &mut Algebra, pace: &[Pace]) -> [Vec<Form>; 4] {
    let zero = Form::ZERO;
    let fatal = Label::RightWins.form();
    let one = algebra.form([vec![zero], vec![]]);
    let roles = [
        (zero, zero, false),
        (zero, fatal, false),
        (zero, fatal, true),
        (one, zero, false),
    ];
    roles.map(|(left_owns, right_owns, strong)| {
        let mut images = Vec::new();
        for (form, pace) in (0..).map(Form).zip(pace) {
            images.push(match form.label() {
                Label::RightWins => fatal,
                Label::RightOwns => right_owns,
                Label::LeftOwns => left_owns,
                Label::LeftWins => one,
                Label::None => {
                    let [left, right] = algebra.mapped_options(form, &images);
                    let lapsed = strong && pace.need == NEVER;
                    algebra.form([left, if lapsed { vec![fatal] } else { right }])
                }
            });
        }
        images
    })
}

/// Every `n↑ + ∗s` with its form, by rising `n`.
fn yardsticks(algebra: &mut Algebra, nimbers: &[Form]) -> Vec<(Ups, Form)> {
    let mut all = Vec::new();
    for sign in [1, -1] {
        let mut row = nimbers.to_vec();
        for ups in 1..=MOST_UPS {
            // n↑ + ∗s = {0 | (n−1)↑ + ∗s + ∗}, except that ↑∗ = {0, ∗ | 0}.
            let next = |star: usize| {
                let zeros = &nimbers[..if (ups, star) == (1, 1) { 2 } else { 1 }];
                let near = zeros.to_vec();
                let far = vec![row[star ^ 1]];
                algebra.form(if sign > 0 { [near, far] } else { [far, near] })
            };
            row = (0..nimbers.len()).map(next).collect();
            all.extend((0..).zip(&row).map(|(star, &form)| {
                (
                    Ups {
                        ups: sign * ups,
                        star,
                    },
                    form,
                )
            }));
        }
    }
    all.extend(
        (0..)
            .zip(nimbers)
            .map(|(star, &form)| (Ups { ups: 0, star }, form)),
    );
    all.sort_by_key(|(value, _)| value.ups);
    all
}

struct Builder<'a> {
    algebra: &'a Algebra,
    yardsticks: Vec<(Ups, Form)>,
    /// By form.
    numbers: Vec<Option<Summand>>,
    entries: Vec<Entry>,
}

impl Builder<'_> {
    fn summand(&mut self, form: Form) -> Summand {
        if let Some(known) = self.numbers[form.index()] {
            return known;
        }
        let algebra = self.algebra;
        let fatal = Label::RightWins.form();
        let options: [Vec<_>; 2] = Side::BOTH.map(|side| {
            algebra
                .options(form, side)
                .iter()
                .map(|&option| self.summand(option))
                .collect()
        });
        let summand = Summand(self.entries.len() as u16);
        debug_assert!(u128::from(summand.0) < PRIME);
        let threatened = form == fatal || algebra.options(form, Side::Right).contains(&fatal);
        let (bounds, worth) = self.measure(form);
        let power = |lane: u32| (u128::from(summand.0).pow(lane + 1) % PRIME) << (lane * LANE_BITS);
        self.entries.push(Entry {
            powers: if summand.is_nimber() {
                0
            } else {
                (0..9).map(power).sum()
            },
            bounds,
            nimber: if summand.is_nimber() {
                summand.0 as u8
            } else {
                0
            },
            threats: u8::from(threatened) * (1 + u8::from(options[0].is_empty())),
            worth,
            inverse: Summand::ZERO,
            form,
            options,
        });
        *self.numbers[form.index()].insert(summand)
    }

    /// The nearest yardsticks below and above, and how many more lie below than above.
    fn measure(&self, form: Form) -> ([Ups; 2], i16) {
        let yardsticks = || self.yardsticks.iter();
        let below = || yardsticks().filter(|stick| self.algebra.at_least(form, stick.1));
        let above = || yardsticks().filter(|stick| self.algebra.at_least(stick.1, form));
        let lower = below().min_by_key(|(value, _)| (-value.ups, value.star));
        let upper = above().min_by_key(|(value, _)| (value.ups, value.star));
        let or_unbounded =
            |stick: Option<&(Ups, Form)>, ups| stick.map_or(Ups { ups, star: 0 }, |stick| stick.0);
        let worth = lower.map_or(-24, |_| below().count() as i16 - above().count() as i16);
        (
            [
                or_unbounded(lower, -UNBOUNDED),
                or_unbounded(upper, UNBOUNDED),
            ],
            worth,
        )
    }

    /// A summand's inverse has, for each side, the inverses of the other side's options.
    fn pair_inverses(&mut self) {
        for number in usize::from(NIMBERS)..self.entries.len() {
            let inverse = |summand: &Summand| {
                let known = self.entries[usize::from(summand.0)].inverse;
                if summand.is_nimber() {
                    Some(*summand)
                } else {
                    (known != Summand::ZERO).then_some(known)
                }
            };
            let mirrors = |mine: &[Summand], theirs: &[Summand]| {
                mine.len() == theirs.len()
                    && mine
                        .iter()
                        .all(|option| inverse(option).is_some_and(|it| theirs.contains(&it)))
            };
            let entry = &self.entries[number];
            let found = self.entries.iter().position(|other| {
                entry.form.label() == Label::None
                    && mirrors(&entry.options[0], &other.options[1])
                    && mirrors(&entry.options[1], &other.options[0])
            });
            self.entries[number].inverse = Summand(found.unwrap_or(0) as u16);
        }
    }
}
