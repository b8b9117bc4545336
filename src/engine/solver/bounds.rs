//! Sound reasons why side 0 cannot win in time, found without searching.

use super::distance::Distance;
use crate::engine::kinds::{FIRST_UNDECIDED, Grid, Kind, Kinds, NEVER};
use crate::engine::node::{Frame, Node, Tree};
use crate::rules::{BigRules, Line, Square, SquareSet};
use std::sync::OnceLock;

/// Lower bounds for one grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    /// Side 0's marks before it can have the grid, or [`NEVER`].
    marks: u8,
    /// Plies before the grid can be decided.
    plies: u8,
}

/// Sums over the nine grids, a byte to each, so that one addition updates them all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// For each of the eight lines, side 0's marks before it can have that line.
    lines: u64,
    /// ```text
    /// | grids side 0 can never have: 9 bits | unused | grids it may have | longest | shortest |
    /// ```
    totals: u64,
}

const EVERY_BYTE: u64 = u64::MAX / 255;

/// For each grid, a one in the byte of each line through it.
const THROUGH: [u64; 9] = {
    let (mut through, mut place) = ([0; 9], 0);
    while place < 24 {
        through[Line::ALL[place / 3].squares()[place % 3].index()] |= 1 << (place / 3 * 8);
        place += 1;
    }
    through
};

impl Tally {
    /// The most plies that the game can still last.
    #[inline]
    pub fn longest(&self) -> u8 {
        (self.totals >> 8) as u8
    }

    /// The fewest marks that side 0 needs for a line.
    #[inline]
    pub fn fewest_marks(&self) -> u8 {
        least_byte(self.lines)
    }
}

#[derive(Debug)]
pub struct Bounds {
    rules: BigRules,
    /// By kind: its part of `totals`, with its marks in the top byte.
    parts: Vec<u32>,
    /// By kind: whether side 0 can keep side 1 from ever having it.
    denied_to_other: Vec<bool>,
}

impl Bounds {
    pub fn of(rules: BigRules) -> &'static Self {
        static BY_RULES: [OnceLock<Bounds>; 3] = [const { OnceLock::new() }; 3];
        BY_RULES[rules as usize].get_or_init(|| Self::new(&Tree::new(rules)))
    }

    fn new(tree: &Tree) -> Self {
        let costs = match tree.rules {
            BigRules::Nested => costs_against_answers(tree.kinds),
            _ => tree.kinds.grids.iter().map(unopposed_cost).collect(),
        };
        let part = |(cost, grid): (&Cost, &Grid)| {
            u32::from_le_bytes([
                cost.plies,
                grid.longest,
                u8::from(cost.marks < NEVER),
                cost.marks,
            ])
        };
        Self {
            rules: tree.rules,
            denied_to_other: tree
                .kinds
                .grids
                .iter()
                .map(|grid| costs[usize::from(grid.mirror)].marks == NEVER)
                .collect(),
            parts: costs.iter().zip(&tree.kinds.grids).map(part).collect(),
        }
    }

    #[inline]
    fn part(&self, grid: Square, kind: Kind) -> Tally {
        let part = u64::from(self.parts[usize::from(kind)]);
        let marks = part >> 24;
        Tally {
            lines: marks * THROUGH[grid.index()],
            totals: part & 0xFF_FFFF | (marks / u64::from(NEVER)) << (32 + grid.index()),
        }
    }

    pub fn tally(&self, node: &Node) -> Tally {
        (Square::ALL.into_iter()).fold(Tally::default(), |sum, grid| {
            self.with(&sum, grid, node.kind(grid))
        })
    }

    #[inline]
    pub fn with(&self, tally: &Tally, grid: Square, kind: Kind) -> Tally {
        let part = self.part(grid, kind);
        Tally {
            lines: tally.lines + part.lines,
            totals: tally.totals + part.totals,
        }
    }

    #[inline]
    pub fn without(&self, tally: &Tally, grid: Square, kind: Kind) -> Tally {
        let part = self.part(grid, kind);
        Tally {
            lines: tally.lines - part.lines,
            totals: tally.totals - part.totals,
        }
    }

    /// True only if side 0 certainly can force a win in the end, because side 1 can neither win nor draw.
    #[inline]
    pub fn must_win(&self, node: &Node, attacking: bool) -> bool {
        if self.rules == BigRules::Ultimate {
            return false;
        }
        let denied = (0..9).fold(0, |grids, grid| {
            grids | u16::from(self.denied_to_other[usize::from(node.kinds[grid])]) << grid
        });
        let (denied, won) = (
            SquareSet::from_bits(denied),
            node.frame.won[usize::from(!attacking)],
        );
        !(!denied).has_line()
            && if self.rules == BigRules::Nested {
                denied.has_line()
            } else {
                won.len() > (!denied).len()
            }
    }

    /// A number of plies before which side 0 certainly cannot force a win, in an unfinished game.
    #[inline]
    pub fn soonest(&self, tally: &Tally, frame: &Frame, attacking: bool) -> Distance {
        // A mark forced into a grid does nothing for the lines that miss that grid.
        let wasted = match frame.target() {
            Some(grid) if attacking => EVERY_BYTE - THROUGH[grid.index()],
            _ => 0,
        };
        let by_a_line = 2 * least_byte(tally.lines + wasted).max(1) - u8::from(attacking);
        let may_win_without_a_line = match self.rules {
            BigRules::Ultimate => false,
            BigRules::UltimateCount => {
                usize::from((tally.totals >> 16) as u8) > frame.won[usize::from(attacking)].len()
            }
            // Every grid goes to someone, so a line of those denied to side 0 ends the game first.
            BigRules::Nested => !SquareSet::from_bits((tally.totals >> 32) as u16).has_line(),
        };
        let by_a_line = Distance::plies(by_a_line).as_length(tally.longest().min(2 * NEVER - 2));
        if may_win_without_a_line {
            by_a_line.min(Distance::plies(tally.totals as u8))
        } else {
            by_a_line
        }
    }
}

#[inline]
fn least_byte(bytes: u64) -> u8 {
    bytes.to_le_bytes().into_iter().fold(NEVER, u8::min)
}

fn unopposed_cost(grid: &Grid) -> Cost {
    Cost {
        marks: grid.marks_to_win[0],
        plies: grid.shortest,
    }
}

/// Under Nested, side 1 can answer each mark in the same grid. These are the
/// costs against one fixed answer for each kind. When side 1 has nothing to
/// answer it plays that same move in any grid, so the costs allow for an
/// unprompted answer at any time. Side 0 can beat neither bound, which is what
/// makes them sound: they need one strategy for side 1, not its best one.
fn costs_against_answers(kinds: &Kinds) -> Vec<Cost> {
    let decided = usize::from(FIRST_UNDECIDED);
    let mut at_rest: Vec<Cost> = kinds.grids[..decided].iter().map(unopposed_cost).collect();
    let mut answered = at_rest.clone();
    for grid in &kinds.grids[decided..] {
        let answer = grid
            .after(1)
            .map(|kind| at_rest[usize::from(kind)])
            .max()
            .unwrap_or(at_rest[1]);
        let answer = Cost {
            plies: answer.plies + 1,
            ..answer
        };
        let cheapest = |least: Cost, next: Cost| Cost {
            marks: least.marks.min(next.marks + 1),
            plies: least.plies.min(next.plies + 1),
        };
        at_rest.push(
            grid.after(0)
                .map(|kind| answered[usize::from(kind)])
                .fold(answer, cheapest),
        );
        answered.push(answer);
    }
    at_rest
}
