//! Turning a description of a board into a board, if play could have led there.

use super::{
    BigBoard, BigRules, Board, Cell, CellSet, ClassicBoard, Outcome, Player, Position, Square,
    SquareSet, Variant,
};

/// An unchecked description of a position. Classic uses the first grid's marks alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub variant: Variant,
    pub turn: Player,
    /// Grid by grid, and within a grid in reading order.
    pub marks: [[Option<Player>; 9]; 9],
    /// Who has each grid; `None` while undecided.
    pub grids: [Option<Outcome>; 9],
    pub sent_to: Option<Square>,
}

/// Why no game could have led to a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImpossiblePosition {
    #[error("X has {x} marks and O has {o}, but players alternate")]
    MarkCounts { x: usize, o: usize },
    #[error("{0} has more marks, so it cannot be {0}'s turn")]
    WrongTurn(Player),
    #[error("both sides have a line")]
    BothHaveLines,
    #[error("both sides have a line in grid {}", .0.index() + 1)]
    BothHaveLinesIn(Square),
    #[error("play went on after the game had ended")]
    PlayAfterEnd,
    #[error("play went on in grid {} after it was decided", .0.index() + 1)]
    PlayAfterEndIn(Square),
    #[error("the state of grid {} contradicts its cells, which {cells}", grid.index() + 1)]
    GridState { grid: Square, cells: &'static str },
    #[error("the player is sent to grid {}, which is closed", .0.index() + 1)]
    SentToClosed(Square),
    #[error("the player is sent to grid {}, but nested sends nobody anywhere", .0.index() + 1)]
    SentInNested(Square),
}

impl Setup {
    /// The position described.
    pub fn position(&self) -> Result<Position, ImpossiblePosition> {
        let position = match self.variant.big_rules() {
            None => self.classic()?.into(),
            Some(rules) => self.big(rules)?.into(),
        };
        check_counts(&position)?;
        match position.outcome() {
            Some(_) if Position::ending_move(&position).is_none() => {
                Err(ImpossiblePosition::PlayAfterEnd)
            }
            _ => Ok(position),
        }
    }

    fn squares(&self, grid: Square, player: Player) -> SquareSet {
        let mark = |square: Square| *self.marks.get(grid.index())?.get(square.index())?;
        SquareSet::matching(|square| mark(square) == Some(player))
    }

    fn cells(&self, player: Player) -> CellSet {
        (Square::ALL.into_iter()).fold(CellSet::EMPTY, |cells, grid| {
            cells | CellSet::of(grid, self.squares(grid, player))
        })
    }

    fn state(&self, grid: Square) -> Option<Outcome> {
        *self.grids.get(grid.index())?
    }

    fn classic(&self) -> Result<ClassicBoard, ImpossiblePosition> {
        let [mine, theirs] =
            [self.turn, self.turn.other()].map(|player| self.squares(Square::TopLeft, player));
        let board = ClassicBoard {
            mine,
            theirs,
            turn: self.turn,
        };
        check_counts(&board.into())?;
        check_lines(mine, theirs).map(|()| board)
    }

    fn big(&self, rules: BigRules) -> Result<BigBoard, ImpossiblePosition> {
        Square::ALL
            .into_iter()
            .try_for_each(|grid| self.check_grid(rules, grid))?;
        let held = |state| SquareSet::matching(|grid| self.state(grid) == state);
        let undecided = held(None);
        let [my_grids, their_grids] =
            [self.turn, self.turn.other()].map(|player| held(Some(Outcome::Win(player))));
        check_lines(my_grids, their_grids)?;
        let (mine, theirs) = (self.cells(self.turn), self.cells(self.turn.other()));
        let room = (undecided.iter()).fold(CellSet::EMPTY, |cells, grid| {
            cells | CellSet::of(grid, SquareSet::FULL)
        });
        let playable = match self.sent_to {
            _ if their_grids.has_line() => SquareSet::EMPTY,
            Some(grid) if rules == BigRules::Nested => {
                return Err(ImpossiblePosition::SentInNested(grid));
            }
            Some(grid) if !undecided.contains(grid) => {
                return Err(ImpossiblePosition::SentToClosed(grid));
            }
            Some(grid) => SquareSet::of(grid),
            None => undecided,
        };
        let open = room - mine - theirs;
        Ok(BigBoard {
            mine,
            theirs,
            open,
            my_grids,
            their_grids,
            undecided,
            playable,
            turn: self.turn,
            rules,
        })
    }

