//! A board as nine forms, with Left to move, and its exact key.
//!
//! Two simplifications make positions that are the same game look the same.
//!
//! - **Erasing.** Owning a grid matters only for lines. If every line through a grid has a grid
//!   that a side can never own, no play gives that side a line through it. Erasing that side's
//!   label there changes neither the moves nor how any play ends.
//! - **Placing.** Turning or mirroring the board maps lines to lines. A grid that nobody may own
//!   is on no line that anybody completes, so such grids may also change places among themselves.

use super::algebra::{Form, Label, Side};
use super::forms::Forms;
use super::lines::{Lines, SYMMETRIES, grids_where};
use super::traits::{Trait, Traits};
use crate::engine::board::classes::GridClasses;
use crate::engine::board::node::{self, Node};
use crate::rules::{BigBoard, BigRules, Square};
use std::sync::LazyLock;

/// The nine forms in their least arrangement, eleven bits each. Equal keys are the same game.
pub type Key = u128;
pub const KEY_BITS: u32 = 9 * Form::BITS;

/// Neither side has won yet, and no label is left to erase.
#[derive(Clone, Copy, Debug)]
pub struct FormPosition {
    pub grids: [Form; 9],
    pub traits: Traits,
}

/// The forms of a board's grids, with its player to move as Left and nothing erased.
pub fn grids_of(forms: &Forms, board: &BigBoard) -> [Form; 9] {
    Square::ALL.map(|grid| {
        if board.my_grids.contains(grid) {
            Label::LeftOwns.form()
        } else if board.their_grids.contains(grid) {
            Label::RightOwns.form()
        } else {
            forms.of_marks([board.mine.in_grid(grid), board.theirs.in_grid(grid)])
        }
    })
}

#[inline]
pub fn negatives(forms: &Forms, grids: &[Form; 9]) -> [Form; 9] {
    std::array::from_fn(|grid| forms[grids[grid]].negative)
}

#[inline]
pub fn packed(grids: &[Form; 9]) -> Key {
    let word = |part: &[Form]| {
        part.iter()
            .rev()
            .fold(0, |word, form| word << Form::BITS | u64::from(form.0))
    };
    Key::from(word(&grids[..5])) | Key::from(word(&grids[5..])) << (5 * Form::BITS)
}

pub fn unpacked(key: Key) -> [Form; 9] {
    std::array::from_fn(|grid| Form((key >> (grid as u32 * Form::BITS)) as u16 % (1 << Form::BITS)))
}

/// The least of the eight arrangements.
#[inline]
pub fn least_turn(grids: &[Form; 9]) -> Key {
    let turned = |turn: usize| packed(&std::array::from_fn(|place| grids[SYMMETRIES[turn][place]]));
    let upright = turned(0).min(turned(1)).min(turned(2).min(turned(3)));
    upright.min(turned(4).min(turned(5)).min(turned(6).min(turned(7))))
}

impl FormPosition {
    /// `board` is not finished.
    pub fn of(forms: &Forms, board: &BigBoard) -> Self {
        Self::new(forms, grids_of(forms, board))
    }

    /// `node` is an unfinished game of Nested. Grids of one class have the same future, so the same form.
    pub fn of_node(forms: &Forms, node: &Node) -> Self {
        static BY_CLASS: LazyLock<Vec<Form>> = LazyLock::new(|| {
            let decided = [Label::LeftOwns, Label::RightOwns, Label::None].map(Label::form);
            let undecided = &GridClasses::of(BigRules::Nested).grids[decided.len()..];
            let forms = undecided
                .iter()
                .map(|grid| Forms::get().of_marks(grid.pattern));
            decided.into_iter().chain(forms).collect()
        });
        let grids = node.classes.map(|class| BY_CLASS[usize::from(class)]);
        match node.frame.mover() {
            node::Side::First => Self::new(forms, grids),
            node::Side::Second => Self::new(forms, negatives(forms, &grids)),
        }
    }

    #[inline]
    pub fn new(forms: &Forms, mut grids: [Form; 9]) -> Self {
        loop {
            let traits = Traits::of_grids(std::array::from_fn(|grid| forms[grids[grid]].traits));
            let idle = [Trait::LeftMayOwn, Trait::RightMayOwn].map(|may_own| {
                let ownable = traits.grids(may_own);
                ownable & !Lines::of(ownable).on_lines
            });
            if (idle[0] | idle[1]).is_empty() {
                return Self { grids, traits };
            }
            for (side, idle) in idle.into_iter().enumerate() {
                for grid in idle.iter() {
                    grids[grid.index()] = forms[grids[grid.index()]].erased[side];
                }
            }
        }
    }

    /// Whether one move gives Left a line or an outright win.
    #[inline]
    pub fn wins_at_once(&self) -> bool {
        let completing = Lines::of(self.traits.grids(Trait::LeftOwns)).completing;
        !(completing & self.traits.grids(Trait::LeftTakes)).is_empty()
            || self.traits.has(Trait::LeftWinsNow)
    }

    /// The position after each move, seen by the opponent, with the grid that was moved in.
    /// Left does not win at once.
    #[inline]
    pub fn children(&self, forms: &Forms) -> impl Iterator<Item = (usize, Self)> {
        let turned = negatives(forms, &self.grids);
        (0..9).flat_map(move |grid| {
            forms
                .options(self.grids[grid], Side::Left)
                .iter()
                .map(move |&option| {
                    let mut grids = turned;
                    grids[grid] = forms[option].negative;
                    (grid, Self::new(forms, grids))
                })
        })
    }

    /// The position in which Right, who has just moved, loses outright if Left takes `grid`.
    /// It is no better for Right, so a win for Right there is a win here, and a loss there means
    /// nothing. It is worth trying because Left's lines through the grid are erased.
    #[inline]
    pub fn committed(&self, forms: &Forms, grid: usize) -> Option<Self> {
        let seen_by_right = forms[self.grids[grid]].negative;
        let committed = forms[seen_by_right].committed;
        (committed != seen_by_right).then(|| {
            let mut grids = self.grids;
            grids[grid] = forms[committed].negative;
            Self::new(forms, grids)
        })
    }

    #[inline]
    pub fn key(&self) -> Key {
        let placed = self.traits.grids(Trait::LeftMayOwn) | self.traits.grids(Trait::RightMayOwn);
        let loose = !placed & grids_where(|grid| self.grids[grid] != Form::ZERO);
        if loose.is_empty() {
            return least_turn(&self.grids);
        }
        let mut grids = self.grids;
        let mut lifted = [Form::ZERO; 9];
        for (slot, grid) in lifted.iter_mut().zip(loose.iter()) {
            *slot = std::mem::take(&mut grids[grid.index()]);
        }
        let lifted = &mut lifted[..loose.len()];
        lifted.sort_unstable();
        let mut grids = unpacked(least_turn(&grids));
        let vacant = grids.iter_mut().filter(|form| **form == Form::ZERO);
        vacant.zip(lifted).for_each(|(slot, form)| *slot = *form);
        packed(&grids)
    }
}
