//! A board as it is to be drawn. It is all that the board component knows.

use super::overlay::{HintView, Overlay};
use crate::coach::Drawing;
use crate::protocol::Hint;
use crate::rules::{Board, Cell, Outcome, Player, Position, Square};
use crate::text::t;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardView {
    pub position: Position,
    pub last: Option<Cell>,
    /// Whether a press would place a mark.
    pub is_playable: bool,
    pub has_coordinates: bool,
    pub hints: Vec<Hint>,
    /// The hinted cells that leave the opponent the most ways to go wrong.
    pub traps: Vec<Cell>,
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
    /// The grids that the editor has decided whole. Their cells are not shown.
    pub hidden_grids: Vec<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Played(Player),
    Preview(Player),
    /// A move that is only spoken of, with its number from 1 if there are several.
    Ghost(Player, Option<usize>),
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

/// What the names of many cells have in common, worked out once.
struct Shared<'a> {
    overlay: Option<Overlay<'a>>,
    grids: [Option<String>; 9],
    empty: String,
    barred: String,
}

impl BoardView {
    pub fn of(position: Position, last: Option<Cell>) -> Self {
        Self {
            position,
            last,
            is_playable: position.outcome().is_none(),
            has_coordinates: true,
            hints: Vec::new(),
            traps: Vec::new(),
            line: Vec::new(),
            drawing: Drawing::default(),
            preview: None,
            refused: None,
            better: None,
            cheers: false,
            faults: None,
            hidden_grids: Vec::new(),
        }
    }

    /// The position with the line's marks on it.
    pub fn drawn(&self) -> Position {
        let play = |board: Position, &cell| board.play(cell).unwrap_or(board);
        self.line.iter().fold(self.position, play)
    }

    /// The grids that a move at `cell` would leave to the opponent.
    pub fn sends_to(&self, cell: Cell) -> Vec<Square> {
        let after = self.after(cell);
        match after.as_ref().and_then(Position::as_big) {
            Some(board) if board.rules.sends() => board.playable.iter().collect(),
            _ => Vec::new(),
        }
    }

    /// In row-major order.
    pub fn cells(&self) -> Vec<CellView> {
        let shared = Shared {
            overlay: Overlay::new(self.position, &self.hints, &self.traps),
            grids: Square::ALL.map(|grid| self.grid_name(grid)),
            empty: t!("cell-empty"),
            barred: t!("cell-barred"),
        };
        let view = |(cell, mark)| self.cell(cell, mark, &shared);
        self.drawn().tiles().into_iter().map(view).collect()
    }

    pub fn is_faulty(&self, cell: Cell) -> bool {
        self.faults.as_ref().is_some_and(|it| it.contains(&cell))
    }

    fn after(&self, cell: Cell) -> Option<Position> {
        let is_game = self.line.is_empty() && self.faults.is_none();
        self.position.play(cell).ok().filter(|_| is_game)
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

    fn grid_name(&self, grid: Square) -> Option<String> {
        Some(match self.position.as_big()?.grid_outcome(grid) {
            Some(Outcome::Win(player)) => t!("cell-grid-won", grid = grid, player = player),
            Some(Outcome::Draw) => t!("cell-grid-drawn", grid = grid),
            None => t!("cell-grid-open", grid = grid),
        })
    }

    fn cell(&self, cell: Cell, on_board: Option<Player>, shared: &Shared) -> CellView {
        let is_hidden = self.hidden_grids.contains(&cell.grid());
        let mark = self.mark(cell, on_board.filter(|_| !is_hidden));
        let after = self.after(cell);
        let overlay = shared.overlay.as_ref().filter(|_| mark.is_none());
        let (hint, spoken) = overlay.and_then(|it| it.at(cell)).unzip();
        let contents = match mark {
            None => shared.empty.clone(),
            Some(Mark::Played(player)) => player.to_string(),
            Some(Mark::Preview(player)) => t!("cell-preview", player = player),
            Some(Mark::Ghost(player, step)) => {
                t!("cell-ghost", step = step.unwrap_or(1), player = player)
            }
        };
        let is_barred = self.position.as_big().is_some()
            && self.faults.is_none()
            && mark.is_none()
            && self.position.check(cell).is_err();
        let is_best = hint.as_ref().is_some_and(|it| it.is_best);
        let is_trap = hint.as_ref().is_some_and(|it| it.is_trap);
        let parts = [
            Some(t!(
                "cell-place",
                row = cell.row() + 1,
                column = cell.column() + 1
            )),
            shared.grids[cell.grid() as usize].clone(),
            Some(contents),
            (self.last == Some(cell)).then(|| t!("cell-last")),
            is_barred.then(|| shared.barred.clone()),
            self.is_faulty(cell).then(|| t!("cell-faulty")),
            spoken,
            is_best.then(|| t!("cell-best")),
            is_trap.then(|| t!("cell-trap")),
            (self.better == Some(cell)).then(|| t!("cell-better")),
            after
                .and_then(destination)
                .map(|(player, grid)| match grid {
                    Some(grid) => t!("cell-sends", player = player, grid = grid),
                    None => t!("cell-frees", player = player),
                }),
        ];
        CellView {
            cell,
            name: Vec::from_iter(parts.into_iter().flatten()).join(", "),
            mark,
            hint,
            legal: after.is_some(),
        }
    }
}

/// Who is sent by the move that led to `after`, and to which grid, unless to any.
pub(super) fn destination(after: Position) -> Option<(Player, Option<Square>)> {
    let board = after.as_big()?;
    (board.rules.sends() && after.outcome().is_none()).then(|| (after.turn(), board.sent_to()))
}
