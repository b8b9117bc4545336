//! The board as it is to be drawn.

use crate::app::{App, analysis, study::Why, timeline::positions, words};
use crate::protocol::{Hint, Verdict};
use crate::rules::{BigRules, Board, Cell, Line, Outcome, Player, Position, Square};

/// On a free move, this many estimates stay at full strength.
const ESTIMATES_STRESSED: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardView {
    /// Cells along one side.
    pub size: usize,
    /// In row-major order.
    pub cells: Vec<CellView>,
    /// Empty on Classic.
    pub grids: Vec<GridView>,
    /// The lines that end the game.
    pub lines: Vec<Line>,
    /// The board includes the ghost marks of a why-line, so its lines end no real game.
    pub imagined: bool,
    /// The player whose mark a press would place.
    pub to_press: Option<Player>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GridView {
    pub grid: Square,
    pub outcome: Option<Outcome>,
    pub lines: Vec<Line>,
    pub playable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Played(Player),
    /// Pressed once in confirm mode.
    Preview(Player),
    /// A move of a why-line, numbered from 1.
    Ghost(Player, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HintView {
    pub verdict: Verdict,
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
    /// Its grid is decided.
    pub closed: bool,
    pub last: bool,
    /// The review prefers this to the last move.
    pub better: bool,
    pub refused: bool,
    /// The grids that a move here would leave to the opponent.
    pub sends_to: Vec<Square>,
}

impl App {
    pub fn board_view(&self) -> BoardView {
        let position = self.position();
        let ghosts = match &self.why {
            Some(Why::Showing { line, steps }) => &line.line[..*steps],
            Some(Why::Waiting(cell)) => std::slice::from_ref(cell),
            Some(Why::Picking) | None => &[],
        };
        let drawn = positions(position, ghosts).pop().unwrap_or(position);
        let known = self.analyses.hints(position);
        let hints = (known.filter(|_| self.shows_hints() && ghosts.is_empty()))
            .map_or(&[][..], |hints| hints);
        let better = self.shown_finding().map(|finding| finding.better.cell);
        let cell_view = |(cell, mark): (Cell, Option<Player>)| {
            let step = ghosts.iter().position(|&ghost| ghost == cell);
            let after = position.play(cell).ok().filter(|_| ghosts.is_empty());
            let mut view = CellView {
                cell,
                name: String::new(),
                mark: match (mark, step) {
                    (Some(player), Some(step)) => Some(Mark::Ghost(player, step + 1)),
                    (Some(player), None) => Some(Mark::Played(player)),
                    (None, _) => (self.preview == Some(cell)).then(|| Mark::Preview(drawn.turn())),
                },
                hint: hint_view(position, hints, cell),
                legal: after.is_some(),
                closed: (drawn.as_big()).is_some_and(|it| it.grid_outcome(cell.grid()).is_some()),
                last: ghosts.last().copied().or(self.shown().last_move()) == Some(cell),
                better: better == Some(cell) && ghosts.is_empty(),
                refused: self.refusal.is_some_and(|refusal| refusal.cell == cell),
                sends_to: after.map_or_else(Vec::new, destinations),
            };
            view.name = name(&view, position, after);
            view
        };
        let may_press = self.why.is_none() && !self.waits_for_computer();
        BoardView {
            cells: drawn.tiles().into_iter().map(cell_view).collect(),
            imagined: !ghosts.is_empty(),
            to_press: self.shown().turn().filter(|_| may_press),
            size: drawn.variant().size(),
            grids: grid_views(drawn),
            lines: drawn.winning_lines(),
        }
    }
}

fn grid_views(position: Position) -> Vec<GridView> {
    let Some(board) = position.as_big() else {
        return Vec::new();
    };
    let view = |grid| GridView {
        grid,
        outcome: board.grid_outcome(grid),
        lines: board.grid_lines(grid),
        playable: board.playable.contains(grid),
    };
    Square::ALL.map(view).into()
}

fn destinations(after: Position) -> Vec<Square> {
    let board = after.as_big().filter(|it| it.rules != BigRules::Nested);
    board.map_or_else(Vec::new, |board| board.playable.iter().collect())
}

fn hint_view(position: Position, hints: &[Hint], cell: Cell) -> Option<HintView> {
    let verdict = analysis::verdict_of(hints, cell)?;
    let others = || hints.iter().map(|other| other.verdict);
    let ahead = others().filter(|it| it.compare(verdict).is_gt()).count();
    // A ring on every cell would single out nothing.
    let all_equal = others().all(|it| it.compare(verdict).is_eq());
    let free_move = position.as_big().is_some_and(|it| it.playable.len() > 1);
    Some(HintView {
        verdict,
        best: ahead == 0 && !all_equal,
        dim: free_move && !verdict.is_proven() && ahead >= ESTIMATES_STRESSED,
    })
}

fn name(view: &CellView, position: Position, after: Option<Position>) -> String {
    let (cell, big) = (view.cell, position.as_big());
    let flag = |on: bool, text: &str| on.then(|| text.to_owned());
    let grid = big.map(|board| {
        let name = words::grid(cell.grid());
        match board.grid_outcome(cell.grid()) {
            Some(Outcome::Win(owner)) => format!("{name} won by {owner}"),
            Some(Outcome::Draw) => format!("{name} won by nobody"),
            None => name.to_owned(),
        }
    });
    let mark = match view.mark {
        None => "empty".to_owned(),
        Some(Mark::Played(player)) => player.to_string(),
        Some(Mark::Preview(player)) => format!("empty, press again to play {player}"),
        Some(Mark::Ghost(player, step)) => format!("step {step} of the line, {player}"),
    };
    let barred = big.is_some() && view.mark.is_none() && position.check(cell).is_err();
    let parts = [
        Some(format!(
            "Row {}, column {}",
            cell.row() + 1,
            cell.column() + 1
        )),
        grid,
        Some(mark),
        flag(view.last, "last move"),
        flag(barred, "not playable"),
        view.hint.map(|hint| words::verdict(hint.verdict)),
        flag(view.hint.is_some_and(|hint| hint.best), "best move"),
        flag(view.better, "the better move"),
        after.and_then(words::sending),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
