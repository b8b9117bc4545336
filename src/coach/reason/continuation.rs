//! A move together with the play that follows it.

use super::ideas::{self, Idea};
use super::plan::{Ending, Plan};
use crate::coach::facts;
use crate::protocol::{Hint, Verdict};
use crate::rules::{Board, Cell, Line, Outcome, Player, Position, Square};

/// How many marks of a line a reason may ask the reader to follow.
const HORIZON: usize = 6;

/// An answer to a move, and what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    pub cell: Cell,
    pub idea: Idea,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Continuation {
    pub position: Position,
    pub verdict: Verdict,
    /// Legal, and never empty.
    pub line: Vec<Cell>,
    /// The board before each move of the line, and after the last.
    pub boards: Vec<Position>,
}

impl Continuation {
    /// `None` if the hinted move is illegal. A `line` that does not start with it is left aside,
    /// for the `reply` if there is one.
    pub fn new(position: Position, hint: Hint, line: &[Cell], reply: Option<Cell>) -> Option<Self> {
        let mut line = match line {
            [first, _, ..] if *first == hint.cell => line.to_vec(),
            _ => [hint.cell].into_iter().chain(reply).collect(),
        };
        let mut boards = facts::positions(position, &line);
        // The engine may have found only a likely line, where a review has a proof. Such a line
        // is evidence of nothing, though its reply is a move to speak of.
        let mover = position.turn();
        let promised = match hint.verdict {
            Verdict::Win { .. } => Some(Outcome::Win(mover)),
            Verdict::Loss { .. } => Some(Outcome::Win(mover.other())),
            Verdict::Draw { .. } => Some(Outcome::Draw),
            Verdict::Estimate { .. } => None,
        };
        if promised.is_none() || boards.last()?.outcome() != promised {
            boards.truncate(3);
        }
        line.truncate(boards.len() - 1);
        (!line.is_empty()).then_some(Self {
            position,
            verdict: hint.verdict,
            line,
            boards,
        })
    }

    pub fn cell(&self) -> Cell {
        self.line[0]
    }

    pub fn after(&self) -> Position {
        self.boards[1]
    }

    pub fn end(&self) -> Position {
        self.boards[self.line.len()]
    }

    /// The ideas of the move after `ply` others.
    pub fn ideas(&self, ply: usize) -> Vec<Idea> {
        self.boards
            .get(ply)
            .map_or(Vec::new(), |&board| ideas::of(board, &self.line[ply..]))
    }

    /// All that the opponent could do in reply.
    pub fn replies(&self) -> Vec<Reply> {
        let after = self.after();
        let replies_at = |cell| {
            let ideas = ideas::of(after, &[cell]).into_iter();
            ideas.map(move |idea| Reply { cell, idea })
        };
        facts::moves(after).flat_map(replies_at).collect()
    }

    /// Whether a reply's `idea` only parries a threat that this move made, and so costs it nothing.
    pub fn provokes(&self, idea: Idea) -> bool {
        let (Idea::StopsWin(grid) | Idea::Blocks(grid)) = idea else {
            return false;
        };
        facts::takers(self.position, self.position.turn(), grid).is_empty()
    }

    /// Whether some reply does as much as `idea`.
    pub fn allows(&self, idea: Idea) -> bool {
        let after = self.after();
        facts::moves(after).any(|reply| idea.is_matched_by(after, reply))
    }

    /// The first tactic that `winner` uses after their next move.
    pub fn tactic(&self, winner: Player) -> Option<Plan> {
        let first = if winner == self.position.turn() { 2 } else { 3 };
        let mut plies = (first..HORIZON)
            .step_by(2)
            .filter(|_| self.is_won_by(winner));
        plies.find_map(|ply| {
            // A sacrifice takes further marks to bear out, so it must come at once.
            let is_tactic = |idea: &Idea| match idea {
                Idea::Sacrifice(..) => ply == first,
                Idea::DoubleThreat | Idea::Trap { .. } => true,
                _ => false,
            };
            let idea = self.ideas(ply).into_iter().find(is_tactic)?;
            Some(Plan::Tactic(ply, idea))
        })
    }

    /// How `winner` wins this line, and not `other`.
    pub fn plan(&self, winner: Player, other: Option<&Self>) -> Option<Plan> {
        let grid = self.key_grid(winner, other);
        self.tactic(winner)
            .or_else(|| match (self.ending(winner), grid) {
                (Some(Ending::Count(won, lost)), Some(grid)) => Some(Plan::Count(grid, won, lost)),
                (Some(ending), _) => Some(Plan::Ending(ending)),
                (None, grid) => Some(Plan::Grid(grid?, self.winning_line(winner)?)),
            })
    }

    /// Whether the line is best play to the end of the game.
    pub fn is_proof(&self) -> bool {
        self.verdict.is_proven() && self.end().outcome().is_some()
    }

    fn is_won_by(&self, player: Player) -> bool {
        self.verdict.is_proven() && self.end().outcome() == Some(Outcome::Win(player))
    }

    /// The line of grids with which `winner` wins in the end.
    pub fn winning_line(&self, winner: Player) -> Option<Line> {
        let lines = facts::held(self.end(), winner).lines();
        lines.first().copied().filter(|_| self.is_won_by(winner))
    }

    /// The first grid that `winner` takes on the way to the win, and does not take in `other`.
    /// Where a line of grids wins, it is one of that line.
    pub fn key_grid(&self, winner: Player, other: Option<&Self>) -> Option<Square> {
        let line = self.winning_line(winner);
        let is_key = |&(cell, &after): &(&Cell, &Position)| {
            let holds = |board| facts::held(board, winner).contains(cell.grid());
            holds(after)
                && !other.is_some_and(|other| holds(other.end()))
                && line.is_none_or(|line| line.squares().contains(&cell.grid()))
        };
        let (cell, _) = self.line.iter().zip(&self.boards[1..]).find(is_key)?;
        self.is_won_by(winner).then_some(cell.grid())
    }

    fn ending(&self, winner: Player) -> Option<Ending> {
        Ending::of(&self.boards, winner).filter(|_| self.is_won_by(winner))
    }
}
