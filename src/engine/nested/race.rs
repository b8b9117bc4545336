//! The Race bound: Left completes a line before Right can, answering every threat on the way.
//!
//! A side's *goals* are the eight lines, and each single grid in which it may win outright. Let `n`
//! be the least total need of a goal of Left's, and `d` the least total delay of one of Right's.
//!
//! **With Right to move, Left wins if `n` is finite and `n < d`.** If `n` is 0 Left has won.
//! Otherwise `d ≥ 2`, and Right moves in some grid `G`.
//!
//! - If `G` is in Left's goal, Left has an answer there that does not raise its need. Its delay
//!   stays infinite, so `n < d` still.
//! - If some answer in `G` keeps its delay, Left plays that, and `n < d` still.
//! - Otherwise the move cost `G` one of delay at most. So `d ≥ 1` and Right has reached no goal.
//!   Left moves in its own goal and lowers `n` by one, so `n < d` again.
//!
//! Left always has a move and Right never reaches a goal, so Left wins. With Left to move, it is
//! enough that one move brings this about.

use super::algebra::{Form, Side};
use super::forms::Forms;
use super::lines::LINES;
use super::pace::NEVER;
use super::position::FormPosition;
use super::traits::Trait;

/// For each grid, a 1 in the byte of each line through it.
const THROUGH: [u64; 9] = {
    let mut through = [0; 9];
    let mut place = 0;
    while place < 24 {
        through[LINES[place / 3][place % 3]] |= 1 << (8 * (place / 3));
        place += 1;
    }
    through
};

#[inline]
fn least_byte(bytes: u64) -> u8 {
    bytes.to_le_bytes().into_iter().fold(u8::MAX, u8::min)
}

/// One side's totals over the board.
#[derive(Clone, Copy)]
pub struct Race {
    /// A byte for each line.
    needs: u64,
    delays: u64,
    lone_need: u8,
    lone_delay: u8,
}

impl Race {
    #[inline]
    pub fn of(forms: &Forms, position: &FormPosition, side: Side) -> Self {
        let mut race = Self {
            needs: 0,
            delays: 0,
            lone_need: 3 * NEVER,
            lone_delay: 3 * NEVER,
        };
        for (through, form) in THROUGH.into_iter().zip(position.grids) {
            let pace = forms[form].pace[side as usize];
            race.needs += through * u64::from(pace.need);
            race.delays += through * u64::from(pace.delay);
            race.lone_need = race.lone_need.min(pace.lone_need);
            race.lone_delay = race.lone_delay.min(pace.lone_delay);
        }
        race
    }

    /// The least total need and the least total delay of a line.
    #[inline]
    pub fn of_lines(&self) -> (u8, u8) {
        (least_byte(self.needs), least_byte(self.delays))
    }

    /// Whether the side wins when the other is to move.
    #[inline]
    fn is_won(&self) -> bool {
        let need = least_byte(self.needs).min(self.lone_need);
        need < NEVER && need < least_byte(self.delays).min(self.lone_delay)
    }

    /// Whether Left, whose race this is, has a move after which it is won.
    #[inline]
    fn is_won_by_a_move(&self, forms: &Forms, position: &FormPosition) -> bool {
        // One move changes one grid, so a goal with two infinite needs stays out of reach.
        if least_byte(self.needs) >= 2 * NEVER && !position.traits.has(Trait::LeftMayWin) {
            return false;
        }
        let pace = |form: Form| forms[form].pace[Side::Left as usize];
        (0..9).any(|grid| {
            let through = THROUGH[grid];
            let old = pace(position.grids[grid]);
            let others = || {
                (0..9)
                    .filter(|&other| other != grid)
                    .map(|other| pace(position.grids[other]))
            };
            let mut lone_need = self.lone_need;
            let mut lone_delay = self.lone_delay;
            if old.lone_need.min(old.lone_delay) < NEVER {
                lone_need = others().fold(NEVER, |least, other| least.min(other.lone_need));
                lone_delay = others().fold(NEVER, |least, other| least.min(other.lone_delay));
            }
            let needs = self.needs - through * u64::from(old.need);
            let delays = self.delays - through * u64::from(old.delay);
            forms
                .options(position.grids[grid], Side::Left)
                .iter()
                .any(|&option| {
                    let new = pace(option);
                    let after = Self {
                        needs: needs + through * u64::from(new.need),
                        delays: delays + through * u64::from(new.delay),
                        lone_need: lone_need.min(new.lone_need),
                        lone_delay: lone_delay.min(new.lone_delay),
                    };
                    after.is_won()
                })
        })
    }
}

/// The side that wins the race, if either is sure to.
#[inline]
pub fn winner(forms: &Forms, position: &FormPosition) -> Option<Side> {
    if Race::of(forms, position, Side::Right).is_won() {
        Some(Side::Right)
    } else {
        Race::of(forms, position, Side::Left)
            .is_won_by_a_move(forms, position)
            .then_some(Side::Left)
    }
}
