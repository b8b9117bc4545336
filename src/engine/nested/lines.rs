//! Questions about lines of grids, answered in advance for all 512 sets.

use crate::rules::SquareSet;
use std::sync::LazyLock;

/// The four outer lines, then the middle row and column, then the diagonals.
pub const LINES: [[usize; 3]; 8] = [
    [0, 1, 2],
    [6, 7, 8],
    [0, 3, 6],
    [2, 5, 8],
    [3, 4, 5],
    [1, 4, 7],
    [0, 4, 8],
    [2, 4, 6],
];

/// For each way to turn and mirror the board, the grid that comes to each place.
pub const SYMMETRIES: [[usize; 9]; 8] = [
    [0, 1, 2, 3, 4, 5, 6, 7, 8],
    [2, 1, 0, 5, 4, 3, 8, 7, 6],
    [6, 7, 8, 3, 4, 5, 0, 1, 2],
    [8, 7, 6, 5, 4, 3, 2, 1, 0],
    [0, 3, 6, 1, 4, 7, 2, 5, 8],
    [6, 3, 0, 7, 4, 1, 8, 5, 2],
    [2, 5, 8, 1, 4, 7, 0, 3, 6],
    [8, 5, 2, 7, 4, 1, 6, 3, 0],
];

#[inline]
pub fn grids_where(test: impl Fn(usize) -> bool) -> SquareSet {
    SquareSet::from_bits((0..9).fold(0, |bits, grid| bits | u16::from(test(grid)) << grid))
}

#[inline]
pub fn holds(grids: SquareSet, grid: usize) -> bool {
    grids.bits() >> grid & 1 != 0
}

pub struct Lines {
    /// The grids of every line within the set.
    pub on_lines: SquareSet,
    /// The grids that make a line with two others of the set.
    pub completing: SquareSet,
    /// The subsets that meet every line within the set and have no grid to spare, smallest first.
    pub blockers: Vec<SquareSet>,
}

pub const LINE_SETS: [SquareSet; 8] = {
    let mut sets = [SquareSet::EMPTY; 8];
    let mut line = 0;
    while line < 8 {
        let [a, b, c] = LINES[line];
        sets[line] = SquareSet::from_bits(1 << a | 1 << b | 1 << c);
        line += 1;
    }
    sets
};

impl Lines {
    #[inline]
    pub fn of(grids: SquareSet) -> &'static Self {
        static ALL: LazyLock<Vec<Lines>> =
            LazyLock::new(|| every_set().map(Lines::build).collect());
        &ALL[grids.bits()]
    }

    fn build(grids: SquareSet) -> Self {
        let blocks = |set: SquareSet| !(grids & !set).has_line();
        let mut blockers: Vec<_> = every_set()
            .filter(|&set| set & grids == set && blocks(set))
            .filter(|&set| set.iter().all(|grid| !blocks(set.without(grid))))
            .collect();
        blockers.sort_by_key(|set| set.len());
        let mut on_lines = SquareSet::EMPTY;
        let mut completing = SquareSet::EMPTY;
        for line in LINE_SETS {
            match (line & grids).len() {
                3 => (on_lines, completing) = (on_lines | line, completing | line),
                2 => completing = completing | (line & !grids),
                _ => {}
            }
        }
        Self {
            on_lines,
            completing,
            blockers,
        }
    }
}

fn every_set() -> impl Iterator<Item = SquareSet> {
    (0..512).map(SquareSet::from_bits)
}
