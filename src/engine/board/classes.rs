//! Grids that have the same future, numbered once so that a grid is one table look-up.
//!
//! The 11,093 undecided patterns fall into 8,626 classes under Ultimate. Under
//! Nested, where a cell's place sends nobody anywhere, they fall into 590.

use crate::rules::{BigRules, Outcome, Player, Square, SquareSet};
use std::{collections::HashMap, sync::LazyLock};

/// The number of a class. It fits in [`CLASS_BITS`].
pub type GridClass = u16;
pub const CLASS_BITS: u32 = 14;

/// GridClasses 0 and 1 are grids won by that side.
pub const NOBODYS: GridClass = 2;
pub const FIRST_UNDECIDED: GridClass = 3;

/// The marks needed for a grid that cannot be won. Three of them still fit in seven bits.
pub const NEVER: u8 = 32;

/// What is known about a class. Pairs are indexed by side.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub struct GridFacts {
    /// The class after a mark on each square of `pattern`.
    pub next: [[GridClass; 9]; 2],
    /// One square for each different move.
    pub tries: [SquareSet; 2],
    /// The squares that win the grid at once.
    pub takes: [SquareSet; 2],
    /// The marks of one grid of this class.
    pub pattern: [SquareSet; 2],
    /// The class with the sides exchanged.
    pub mirror: GridClass,
    /// The fewest own marks that could win it, or [`NEVER`].
    pub marks_to_win: [u8; 2],
    /// The fewest and the most plies that could decide it.
    pub shortest: u8,
    pub longest: u8,
}

impl GridFacts {
    /// The classes that one move by `side` leads to.
    pub fn after(&self, side: usize) -> impl Iterator<Item = GridClass> {
        self.tries[side]
            .iter()
            .map(move |square| self.next[side][square.index()])
    }
}

/// Every class of one rule set. A class's successors have smaller numbers.
#[derive(Debug)]
pub struct GridClasses {
    pub grids: Vec<GridFacts>,
    of_pattern: Vec<GridClass>,
    /// By class and side: whether one mark wins it. Apart from `grids`, so that it stays in the cache.
    is_takeable: Vec<[bool; 2]>,
}

static TERNARY: LazyLock<Vec<u16>> = LazyLock::new(|| {
    let value = |bits| {
        SquareSet::from_bits(bits)
            .iter()
            .map(|square| 3u16.pow(square.index() as u32))
            .sum()
    };
    (0..512).map(value).collect()
});

pub const PATTERNS: usize = 19_683;

/// A number below [`PATTERNS`] for the two sides' marks. Adding a mark raises it.
pub fn pattern_number([first, second]: [SquareSet; 2]) -> usize {
    usize::from(TERNARY[first.bits()] + 2 * TERNARY[second.bits()])
}

/// Every pattern with an empty square and no line, fuller ones first.
pub fn undecided_patterns() -> impl Iterator<Item = [SquareSet; 2]> {
    let marks = |number: usize, digit| {
        SquareSet::matching(|square| {
            number / usize::from(TERNARY[1 << square.index()]) % 3 == digit
        })
    };
    (0..PATTERNS)
        .rev()
        .map(move |number| [marks(number, 1), marks(number, 2)])
        .filter(|&[first, second]| {
            !first.has_line() && !second.has_line() && first | second != SquareSet::FULL
        })
}

