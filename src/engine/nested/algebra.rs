//! Forms, their order, and the simplest form equal to a given one.
//!
//! A *form* is one grid seen as a game of its own: the forms that Left can move to and those
//! that Right can, or else a label that says how the grid ended. Nine forms make a position. A
//! move changes one of them. A player wins by owning a line of grids, by reaching the label
//! that wins outright, or by leaving the other player no move. A label only ever appears on a
//! move of the player whom it favours.
//!
//! # The order
//!
//! `G ≥ H` if `G` is [`Label::LeftWins`] or `H` is [`Label::RightWins`]. Otherwise all of these hold:
//!
//! 1. `G`'s label is at least `H`'s.
//! 2. Each Right option `Gᴿ` has a Right option `Hᴿ ≤ Gᴿ` to match it, or an answer `Gᴿᴸ ≥ H`.
//! 3. Each Left option `Hᴸ` has a Left option `Gᴸ ≥ Hᴸ` to match it, or an answer `Hᴸᴿ ≤ G`.
//!
//! **If Left wins a position, Left wins it with any `H` replaced by a `G ≥ H`.** Left imagines
//! the first position, plays its winning strategy there, and keeps every real form at least the
//! imagined one.
//!
//! - When Right really moves, by 2 either Left imagines the matching move, or Left answers in that
//!   grid and imagines nothing. A form with an answer has no label, so the game did not end between.
//! - When the strategy moves, by 3 either Left really makes the matching move, or imagines Right's
//!   answer and asks the strategy again. The strategy wins against that answer as against any.
//!
//! Each step shortens one of the games, so this ends. By 1 no real label is below the imagined
//! one: Right has a real line only with an imagined one, which the strategy prevents, and Left's
//! imagined line is a real one. Left never lacks a real move while the strategy has one. So Left
//! wins. The same holds for Right with the order reversed, so forms that are each at least the
//! other can be exchanged in any position. How long the game lasts is not preserved.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// There are never more forms than this.
const CAPACITY: usize = 1536;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// How a grid ended, from worst for Left to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label {
    /// −∞: Right wins the whole game. No real grid has it.
    RightWins,
    RightOwns,
    /// Undecided, or decided with an owner who no longer matters.
    None,
    LeftOwns,
    /// +∞: Left wins the whole game. No real grid has it.
    LeftWins,
}

impl Label {
    /// In the order of their forms' numbers.
    const ALL: [Self; 5] = [
        Self::None,
        Self::LeftOwns,
        Self::RightOwns,
        Self::LeftWins,
        Self::RightWins,
    ];

    /// The form with this label and no options.
    pub const fn form(self) -> Form {
        Form(match self {
            Self::None => 0,
            Self::LeftOwns => 1,
            Self::RightOwns => 2,
            Self::LeftWins => 3,
            Self::RightWins => 4,
        })
    }

    pub fn negative(self) -> Self {
        match self {
            Self::RightWins => Self::LeftWins,
            Self::RightOwns => Self::LeftOwns,
            Self::None => Self::None,
            Self::LeftOwns => Self::RightOwns,
            Self::LeftWins => Self::RightWins,
        }
    }
}

/// The number of a form. Its options have smaller numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Form(pub u16);

impl Form {
    pub const BITS: u32 = 11;
    pub const ZERO: Self = Label::None.form();

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn label(self) -> Label {
        *Label::ALL.get(self.index()).unwrap_or(&Label::None)
    }
}

/// Left's options, then Right's.
pub type Options = [Vec<Form>; 2];

/// Every form made so far.
pub struct Algebra {
    options: Vec<Options>,
    /// Forms from this number on are drafts, which [`Algebra::form`] is still simplifying.
    first_draft: usize,
    by_options: HashMap<Options, Form>,
    /// For each pair: 0 until compared, then 1 for no and 2 for yes.
    order: Vec<AtomicU8>,
}

impl Algebra {
    pub fn new() -> Self {
        Self {
            options: vec![Options::default(); Label::ALL.len()],
            first_draft: Label::ALL.len(),
            by_options: HashMap::from([(Options::default(), Form::ZERO)]),
            order: (0..CAPACITY * CAPACITY).map(|_| AtomicU8::new(0)).collect(),
        }
    }

    pub fn count(&self) -> usize {
        self.options.len()
    }

