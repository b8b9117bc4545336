//! A move together with the play that follows it.

use super::ending::Ending;
use super::facts;
use super::ideas::{self, Idea, Weight};
use crate::protocol::{Hint, Verdict};
use crate::rules::{Board, Cell, Line, Outcome, Player, Position, Square};

/// How many marks of a line a reason may ask the reader to follow.
const HORIZON: usize = 6;

#[derive(Clone, Debug)]
pub(super) struct Play {
    pub position: Position,
    pub verdict: Verdict,
    /// Legal, and never empty.
    pub line: Vec<Cell>,
    /// The board before each move of the line, and after the last.
    pub boards: Vec<Position>,
}

impl Play {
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

    pub fn after(&self) -> Position {
        self.boards[1]
    }

    pub fn end(&self) -> Position {
        self.boards[self.line.len()]
    }

    /// The ideas of the move after `ply` others.
    pub fn ideas(&self, ply: usize) -> Vec<Idea> {
        (self.boards.get(ply)).map_or(Vec::new(), |&board| ideas::of(board, &self.line[ply..]))
    }

    /// Whether some reply has `idea`.
    pub fn allows(&self, idea: Idea) -> bool {
        let after = self.after();
        facts::moves(after).any(|reply| ideas::of(after, &[reply]).contains(&idea))
    }

    /// Whether the opponent can now take a grid, or play where they like.
    pub fn concedes(&self) -> bool {
        let after = self.after();
        facts::has_free_move(after)
            || facts::moves(after).any(|cell| facts::takes_grid(after, cell))
    }

    /// The first tactic that `winner` uses after their next move, with the moves before it.
    pub fn tactic(&self, winner: Player) -> Option<(usize, Idea)> {
        let first = if winner == self.position.turn() { 2 } else { 3 };
        let mut plies = (first..HORIZON)
            .step_by(2)
            .filter(|_| self.is_won_by(winner));
        plies.find_map(|ply| {
            // A sacrifice takes further marks to bear out, so it must come at once.
            let is_tactic = |idea: &Idea| match idea {
                Idea::Sacrifice(..) => ply == first,
                _ => idea.weight() == Weight::Decisive,
            };
            Some((ply, self.ideas(ply).into_iter().find(is_tactic)?))
        })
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

    pub fn ending(&self, winner: Player) -> Option<Ending> {
        Ending::of(&self.boards, winner).filter(|_| self.is_won_by(winner))
    }
}