    fn check_grid(&self, rules: BigRules, grid: Square) -> Result<(), ImpossiblePosition> {
        let [x, o] = Player::ALL.map(|player| self.squares(grid, player));
        let overplayed = |marks: SquareSet| {
            marks.has_line() && marks.iter().all(|last| marks.without(last).has_line())
        };
        if x.has_line() && o.has_line() {
            return Err(ImpossiblePosition::BothHaveLinesIn(grid));
        }
        if overplayed(x) || overplayed(o) {
            return Err(ImpossiblePosition::PlayAfterEndIn(grid));
        }
        let (state, full) = (self.state(grid), x | o == SquareSet::FULL);
        let (agrees, cells) = match (x.has_line(), o.has_line(), full) {
            (true, ..) => (state == Some(Outcome::Win(Player::X)), "give X a line"),
            (_, true, _) => (state == Some(Outcome::Win(Player::O)), "give O a line"),
            (.., true) if rules == BigRules::Nested => (
                matches!(state, Some(Outcome::Win(_))),
                "are full, so under nested X or O has it",
            ),
            (.., true) => (state == Some(Outcome::Draw), "are full with no line"),
            _ => (state.is_none(), "leave it undecided"),
        };
        match self.sent_to {
            _ if agrees => Ok(()),
            Some(target) if target == grid && state.is_none() => {
                Err(ImpossiblePosition::SentToClosed(grid))
            }
            _ => Err(ImpossiblePosition::GridState { grid, cells }),
        }
    }
}

/// Only the player who moved last can hold a line.
fn check_lines(mine: SquareSet, theirs: SquareSet) -> Result<(), ImpossiblePosition> {
    match (mine.has_line(), theirs.has_line()) {
        (true, true) => Err(ImpossiblePosition::BothHaveLines),
        (true, false) => Err(ImpossiblePosition::PlayAfterEnd),
        _ => Ok(()),
    }
}

fn check_counts(position: &Position) -> Result<(), ImpossiblePosition> {
    let tiles = position.tiles();
    let count = |player| {
        tiles
            .iter()
            .filter(|(_, mark)| *mark == Some(player))
            .count()
    };
    let (x, o, turn) = (count(Player::X), count(Player::O), position.turn());
    if x.abs_diff(o) > 1 {
        Err(ImpossiblePosition::MarkCounts { x, o })
    } else if count(turn) > count(turn.other()) {
        Err(ImpossiblePosition::WrongTurn(turn))
    } else {
        Ok(())
    }
}

impl Position {
    /// A mark of a finished board that could have been the last one played.
    pub(crate) fn ending_move<B: Board>(board: &B) -> Option<B::Cell> {
        let by_last_mover = |(cell, mark)| (mark == Some(board.turn().other())).then_some(cell);
        let ends_it =
            |cell: &B::Cell| board.unstep((*cell).into()).play(*cell).as_ref() == Ok(board);
        board
            .tiles()
            .into_iter()
            .filter_map(by_last_mover)
            .filter(ends_it)
            .min()
    }
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Self {
        let big = position.as_big();
        Self {
            variant: position.variant(),
            turn: position.turn(),
            marks: Square::ALL.map(|grid| {
                Square::ALL.map(|square| position.player_at(Cell::within(grid, square)))
            }),
            grids: Square::ALL.map(|grid| big?.grid_outcome(grid)),
            sent_to: big.and_then(BigBoard::sent_to),
        }
    }
}