impl GridClasses {
    pub fn of(rules: BigRules) -> &'static Self {
        static NESTED: LazyLock<GridClasses> =
            LazyLock::new(|| GridClasses::build(BigRules::Nested));
        static ULTIMATE: LazyLock<GridClasses> =
            LazyLock::new(|| GridClasses::build(BigRules::Ultimate));
        match rules {
            BigRules::Nested => &NESTED,
            BigRules::Ultimate | BigRules::UltimateCount => &ULTIMATE,
        }
    }

    /// The class of an undecided grid with these marks.
    pub fn of_pattern(&self, pattern: [SquareSet; 2]) -> GridClass {
        self.of_pattern[pattern_number(pattern)]
    }

    #[inline]
    pub fn is_takeable(&self, class: GridClass, side: usize) -> bool {
        self.is_takeable[usize::from(class)][side]
    }

    fn build(rules: BigRules) -> Self {
        let decided = |mirror, marks_to_win| GridFacts {
            mirror,
            marks_to_win,
            ..GridFacts::default()
        };
        let mut classes = Self {
            grids: vec![
                decided(1, [0, NEVER]),
                decided(0, [NEVER, 0]),
                decided(NOBODYS, [NEVER; 2]),
            ],
            of_pattern: vec![NOBODYS; PATTERNS],
            is_takeable: Vec::new(),
        };
        let mut by_future = HashMap::new();
        for pattern in undecided_patterns() {
            let grid = classes.describe(rules, pattern);
            let class = *by_future.entry(future(rules, &grid)).or_insert_with(|| {
                classes.grids.push(grid);
                (classes.grids.len() - 1) as GridClass
            });
            classes.of_pattern[pattern_number(pattern)] = class;
        }
        for class in usize::from(FIRST_UNDECIDED)..classes.grids.len() {
            let [first, second] = classes.grids[class].pattern;
            classes.grids[class].mirror = classes.of_pattern([second, first]);
        }
        let is_takeable = |grid: &GridFacts| grid.takes.map(|squares| !squares.is_empty());
        classes.is_takeable = classes.grids.iter().map(is_takeable).collect();
        classes
    }

    fn describe(&self, rules: BigRules, pattern: [SquareSet; 2]) -> GridFacts {
        let empty = !(pattern[0] | pattern[1]);
        let mut grid = GridFacts {
            pattern,
            next: [[GridClass::MAX; 9]; 2],
            marks_to_win: [NEVER; 2],
            shortest: u8::MAX,
            ..GridFacts::default()
        };
        for side in 0..2 {
            for square in empty.iter() {
                let class = self.after_mark(rules, pattern, side, square);
                if rules.sends() || !grid.next[side].contains(&class) {
                    grid.tries[side] = grid.tries[side].with(square);
                }
                if usize::from(class) == side {
                    grid.takes[side] = grid.takes[side].with(square);
                }
                grid.next[side][square.index()] = class;
                let next = &self[class];
                grid.shortest = grid.shortest.min(next.shortest + 1);
                grid.longest = grid.longest.max(next.longest + 1);
                for (winner, marks) in grid.marks_to_win.iter_mut().enumerate() {
                    *marks = (*marks).min(next.marks_to_win[winner] + u8::from(winner == side));
                }
            }
        }
        grid
    }

    fn after_mark(
        &self,
        rules: BigRules,
        mut pattern: [SquareSet; 2],
        side: usize,
        square: Square,
    ) -> GridClass {
        pattern[side] = pattern[side].with(square);
        match rules.grid_after(Player::ALL[side], pattern[side], !(pattern[0] | pattern[1])) {
            Some(Outcome::Win(_)) => side as GridClass,
            Some(Outcome::Draw) => NOBODYS,
            None => self.of_pattern(pattern),
        }
    }
}

/// Where each side's moves lead. Under Nested it does not matter which square leads there.
fn future(rules: BigRules, grid: &GridFacts) -> [[GridClass; 9]; 2] {
    if rules.sends() {
        return grid.next;
    }
    [0, 1].map(|side| {
        let mut classes = [GridClass::MAX; 9];
        classes
            .iter_mut()
            .zip(grid.after(side))
            .for_each(|(slot, class)| *slot = class);
        classes.sort_unstable();
        classes
    })
}

impl std::ops::Index<GridClass> for GridClasses {
    type Output = GridFacts;

    #[inline]
    fn index(&self, class: GridClass) -> &GridFacts {
        &self.grids[usize::from(class)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_classes_are_as_many_as_documented_and_fit_their_bits() {
        let count = |rules| GridClasses::of(rules).grids.len() - usize::from(FIRST_UNDECIDED);
        assert_eq!(undecided_patterns().count(), 11_093);
        assert_eq!(
            (count(BigRules::Ultimate), count(BigRules::Nested)),
            (8_626, 590)
        );
        assert!(GridClasses::of(BigRules::Ultimate).grids.len() <= 1 << CLASS_BITS);
    }
}