    #[inline]
    pub fn options(&self, form: Form, side: Side) -> &[Form] {
        &self.options[form.index()][side as usize]
    }

    /// `g ≥ h`.
    #[inline]
    pub fn at_least(&self, g: Form, h: Form) -> bool {
        if g.index().max(h.index()) >= self.first_draft {
            return self.compare(g, h);
        }
        let known = &self.order[g.index() * CAPACITY + h.index()];
        if known.load(Relaxed) == 0 {
            known.store(1 + u8::from(self.compare(g, h)), Relaxed);
        }
        known.load(Relaxed) == 2
    }

    #[inline(never)]
    fn compare(&self, g: Form, h: Form) -> bool {
        if g == h || g.label() == Label::LeftWins || h.label() == Label::RightWins {
            return true;
        }
        let left = |form| self.options(form, Side::Left).iter().copied();
        let right = |form| self.options(form, Side::Right).iter().copied();
        g.label() >= h.label()
            && right(g).all(|gr| {
                right(h).any(|hr| self.at_least(gr, hr))
                    || left(gr).any(|grl| self.at_least(grl, h))
            })
            && left(h).all(|hl| {
                left(g).any(|gl| self.at_least(gl, hl))
                    || right(hl).any(|hlr| self.at_least(g, hlr))
            })
    }

    fn as_good_for(&self, side: Side, g: Form, h: Form) -> bool {
        match side {
            Side::Left => self.at_least(g, h),
            Side::Right => self.at_least(h, g),
        }
    }

    /// The simplest form equal to the one with these options.
    pub fn form(&mut self, options: Options) -> Form {
        let options = self.undominated(options);
        if let Some(&known) = self.by_options.get(&options) {
            return known;
        }
        let original = self.push(options.clone());
        let mut simplest = options.clone();
        while let Some(simpler) = self.bypass_one(original, &simplest) {
            simplest = simpler;
        }
        self.options.pop();
        let form = self.by_options.get(&simplest).copied().unwrap_or_else(|| {
            self.first_draft += 1;
            debug_assert!(self.first_draft <= CAPACITY);
            self.push(simplest.clone())
        });
        self.by_options.extend([(options, form), (simplest, form)]);
        form
    }

    fn push(&mut self, options: Options) -> Form {
        self.options.push(options);
        Form(self.options.len() as u16 - 1)
    }

    /// Drops each option that another is as good as. The other matches it in rules 2 and 3.
    fn undominated(&self, mut options: Options) -> Options {
        for (side, forms) in Side::BOTH.into_iter().zip(&mut options) {
            forms.sort_unstable();
            forms.dedup();
            for place in (0..forms.len()).rev() {
                let form = forms[place];
                if forms
                    .iter()
                    .any(|&other| other != form && self.as_good_for(side, other, form))
                {
                    forms.remove(place);
                }
            }
        }
        options
    }

    /// Replaces one reversible option by the options of the answer that reverses it. With
    /// labels that is not always sound, so the result must compare equal to the `original`.
    fn bypass_one(&mut self, original: Form, options: &Options) -> Option<Options> {
        for side in Side::BOTH {
            for (place, &option) in options[side as usize].iter().enumerate() {
                for answer in self.options(option, side.other()).to_vec() {
                    if !self.as_good_for(side, original, answer) {
                        continue;
                    }
                    let mut bypassed = options.clone();
                    bypassed[side as usize].remove(place);
                    bypassed[side as usize].extend(self.options(answer, side));
                    let bypassed = self.undominated(bypassed);
                    let draft = self.push(bypassed.clone());
                    let equal = self.at_least(draft, original) && self.at_least(original, draft);
                    self.options.pop();
                    if equal {
                        return Some(bypassed);
                    }
                }
            }
        }
        None
    }

    /// The image of `form` under a map whose images of all earlier forms are in `images`.
    /// `ending` gives the images of labels.
    pub fn image(&mut self, form: Form, images: &[Form], ending: impl Fn(Label) -> Form) -> Form {
        match form.label() {
            Label::None => self.form(self.mapped_options(form, images)),
            label => ending(label),
        }
    }

    pub fn mapped_options(&self, form: Form, images: &[Form]) -> Options {
        Side::BOTH.map(|side| {
            self.options(form, side)
                .iter()
                .map(|option| images[option.index()])
                .collect()
        })
    }
}
