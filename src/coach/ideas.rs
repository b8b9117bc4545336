//! What a move does for its player. Each idea is a fact about the board, or about a proven line.

use super::Kind;
use super::facts::{self, takers};
use crate::rules::{Board, Cell, Line, Player, Position, Square, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Idea {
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
    Squeeze {
        free: bool,
        grid: bool,
    },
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

/// How much of a move's worth an idea can account for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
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

    pub fn kind(self) -> Kind {
        match self {
            Self::Wins => Kind::WinningMove,
            Self::DoubleThreat | Self::Fork(_) => Kind::DoubleThreat,
            Self::Trap { .. } => Kind::Trap,
            Self::StopsWin(_) | Self::Cuts(..) | Self::Spoils(_) | Self::Blocks(_) => Kind::Block,
            Self::Builds(..) | Self::Takes(_) => Kind::LineOfGrids,
            Self::Sacrifice(..) => Kind::Sacrifice,
            Self::Squeeze { .. } => Kind::Squeeze,
            Self::ThreatensWin(_) | Self::Threatens(_) => Kind::Threat,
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

    pub fn takes_grid(self) -> bool {
        matches!(self, Self::Builds(..) | Self::Cuts(..) | Self::Takes(_))
    }
}

/// The ideas of the first move of `line`, most telling first. The line is legal, and proven if it
/// has more than two moves.
pub(super) fn of(position: Position, line: &[Cell]) -> Vec<Idea> {
    let Some(&cell) = line.first() else {
        return Vec::new();
    };
    if facts::wins(position, cell) {
        return vec![Idea::Wins];
    }
    let turn = Turn {
        before: position,
        after: position.step(cell),
        cell,
        player: position.turn(),
    };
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
    /// The positions that the opponent can choose among.
    fn replies(&self) -> impl Iterator<Item = Position> {
        facts::moves(self.after).map(|reply| self.after.step(reply))
    }

    fn trap(&self) -> Option<Idea> {
        self.replies().next()?;
        self.replies().all(facts::can_win).then(|| {
            let sends = facts::sends(self.before.variant());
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
        let (free, grid) = (
            self.replies().all(facts::has_free_move),
            self.replies().all(facts::can_take),
        );
        let either = self
            .replies()
            .all(|it| facts::has_free_move(it) || facts::can_take(it));
        either.then_some(Idea::Squeeze {
            free: !grid,
            grid: grid || !free,
        })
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
