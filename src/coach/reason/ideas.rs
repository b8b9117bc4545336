//! What a move does for its player. Each idea is a fact about the board, or about a proven line.

use crate::coach::Theme;
use crate::coach::facts::{self, takers};
use crate::rules::{Board, Cell, Line, Player, Position, Square, Step};
use std::mem::discriminant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    Wins,
    /// Two cells now win, and no reply stops both. Only where nobody is sent anywhere.
    DoubleThreat,
    /// Every reply lets the player win at once, and may do so by sending them to a grid.
    Trap {
        by_sending: bool,
    },
    /// The opponent had a winning mark in this grid, and has it no longer.
    StopsWin(Square),
    /// It takes the grid, for two of a line that can still be completed.
    Builds(Square, Line),
    /// It takes the grid, on a line that the opponent had begun.
    Cuts(Square, Line),
    /// It ends a line of which the opponent holds two grids, or their last line, without taking a grid.
    Spoils(Line),
    /// In the line, the reply takes the first grid, and the player soon takes the second.
    Sacrifice(Square, Square),
    /// Every reply gives the player a free move, or a grid, or one of the two.
    Squeeze(Price),
    Takes(Square),
    /// One more mark in this grid would now win the game.
    ThreatensWin(Square),
    /// Two cells now take this grid.
    Fork(Square),
    /// The opponent could take this grid with one mark, and no longer can.
    Blocks(Square),
    /// One more mark would now take this grid.
    Threatens(Square),
}

/// What every reply to a squeeze gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Price {
    Grid,
    FreeMove,
    Either,
}

/// How much of a move's worth an idea can account for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    Faint,
    Mild,
    Strong,
    Decisive,
}

impl Idea {
    pub fn weight(self) -> Weight {
        match self {
            Self::Wins | Self::DoubleThreat | Self::Trap { .. } => Weight::Decisive,
            Self::Fork(_) | Self::Blocks(_) => Weight::Mild,
            Self::Threatens(_) => Weight::Faint,
            _ => Weight::Strong,
        }
    }

    pub fn theme(self) -> Theme {
        match self {
            Self::Wins => Theme::WinningMove,
            Self::DoubleThreat | Self::Fork(_) => Theme::DoubleThreat,
            Self::Trap { .. } => Theme::Trap,
            Self::StopsWin(_) | Self::Cuts(..) | Self::Spoils(_) | Self::Blocks(_) => Theme::Block,
            Self::Builds(..) | Self::Takes(_) => Theme::LineOfGrids,
            Self::Sacrifice(..) => Theme::Sacrifice,
            Self::Squeeze(_) => Theme::Squeeze,
            Self::ThreatensWin(_) | Self::Threatens(_) => Theme::Threat,
        }
    }

    /// The grid that it fights for, unless it matters wherever it happens.
    pub fn contested(self) -> Option<Square> {
        match self {
            Self::Builds(grid, _)
            | Self::Cuts(grid, _)
            | Self::Takes(grid)
            | Self::Fork(grid)
            | Self::Blocks(grid)
            | Self::Threatens(grid) => Some(grid),
            _ => None,
        }
    }

    /// Orders ideas by their weight, and then by the worth of the grid that they fight for.
    pub fn size(self, position: Position) -> (Weight, usize) {
        let worth = self.contested().map(|grid| facts::worth(position, grid));
        (self.weight(), worth.unwrap_or(0))
    }

    /// Whether the two do the same, though perhaps in different grids.
    pub fn is_like(self, other: Self) -> bool {
        discriminant(&self) == discriminant(&other) || (self.takes_grid() && other.takes_grid())
    }

    /// Whether playing `cell` does this much or more, even where that is not worth saying.
    pub fn is_matched_by(self, position: Position, cell: Cell) -> bool {
        let turn = Turn::new(position, cell);
        let takes = facts::takes_grid(position, cell);
        let ways = |grid| takers(turn.after, turn.player, grid).len();
        let forces = |test: fn(Position) -> bool| {
            turn.replies().next().is_some() && turn.replies().all(test)
        };
        match self {
            Self::Wins => facts::wins(position, cell),
            Self::DoubleThreat | Self::Trap { .. } => forces(facts::can_win),
            Self::StopsWin(grid) | Self::Blocks(grid) => cell.grid() == grid && turn.stops_take(),
            Self::Builds(grid, _) | Self::Cuts(grid, _) | Self::Takes(grid) => {
                cell.grid() == grid && takes
            }
            Self::Spoils(line) => {
                facts::live_lines(turn.after, turn.player.other()).all(|(live, _)| live != line)
            }
            Self::Sacrifice(given, _) => facts::moves(turn.after)
                .any(|reply| reply.grid() == given && facts::takes_grid(turn.after, reply)),
            Self::Squeeze(Price::Grid) => forces(facts::can_take_any),
            Self::Squeeze(Price::FreeMove) => forces(facts::has_free_move),
            Self::Squeeze(Price::Either) => forces(|it| !facts::is_safe(it)),
            Self::Fork(grid) => cell.grid() == grid && (takes || ways(grid) > 1),
            Self::ThreatensWin(grid) | Self::Threatens(grid) => {
                cell.grid() == grid && (takes || ways(grid) > 0)
            }
        }
    }

    pub fn takes_grid(self) -> bool {
        matches!(self, Self::Builds(..) | Self::Cuts(..) | Self::Takes(_))
    }
}

