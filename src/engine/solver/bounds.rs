//! Sound reasons why the attacker (side 0) cannot win in time, or must win, found without searching.

use super::distance::Distance;
use super::race::Race;
use crate::engine::board::classes::{FIRST_UNDECIDED, GridClass, GridClasses, GridFacts, NEVER};
use crate::engine::board::node::{Frame, MoveGen, Node};
use crate::rules::{BigRules, ByRules, Line, Square, SquareSet};
use std::sync::OnceLock;

/// Lower bounds for one grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    /// Side 0's marks before it can have the grid, or [`NEVER`].
    marks: u8,
    /// Plies before the grid can be decided.
    plies: u8,
}

/// The effect of the one move in a grid that hinders side 0 most.
#[derive(Clone, Copy, Debug, Default)]
struct Block {
    /// The further marks that side 0 then needs for the grid.
    marks: u8,
    /// By how much it cuts side 0's greatest possible lead in grids: by one if side 0 could have
    /// had the grid and then cannot, and by another if side 1 takes it.
    lead: u8,
}

impl Block {
    fn of(classes: &GridClasses, grid: &GridFacts) -> Self {
        let before = grid.marks_to_win[0];
        let effect = |class: GridClass| {
            let after = classes[class].marks_to_win[0];
            (
                after - before,
                u8::from(before < NEVER && after == NEVER) + u8::from(class == 1),
            )
        };
        let (marks, lead) = grid.after(1).map(effect).max().unwrap_or_default();
        Self { marks, lead }
    }
}

/// Sums over the nine grids, a byte to each, so that one addition updates them all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// For each of the eight lines, side 0's marks before it can have that line.
    lines: u64,
    /// ```text
    /// bits 48-56   the grids that side 0 can deny to side 1
    ///      32-40   the grids that side 1 can deny to side 0
    ///      16-23   how many grids side 0 has or may have
    ///       8-15   the most plies that could close every grid
    ///        0-7   the fewest
    /// ```
    totals: u64,
}

const EVERY_BYTE: u64 = u64::MAX / 255;

