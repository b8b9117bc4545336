//! The race with lengths: under Nested, a number of plies within which the attacker must win.
//!
//! The defender is to move. A *round* is its move and the attacker's next. The attacker picks a
//! line of grids, and in each round either *answers* in the grid where the defender just played, or
//! makes a *spare move* in its line. Each class of grid has four numbers, of which `need` and
//! `delay` are those of the race without lengths (`nested/pace.rs`):
//!
//! - `need`: the spare moves that the attacker needs to take the grid, if it answers there every time.
//! - `marks`: its spare moves and answers together, when no answer raises the need and each spare
//!   move lowers it.
//! - `delay`: the spare moves that the attacker gets before the defender takes the grid.
//! - `answers`: the most answers that this takes, when no answer lowers the delay and a move is
//!   ignored only if it lowers the delay by one at most.
//!
//! Let the attacker's line have a finite need `n`. Then the defender never gets one of its grids,
//! nor any line that meets it. A diagonal meets every line. A row or a column meets all but the two
//! beside it, and in each of those the attacker *watches* either one grid of infinite delay, or all
//! three if their delays total more than `n`. Let `r` be the marks of its line plus the answers of
//! the watched grids. **The attacker wins within `r` rounds.** In each round the defender plays:
//!
//! - In the attacker's line. The attacker answers there. That lowers the grid's marks, and does not raise `n`.
//! - In a watched grid, and the attacker answers. That lowers the grid's answers, and does not lower its delay.
//! - Anywhere else, or in a watched grid where the move can be ignored. That raises no answers, and
//!   costs a watched line one of delay at most. The attacker makes a spare move, which lowers
//!   both `n` and the marks of its line.
//!
//! So each round lowers `r`, and leaves each watched line a delay above `n`. Until the attacker's
//! line is complete `n` is at least 1, so those delays are at least 2, and the defender's next move
//! completes no line. Nor is it the last move of the game, since a grid of the attacker's line is
//! still open. While that is so `r` is above 0. So the line is complete within `2r` plies.

use crate::engine::board::classes::{FIRST_UNDECIDED, GridClass, GridClasses, GridFacts};
use crate::rules::Square;

/// Infinity. It exceeds any nine finite numbers, and three of it fit in a byte.
const NEVER: u8 = 64;

const ROWS: [[usize; 3]; 3] = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
const COLUMNS: [[usize; 3]; 3] = [[0, 3, 6], [1, 4, 7], [2, 5, 8]];
const DIAGONALS: [[usize; 3]; 2] = [[0, 4, 8], [2, 4, 6]];

/// One grid's part in a race. The attacker is side 0.
#[derive(Clone, Copy, Debug)]
struct Pace {
    need: u8,
    marks: u8,
    delay: u8,
    answers: u8,
}

impl Pace {
    const ATTACKERS: Self = Self {
        need: 0,
        marks: 0,
        delay: NEVER,
        answers: 0,
    };
    const DEFENDERS: Self = Self {
        need: NEVER,
        marks: NEVER,
        delay: 0,
        answers: 0,
    };

    /// The pace of an undecided `grid`, given that of every class that it can become.
    fn of(classes: &GridClasses, grid: &GridFacts, earlier: &[Self]) -> Self {
        let pace = |class: GridClass| earlier[usize::from(class)];
        // The least that `cost` gives for a move by the attacker in a grid.
        let least = |grid: &GridFacts, cost: &dyn Fn(Self) -> Option<u8>| {
            grid.after(0)
                .map(pace)
                .filter_map(cost)
                .fold(NEVER, u8::min)
        };
        let attacks = || grid.after(1).map(|class| (pace(class), &classes[class]));

        let need_after = |next: Self| Some(next.need);
        let answered = attacks().map(|(_, attacked)| least(attacked, &need_after));
        let need = answered
            .fold(1 + least(grid, &need_after), u8::max)
            .min(NEVER);

        let spare = least(grid, &|next| (next.need < need).then_some(1 + next.marks));
        let answer = |next: Self| (next.need <= need).then_some(1 + next.marks);
        let marks = attacks()
            .map(|(_, attacked)| least(attacked, &answer))
            .fold(spare, u8::max);

        let delay_after = |(ignored, attacked): (Self, &GridFacts)| {
            let answered = attacked.after(0).map(|class| pace(class).delay);
            answered.fold(1 + ignored.delay, u8::max)
        };
        let delay = attacks().map(delay_after).fold(NEVER, u8::min);

        let answers_after = |(ignored, attacked): (Self, &GridFacts)| {
            let answered = least(attacked, &|next| {
                (next.delay >= delay).then_some(1 + next.answers)
            });
            if ignored.delay + 1 >= delay {
                answered.min(ignored.answers)
            } else {
                answered
            }
        };
        let answers = attacks().map(answers_after).fold(0, u8::max);
        Self {
            need,
            marks,
            delay,
            answers,
        }
    }
}

/// The pace of every class of Nested.
#[derive(Debug)]
pub struct Race(Vec<Pace>);

impl Race {
    pub fn new(classes: &GridClasses) -> Self {
        // No grid of Nested is nobody's, so the third is never read.
        let mut paces = vec![Pace::ATTACKERS, Pace::DEFENDERS, Pace::DEFENDERS];
        for grid in &classes.grids[usize::from(FIRST_UNDECIDED)..] {
            paces.push(Pace::of(classes, grid, &paces));
        }
        Self(paces)
    }

    /// The plies within which the attacker wins an unfinished game in which the defender is to
    /// move, if a race shows that it does.
    #[inline]
    pub fn plies(&self, class_at: impl Fn(Square) -> GridClass) -> Option<u8> {
        let paces = Square::ALL.map(|grid| self.0[usize::from(class_at(grid))]);
        let total = |line: [usize; 3], part: fn(&Pace) -> u8| -> u8 {
            line.iter().map(|&grid| part(&paces[grid])).sum()
        };
        let watching = |line: [usize; 3], need: u8| {
            let safe = line
                .iter()
                .map(|&grid| paces[grid])
                .filter(|it| it.delay == NEVER);
            let is_slow = total(line, |it| it.delay) > need;
            let all = if is_slow {
                total(line, |it| it.answers)
            } else {
                NEVER
            };
            safe.map(|it| it.answers).fold(all, u8::min)
        };
        let mut rounds = NEVER;
        for line in DIAGONALS {
            rounds = rounds.min(total(line, |it| it.marks));
        }
        for [a, b, c] in [ROWS, COLUMNS] {
            for (line, beside) in [(a, [b, c]), (b, [a, c]), (c, [a, b])] {
                let marks = total(line, |it| it.marks);
                if marks < rounds {
                    let need = total(line, |it| it.need);
                    rounds =
                        rounds.min(marks + watching(beside[0], need) + watching(beside[1], need));
                }
            }
        }
        (rounds < NEVER).then_some(2 * rounds)
    }
}
