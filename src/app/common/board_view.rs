//! A board as it is to be drawn. It is all that the board component knows.

use super::words;
use crate::coach::{Drawing, places};
use crate::protocol::{Hint, Verdict};
use crate::rules::{BigRules, Board, Cell, Outcome, Player, Position, Square};

/// On a free move, this many estimates stay at full strength.
const ESTIMATES_STRESSED: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardView {
    pub position: Position,
    pub last: Option<Cell>,
    /// Whether a press would place a mark.
    pub is_playable: bool,
    pub hints: Vec<Hint>,
    /// Legal moves from `position`, drawn as numbered ghost marks.
    pub line: Vec<Cell>,
    /// A reason's marks, rings, outlines and arrows.
    pub drawing: Drawing,
    /// Pressed once, and waiting for a second press.
    pub preview: Option<Cell>,
    pub refused: Option<Cell>,
    /// The move that a review prefers.
    pub better: Option<Cell>,
    /// A person has just won.
    pub cheers: bool,
    /// While a position is being set up, the cells that make it impossible. No grid is then covered.
    pub faults: Option<Vec<Cell>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Played(Player),
    Preview(Player),
    /// A move that is only spoken of, with its number from 1 if there are several.
    Ghost(Player, Option<usize>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HintView {
    pub verdict: Verdict,
    pub text: String,
    pub best: bool,
    pub dim: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellView {
    pub cell: Cell,
    /// Its place, mark and hint in words.
    pub name: String,
    pub mark: Option<Mark>,
    pub hint: Option<HintView>,
    pub legal: bool,
}

impl BoardView {
    pub fn of(position: Position, last: Option<Cell>) -> Self {
        Self {
            position,
            last,
            is_playable: position.outcome().is_none(),
            hints: Vec::new(),
            line: Vec::new(),
            drawing: Drawing::default(),
            preview: None,
            refused: None,
            better: None,
            cheers: false,
            faults: None,
        }
    }

    /// The position with the line's marks on it.
    pub fn drawn(&self) -> Position {
        (self.line.iter()).fold(self.position, |board, &cell| {
            board.play(cell).unwrap_or(board)
        })
    }

    /// The grids that a move at `cell` would leave to the opponent.
    pub fn sends_to(&self, cell: Cell) -> Vec<Square> {
        let after = self.after(cell);
        let board =
            (after.as_ref().and_then(Position::as_big)).filter(|it| it.rules != BigRules::Nested);
        board.map_or_else(Vec::new, |board| board.playable.iter().collect())
    }

    /// In row-major order.
    pub fn cells(&self) -> Vec<CellView> {
        let (drawn, open) = (self.drawn(), self.position.open_cells().len());
        let view = |(cell, mark)| self.cell(cell, mark, open);
        drawn.tiles().into_iter().map(view).collect()
    }

    pub fn is_faulty(&self, cell: Cell) -> bool {
        self.faults.as_ref().is_some_and(|it| it.contains(&cell))
    }

    fn after(&self, cell: Cell) -> Option<Position> {
        (self.position.play(cell).ok()).filter(|_| self.line.is_empty() && self.faults.is_none())
    }

    fn mark(&self, cell: Cell, on_board: Option<Player>) -> Option<Mark> {
        let spoken_of = &self.drawing.marks;
        let in_reason = spoken_of.iter().position(|it| it.0 == cell);
        match (on_board, self.line.iter().position(|&it| it == cell)) {
            (Some(player), Some(step)) => Some(Mark::Ghost(player, Some(step + 1))),
            (Some(player), None) => Some(Mark::Played(player)),
            _ if self.preview == Some(cell) => Some(Mark::Preview(self.position.turn())),
            _ => in_reason.map(|step| {
                Mark::Ghost(spoken_of[step].1, (spoken_of.len() > 1).then_some(step + 1))
            }),
        }
    }

    fn hint(&self, cell: Cell, open: usize) -> Option<(HintView, String)> {
        let verdict = self.hints.iter().find(|it| it.cell == cell)?.verdict;
        let others = || self.hints.iter().map(|other| other.verdict);
        let ahead = others().filter(|it| it.compare(verdict).is_gt()).count();
        // A ring on every cell would single out nothing.
        let all_equal = others().all(|it| it.compare(verdict).is_eq());
        let free_move = (self.position.as_big()).is_some_and(|it| it.playable.len() > 1);
        let (text, spoken) = words::hint(verdict, open);
        // Speech input finds a button by the text on it, so its name has that too.
        let spoken = match verdict.is_proven() {
            true => format!("{text}: {spoken}"),
            false => spoken,
        };
        let view = HintView {
            verdict,
            text,
            best: ahead == 0 && !all_equal,
            dim: free_move && !verdict.is_proven() && ahead >= ESTIMATES_STRESSED,
        };
        Some((view, spoken))
    }

    fn cell(&self, cell: Cell, on_board: Option<Player>, open: usize) -> CellView {
        let (mark, after) = (self.mark(cell, on_board), self.after(cell));
        let (hint, spoken) = self.hint(cell, open).filter(|_| mark.is_none()).unzip();
        let big = self.position.as_big();
        let grid = big.map(|board| {
            let name = places::square(cell.grid());
            match board.grid_outcome(cell.grid()) {
                Some(Outcome::Win(owner)) => format!("{name} grid won by {owner}"),
                Some(Outcome::Draw) => format!("{name} grid won by nobody"),
                None => format!("{name} grid"),
            }
        });
        let contents = match mark {
            None => "empty".to_owned(),
            Some(Mark::Played(player)) => player.to_string(),
            Some(Mark::Preview(player)) => format!("empty, press again to play {player}"),
            Some(Mark::Ghost(player, step)) => {
                format!("step {} of the line, {player}", step.unwrap_or(1))
            }
        };
        let flag = |on: bool, text: &str| on.then(|| text.to_owned());
        let is_barred = big.is_some() && mark.is_none() && self.position.check(cell).is_err();
        let parts = [
            grid,
            Some(contents),
            flag(self.last == Some(cell), "last move"),
            flag(is_barred && self.faults.is_none(), "not playable"),
            flag(self.is_faulty(cell), "part of a fault"),
            spoken,
            flag(hint.as_ref().is_some_and(|it| it.best), "best move"),
            flag(self.better == Some(cell), "the better move"),
            after.and_then(words::sending),
        ];
        let mut name = format!("Row {}, column {}", cell.row() + 1, cell.column() + 1);
        parts
            .iter()
            .flatten()
            .for_each(|part| name.extend([", ", part]));
        CellView {
            cell,
            name,
            mark,
            hint,
            legal: after.is_some(),
        }
    }
}