/// The ideas of the first move of `line`, most telling first. The line is legal, and proven if it
/// has more than two moves.
pub fn of(position: Position, line: &[Cell]) -> Vec<Idea> {
    let Some(&cell) = line.first() else {
        return Vec::new();
    };
    if facts::wins(position, cell) {
        return vec![Idea::Wins];
    }
    let turn = Turn::new(position, cell);
    let in_grids = |idea: Option<Idea>| idea.filter(|_| position.as_big().is_some());
    let all = [
        turn.trap(),
        turn.stops_win(),
        in_grids(turn.sacrifice(line)),
        in_grids(turn.takes()),
        in_grids(turn.spoils()),
        turn.squeeze(),
        turn.threatens(),
        in_grids(turn.blocks()),
    ];
    all.into_iter().flatten().collect()
}

struct Turn {
    before: Position,
    after: Position,
    cell: Cell,
    player: Player,
}

impl Turn {
    fn new(before: Position, cell: Cell) -> Self {
        Self {
            before,
            after: before.step(cell),
            cell,
            player: before.turn(),
        }
    }

    /// The positions that the opponent can choose among.
    fn replies(&self) -> impl Iterator<Item = Position> {
        facts::moves(self.after).map(|reply| self.after.step(reply))
    }

    fn trap(&self) -> Option<Idea> {
        self.replies().next()?;
        self.replies().all(facts::can_win).then(|| {
            let sends = self.before.variant().sends();
            match facts::winning_threats(self.after, self.player).nth(1) {
                Some(_) if !sends => Idea::DoubleThreat,
                _ => Idea::Trap {
                    by_sending: self.replies().all(|it| facts::sent_to(it).is_some()),
                },
            }
        })
    }

    fn stops_win(&self) -> Option<Idea> {
        let (grid, opponent) = (self.cell.grid(), self.player.other());
        (self.stops_take() && facts::is_decisive(self.before, opponent, grid))
            .then_some(Idea::StopsWin(grid))
    }

    fn stops_take(&self) -> bool {
        let can_take =
            |position| !takers(position, self.player.other(), self.cell.grid()).is_empty();
        can_take(self.before) && !can_take(self.after)
    }

    /// The grid won is the better one if it lies on the line that wins, which the other cannot.
    fn sacrifice(&self, line: &[Cell]) -> Option<Idea> {
        let boards = facts::positions(self.before, line);
        let taken = |ply: usize| {
            let cell = *line.get(ply)?;
            facts::takes_grid(boards[ply], cell).then_some(cell.grid())
        };
        let given = taken(1).filter(|_| taken(0).is_none())?;
        let gained = taken(2).or_else(|| taken(4).filter(|_| taken(3).is_none()))?;
        let had_choice =
            facts::moves(self.before).any(|other| !facts::can_take(self.before.step(other)));
        let lines = facts::held(*boards.last()?, self.player).lines();
        let pays = lines.iter().any(|line| line.squares().contains(&gained));
        (had_choice && pays).then_some(Idea::Sacrifice(given, gained))
    }

    fn takes(&self) -> Option<Idea> {
        let grid = self.cell.grid();
        if !facts::takes_grid(self.before, self.cell) || !facts::matters(self.before, grid) {
            return None;
        }
        let line = |player| facts::best_line(self.before, player, grid);
        Some(match (line(self.player), line(self.player.other())) {
            (_, Some((line, 2))) => Idea::Cuts(grid, line),
            (Some((line, 1)), _) => Idea::Builds(grid, line),
            (_, Some((line, 1))) => Idea::Cuts(grid, line),
            _ => Idea::Takes(grid),
        })
    }

    fn spoils(&self) -> Option<Idea> {
        let opponent = self.player.other();
        let (line, held) = facts::best_line(self.before, opponent, self.cell.grid())?;
        let ended = facts::best_line(self.after, opponent, self.cell.grid()).is_none();
        let was_last = facts::live_lines(self.after, opponent).next().is_none();
        (ended && (held == 2 || was_last) && !facts::takes_grid(self.before, self.cell))
            .then_some(Idea::Spoils(line))
    }

    fn squeeze(&self) -> Option<Idea> {
        facts::sent_to(self.after)?;
        let price = if self.replies().all(facts::can_take) {
            Price::Grid
        } else if self.replies().all(facts::has_free_move) {
            Price::FreeMove
        } else if self
            .replies()
            .all(|it| facts::has_free_move(it) || facts::can_take(it))
        {
            Price::Either
        } else {
            return None;
        };
        Some(Idea::Squeeze(price))
    }

    fn threatens(&self) -> Option<Idea> {
        let grid = self.cell.grid();
        let ways = |position| takers(position, self.player, grid).len();
        let opens =
            ways(self.before) == 0 && ways(self.after) > 0 && self.after.outcome().is_none();
        // Unless play is sent elsewhere, a threat is empty if the opponent takes the grid first.
        let preempted = facts::threats(self.after, self.player.other(), grid)
            .any(|cell| self.after.check(cell).is_ok());
        if !opens || preempted {
            None
        } else if facts::is_decisive(self.before, self.player, grid) {
            Some(Idea::ThreatensWin(grid))
        } else if !facts::matters(self.before, grid) {
            None
        } else if ways(self.after) > 1 {
            Some(Idea::Fork(grid))
        } else {
            Some(Idea::Threatens(grid))
        }
    }

    fn blocks(&self) -> Option<Idea> {
        let grid = self.cell.grid();
        let only_blocks = self.stops_take() && !facts::takes_grid(self.before, self.cell);
        (only_blocks && facts::matters(self.before, grid)).then_some(Idea::Blocks(grid))
    }
}
