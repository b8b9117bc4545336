//! What a reason draws on the board.

use super::claim::Claim;
use super::continuation::{Continuation, Reply};
use super::ideas::Idea;
use super::measure::Measure;
use super::plan::{Ending, Plan};
use crate::coach::facts;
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
    pub(super) fn of(claim: Claim, subject: &Continuation) -> Self {
        let (position, cell) = (subject.position, subject.cell());
        let mut drawing = Self::default();
        drawing.mark(subject, 1);
        match claim {
            Claim::Does(idea) => drawing.point_at(idea, position, cell),
            Claim::Allows(reply) | Claim::Frees(Some(reply)) => drawing.answer(subject, reply),
            Claim::Frees(None) | Claim::Safe | Claim::Quiet => drawing.send(position, cell),
            Claim::Misses(idea) => drawing.grids = grids(idea),
            Claim::Counts { measure, .. } => drawing.count(measure, subject),
            Claim::LeadsTo(_, Plan::Tactic(ply, idea)) => {
                drawing.mark(subject, ply + 1);
                drawing.point_at(idea, subject.boards[ply], subject.line[ply]);
            }
            Claim::LeadsTo(winner, Plan::Ending(Ending::Count(..))) => {
                drawing.grids = facts::held(subject.end(), winner).iter().collect();
            }
            Claim::LeadsTo(_, plan) | Claim::MissesPlan(plan) => {
                drawing.grids = match plan {
                    Plan::Tactic(_, idea) => grids(idea),
                    Plan::Grid(_, line) => line.squares().to_vec(),
                    Plan::Count(grid, ..) => vec![grid],
                    Plan::Ending(_) => Vec::new(),
                };
            }
            Claim::Holds(_, line) => drawing.grids = line.squares().to_vec(),
            Claim::Fails(_) | Claim::Line => drawing.mark(subject, BARE_MARKS),
        }
        if position.as_big().is_none() {
            drawing.grids.clear();
        }
        drawing
    }

    /// Shows the first `count` moves of the line.
    fn mark(&mut self, subject: &Continuation, count: usize) {
        let moves = subject.line.iter().zip(&subject.boards).take(count);
        self.marks = moves.map(|(&cell, board)| (cell, board.turn())).collect();
    }

    fn answer(&mut self, subject: &Continuation, reply: Reply) {
        self.send(subject.position, subject.cell());
        self.marks.push((reply.cell, subject.after().turn()));
        self.point_at(reply.idea, subject.after(), reply.cell);
    }

    fn count(&mut self, measure: Measure, subject: &Continuation) {
        let (cell, after) = (subject.cell(), subject.after());
        match measure {
            Measure::SafeReplies => {
                self.send(subject.position, cell);
                let is_safe = |&reply: &Cell| facts::is_safe(after.step(reply));
                self.cells.extend(facts::moves(after).filter(is_safe));
            }
            Measure::TargetLines => self.send(subject.position, cell),
            Measure::GridLines => self.grids.push(cell.grid()),
            Measure::CellLines => {}
        }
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
        self.grids = grids(idea);
        match idea {
            Idea::DoubleThreat => self.cells.extend(facts::winning_threats(after, player)),
            Idea::Trap { .. } | Idea::Squeeze(_) if facts::sent_to(after).is_some() => {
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
        Idea::Wins | Idea::DoubleThreat | Idea::Trap { .. } | Idea::Squeeze(_) => Vec::new(),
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
