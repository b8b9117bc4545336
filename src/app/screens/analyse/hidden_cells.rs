//! Cells for the grids that a picture shows only as won or drawn.
//!
//! A decided grid is closed, so its cells have no bearing on the play to come. But a position needs
//! some, and its marks must add up. So each such grid gets cells that give its outcome, chosen so
//! that X's lead in marks over the whole board is one that the side to move allows.

use crate::rules::{Cell, Outcome, Player, Setup, Square};
use std::collections::BTreeMap;

/// Grids that `w` has won, with each lead over `l` that a won grid can have, the likeliest first.
const WON: [&str; 11] = [
    "wwwll....", // 1
    "wwwl.....", // 2
    "wwwll.l..", // 0
    "www......", // 3
    "wwwll.ll.", // -1
    "wwww.....", // 4
    "wlllwll.w", // -2
    "wwwww....", // 5
    "wlllwlllw", // -3
    "wwww.ww..", // 6
    "wwww.www.", // 7
];
/// A full grid with no line has five marks of one side, since six leave a diagonal to the other.
const DRAWN: &str = "wlwwlllww";

type Cells = [Option<Player>; 9];

/// `setup` with cells in each grid that has an outcome in `hidden`. If no cells make the marks add
/// up, they come as near as they can.
pub(super) fn fill(setup: Setup, hidden: &[Option<Outcome>; 9]) -> Setup {
    let grids = Square::ALL.into_iter().zip(hidden);
    let hidden: Vec<_> = grids
        .filter_map(|(grid, it)| Some((grid, (*it)?)))
        .collect();
    let in_view = Cell::all().filter(|cell| hidden.iter().all(|it| it.0 != cell.grid()));

    // One way to fill the grids so far, for each lead that they can give.
    let mut ways = BTreeMap::from([(lead(in_view.map(|it| setup.mark(it))), Vec::new())]);
    for &(_, outcome) in &hidden {
        let mut longer = BTreeMap::new();
        for (so_far, way) in &ways {
            for cells in choices(outcome) {
                let way = || [&way[..], &[cells]].concat();
                longer.entry(so_far + lead(cells)).or_insert_with(way);
            }
        }
        ways = longer;
    }
    // The side to move is level or a mark behind. Best is the lead at which the usual side began.
    let behind = -lead([Some(setup.turn)]);
    let (best, other) = if setup.turn == setup.variant.default_starter() {
        (0, behind)
    } else {
        (behind, 0)
    };
    let distance = |lead: i32| (lead != best && lead != other, lead.abs_diff(best));
    let nearest = ways.into_iter().min_by_key(|&(lead, _)| distance(lead));

    let mut filled = setup;
    for (&(grid, _), cells) in hidden.iter().zip(nearest.unwrap_or_default().1) {
        for (square, mark) in Square::ALL.into_iter().zip(cells) {
            filled = filled.with_mark(Cell::within(grid, square), mark);
        }
    }
    filled
}

fn choices(outcome: Outcome) -> Vec<Cells> {
    match outcome {
        Outcome::Win(winner) => WON.map(|pattern| cells(pattern, winner)).to_vec(),
        Outcome::Draw => Player::ALL.map(|leader| cells(DRAWN, leader)).to_vec(),
    }
}

fn cells(pattern: &str, leader: Player) -> Cells {
    Square::ALL.map(|square| match pattern.as_bytes()[square.index()] {
        b'w' => Some(leader),
        b'l' => Some(leader.other()),
        _ => None,
    })
}

/// How many more marks X has than O.
fn lead(marks: impl IntoIterator<Item = Option<Player>>) -> i32 {
    let step = |player| if player == Player::X { 1 } else { -1 };
    marks.into_iter().flatten().map(step).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{SetupFault, Variant};
    use std::collections::BTreeSet;

    fn outcome_if_possible(cells: Cells) -> Option<Outcome> {
        let empty = Setup::new(Variant::Ultimate, Player::X);
        let marks = Square::ALL.into_iter().zip(cells);
        let setup = marks.fold(empty, |it, (square, mark)| {
            it.with_mark(square.into(), mark)
        });
        let is_of_counts = |it: &SetupFault| {
            matches!(it, SetupFault::MarkCounts { .. } | SetupFault::WrongTurn(_))
        };
        let is_possible = setup.faults().iter().all(is_of_counts);
        setup.grid_outcome(Square::TopLeft).filter(|_| is_possible)
    }

    #[test]
    fn the_patterns_are_possible_and_give_every_lead_that_a_real_grid_can() {
        let marks = [None, Some(Player::X), Some(Player::O)];
        let grids = (0..3_usize.pow(9))
            .map(|code| Square::ALL.map(|it| marks[code / 3_usize.pow(it.index() as u32) % 3]));
        let decided: Vec<_> = grids
            .filter_map(|cells| Some((outcome_if_possible(cells)?, lead(cells))))
            .collect();
        for outcome in [
            Outcome::Win(Player::X),
            Outcome::Win(Player::O),
            Outcome::Draw,
        ] {
            let real = decided.iter().filter(|it| it.0 == outcome).map(|it| it.1);
            let mut leads = BTreeSet::new();
            for cells in choices(outcome) {
                assert_eq!(outcome_if_possible(cells), Some(outcome), "{cells:?}");
                leads.insert(lead(cells));
            }
            assert_eq!(leads, real.collect());
        }
    }
}