/// For each grid, a one in the byte of each line through it.
const THROUGH: [u64; 9] = {
    let mut through = [0; 9];
    let mut place = 0;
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

    /// The lines that side 0 could complete with `marks` more marks, which is less than [`NEVER`].
    #[inline]
    pub fn lines_within(&self, marks: u8) -> i32 {
        ((within(self.lines, marks) >> 7).wrapping_mul(EVERY_BYTE) >> 56) as i32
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
    /// By class:
    /// ```text
    /// | denied to side 1: 1 bit | side 0's marks: 7 | its part of the low 24 bits of `totals` |
    /// ```
    parts: Vec<u32>,
    /// By class: what side 1 can do about it with one move.
    blocks: Vec<Block>,
    /// Only under Nested.
    race: Option<Race>,
}

impl Bounds {
    pub fn of(rules: BigRules) -> &'static Self {
        static BOUNDS: ByRules<OnceLock<Bounds>> = ByRules {
            nested: OnceLock::new(),
            ultimate: OnceLock::new(),
            ultimate_count: OnceLock::new(),
        };
        BOUNDS[rules].get_or_init(|| Self::new(&MoveGen::new(rules)))
    }

    #[cfg(all(test, feature = "lab"))]
    pub fn without_blocks(rules: BigRules) -> Self {
        let mut bounds = Self::new(&MoveGen::new(rules));
        bounds.blocks.fill(Block::default());
        bounds
    }

    fn new(movegen: &MoveGen) -> Self {
        let costs = match movegen.rules {
            BigRules::Nested => costs_against_answers(movegen.classes),
            _ => movegen.classes.grids.iter().map(unopposed_cost).collect(),
        };
        let part = |(cost, grid): (&Cost, &GridFacts)| {
            u32::from_le_bytes([
                cost.plies,
                grid.longest,
                u8::from(cost.marks < NEVER),
                cost.marks | u8::from(costs[usize::from(grid.mirror)].marks == NEVER) << 7,
            ])
        };
        Self {
            rules: movegen.rules,
            race: (movegen.rules == BigRules::Nested).then(|| Race::new(movegen.classes)),
            blocks: movegen
                .classes
                .grids
                .iter()
                .map(|grid| match movegen.rules {
                    // These costs allow for side 1's answers already.
                    BigRules::Nested => Block::default(),
                    _ => Block::of(movegen.classes, grid),
                })
                .collect(),
            parts: costs.iter().zip(&movegen.classes.grids).map(part).collect(),
        }
    }

    #[inline]
    fn part(&self, grid: Square, class: GridClass) -> Tally {
        let part = u64::from(self.parts[usize::from(class)]);
        let marks = part >> 24 & 127;
        let denied = (marks / u64::from(NEVER)) << 32 | (part >> 31) << 48;
        Tally {
            lines: marks * THROUGH[grid.index()],
            totals: part & 0xFF_FFFF | denied << grid.index(),
        }
    }

    pub fn tally(&self, node: &Node) -> Tally {
        Square::ALL.into_iter().fold(Tally::default(), |sum, grid| {
            self.with(&sum, grid, node.class(grid))
        })
    }

    #[inline]
    pub fn with(&self, tally: &Tally, grid: Square, class: GridClass) -> Tally {
        let part = self.part(grid, class);
        Tally {
            lines: tally.lines + part.lines,
            totals: tally.totals + part.totals,
        }
    }

    #[inline]
    pub fn without(&self, tally: &Tally, grid: Square, class: GridClass) -> Tally {
        let part = self.part(grid, class);
        Tally {
            lines: tally.lines - part.lines,
            totals: tally.totals - part.totals,
        }
    }

    /// True only if side 0 certainly can force a win in the end, because side 1 can neither win nor draw.
    ///
    /// Side 0 can deny some grids to side 1 all at once: under the count because they are past
    /// winning, and under Nested by answering each mark in its own grid. If the rest hold no line,
    /// side 1 cannot win by one. Side 0 then wins the count if it already has more grids than the
    /// rest are. Under Nested a grid denied to side 1 goes to side 0, so it wins if they hold a line.
    #[inline(always)]
    pub fn must_win(&self, tally: &Tally, frame: &Frame, attacking: bool) -> bool {
        let denied = SquareSet::from_bits((tally.totals >> 48) as u16);
        match self.rules {
            BigRules::Ultimate => false,
            BigRules::UltimateCount => {
                !(!denied).has_line() && frame.won[usize::from(!attacking)].len() > (!denied).len()
            }
            BigRules::Nested => !(!denied).has_line() && denied.has_line(),
        }
    }

    /// A number of plies within which side 0 certainly wins, if a [`Race`] shows one. The game is
    /// unfinished, and side 1 is to move.
    #[inline(always)]
    pub fn wins_race(
        &self,
        tally: &Tally,
        class_at: impl Fn(Square) -> GridClass,
    ) -> Option<Distance> {
        let plies = self.race.as_ref()?.plies(class_at)?;
        Some(Distance::plies(plies.min(tally.longest())))
    }

    /// A number of plies beyond `limit` before which side 0 certainly cannot force a win, if one is
    /// plain to see. The game is unfinished, and `class_at` gives the classes of its grids.
    ///
    /// Side 0 wins by a line or by closing every grid. For a line it needs that line's marks, one
    /// a turn. If it is to move, a mark forced into a grid does nothing for the lines that miss that
    /// grid. If side 1 is to move, it is free to play the [`Block`] of any grid that it may play in,
    /// so side 0 needs what it would need after that, wherever that move sends it. To win by
    /// closing every grid it needs the plies that they take, and under the count a lead to be possible.
    #[inline(always)]
    pub fn too_late(
        &self,
        tally: &Tally,
        frame: &Frame,
        class_at: impl Fn(Square) -> GridClass,
        attacking: bool,
        limit: Distance,
    ) -> Option<Distance> {
        let longest = tally.longest().min(2 * NEVER - 2);
        let turns = (limit.bits().min(longest) + u8::from(attacking)) / 2;
        let given = |lines: u64, lead_lost: u8| {
            if within(lines, turns) != 0 && turns > 0 {
                return None;
            }
            let without_a_line = self.soonest_without_a_line(tally, frame, attacking, lead_lost);
            (without_a_line > limit).then(|| {
                let by_a_line = 2 * least_byte(lines).max(1) - u8::from(attacking);
                without_a_line.min(Distance::plies(by_a_line).as_length(longest))
            })
        };
        if attacking {
            let wasted = frame
                .target()
                .map_or(0, |it| EVERY_BYTE - THROUGH[it.index()]);
            return given(tally.lines + wasted, 0);
        }
        frame.playable.iter().find_map(|grid| {
            let block = self.blocks[usize::from(class_at(grid))];
            given(
                tally.lines + u64::from(block.marks) * THROUGH[grid.index()],
                block.lead,
            )
        })
    }

    #[inline(always)]
    fn soonest_without_a_line(
        &self,
        tally: &Tally,
        frame: &Frame,
        attacking: bool,
        lead_lost: u8,
    ) -> Distance {
        let is_possible = match self.rules {
            BigRules::Ultimate => false,
            BigRules::UltimateCount => {
                let lost = frame.won[usize::from(attacking)].len() as u8;
                (tally.totals >> 16) as u8 > lost + lead_lost
            }
            // Every grid goes to someone, so a line of those denied to side 0 ends the game first.
            BigRules::Nested => !SquareSet::from_bits((tally.totals >> 32) as u16).has_line(),
        };
        if is_possible {
            Distance::plies(tally.totals as u8)
        } else {
            Distance::NEVER
        }
    }
}

/// The top bit of each byte that is at most `most`. All are below 128.
#[inline]
fn within(bytes: u64, most: u8) -> u64 {
    ((128 + u64::from(most)) * EVERY_BYTE - bytes) & (128 * EVERY_BYTE)
}

#[inline]
fn least_byte(bytes: u64) -> u8 {
    bytes.to_le_bytes().into_iter().fold(NEVER, u8::min)
}

fn unopposed_cost(grid: &GridFacts) -> Cost {
    Cost {
        marks: grid.marks_to_win[0],
        plies: grid.shortest,
    }
}

/// Under Nested, side 1 can answer each mark in the same grid. These are the
/// costs against one fixed answer for each class. When side 1 has nothing to
/// answer it plays that same move in any grid, so the costs allow for an
/// unprompted answer at any time. Side 0 can beat neither bound, which is what
/// makes them sound: they need one strategy for side 1, not its best one.
fn costs_against_answers(classes: &GridClasses) -> Vec<Cost> {
    let decided = usize::from(FIRST_UNDECIDED);
    let mut at_rest: Vec<Cost> = classes.grids[..decided]
        .iter()
        .map(unopposed_cost)
        .collect();
    let mut answered = at_rest.clone();
    for grid in &classes.grids[decided..] {
        let answer = grid
            .after(1)
            .map(|class| at_rest[usize::from(class)])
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
                .map(|class| answered[usize::from(class)])
                .fold(answer, cheapest),
        );
        answered.push(answer);
    }
    at_rest
}
