//! What a reason draws on the board.

use super::ending::Ending;
use super::facts;
use super::ideas::Idea;
use super::play::Play;
use super::point::{Plan, Point};
use crate::rules::{Board, Cell, Player, Position, Square, Step};

/// How many marks of a line are drawn where no idea holds.
const BARE_MARKS: usize = 3;

/// What to draw, over the board as it was before the move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    /// The moves that the sentence speaks of, in order, starting with the move itself.
    pub marks: Vec<(Cell, Player)>,
    /// Empty cells to point at, such as threats.
    pub cells: Vec<Cell>,
    pub grids: Vec<Square>,
    /// Arrows, each from a cell to the grid that it sends to.
    pub sends: Vec<(Cell, Square)>,
}

impl Drawing {
    pub(super) fn of(point: Point, play: &Play) -> Self {
        let boards = &play.boards;
        let (shown, idea) = match point {
            Point::Does(idea) => (0, Some(idea)),
            Point::Allows(idea) | Point::Frees(Some(idea)) => (1, Some(idea)),
            Point::LeadsTo(_, Plan::Tactic(ply, idea)) => (ply, Some(idea)),
            Point::Line => (BARE_MARKS - 1, None),
            _ => (0, None),
        };
        let moves = play.line.iter().zip(boards).take(shown + 1);
        let mut drawing = Self {
            marks: moves.map(|(&cell, board)| (cell, board.turn())).collect(),
            ..Self::default()
        };
        if matches!(point, Point::Allows(_) | Point::Frees(_) | Point::Safe) {
            drawing.send(play.position, play.line[0]);
        }
        if let Some(idea) = idea {
            drawing.point_at(idea, boards[shown], play.line[shown]);
        }
        drawing.grids = match (point, idea) {
            _ if play.position.as_big().is_none() => Vec::new(),
            (_, Some(idea))
            | (Point::Misses(idea) | Point::MissesPlan(Plan::Tactic(_, idea)), _) => grids(idea),
            (
                Point::LeadsTo(_, Plan::Grid(_, line))
                | Point::MissesPlan(Plan::Grid(_, line))
                | Point::Holds(_, line),
                _,
            ) => line.squares().to_vec(),
            (
                Point::LeadsTo(_, Plan::Count(grid, ..)) | Point::MissesPlan(Plan::Count(grid, ..)),
                _,
            ) => vec![grid],
            (Point::LeadsTo(winner, Plan::Ending(Ending::Count(..))), _) => {
                facts::held(play.end(), winner).iter().collect()
            }
            _ => Vec::new(),
        };
        drawing
    }

    /// A free move's arrow points at the closed grid that grants it.
    fn send(&mut self, position: Position, cell: Cell) {
        let after = position.step(cell);
        if facts::sent_to(after).is_some() || facts::has_free_move(after) {
            self.sends.push((cell, cell.square()));
        }
    }

    fn point_at(&mut self, idea: Idea, before: Position, cell: Cell) {
        let (player, after) = (before.turn(), before.step(cell));
        match idea {
            Idea::DoubleThreat => self.cells.extend(facts::winning_threats(after, player)),
            Idea::Trap { .. } | Idea::Squeeze { .. } if facts::sent_to(after).is_some() => {
                self.send(before, cell);
                facts::moves(after).for_each(|reply| self.send(after, reply));
                self.cells.extend(facts::moves(after));
            }
            Idea::Trap { .. } => self.cells.extend(facts::winning_threats(after, player)),
            Idea::ThreatensWin(grid) | Idea::Fork(grid) | Idea::Threatens(grid) => {
                self.cells.extend(facts::threats(after, player, grid));
            }
            Idea::Sacrifice(..) => self.send(before, cell),
            _ => {}
        }
    }
}

fn grids(idea: Idea) -> Vec<Square> {
    match idea {
        Idea::Wins | Idea::DoubleThreat | Idea::Trap { .. } | Idea::Squeeze { .. } => Vec::new(),
        Idea::Builds(_, line) | Idea::Cuts(_, line) | Idea::Spoils(line) => line.squares().to_vec(),
        Idea::Sacrifice(given, gained) => vec![given, gained],
        Idea::StopsWin(grid)
        | Idea::Takes(grid)
        | Idea::ThreatensWin(grid)
        | Idea::Fork(grid)
        | Idea::Blocks(grid)
        | Idea::Threatens(grid) => vec![grid],
    }
}
