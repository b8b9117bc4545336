//! Turning a description of a board into a board, if play could have led there.

use super::{
    BigBoard, BigRules, Board, Cell, CellSet, ClassicBoard, ImpossiblePosition, Line, Outcome,
    Player, Position, SetupFault, Square, SquareSet, Variant,
};

/// An unchecked description of a position, built mark by mark. Classic is the top-left grid.
///
/// ```
/// use ninefold::{Board, Cell, Player, Setup, SetupFault, Square, Variant};
/// let centre = Cell::within(Square::Centre, Square::Centre);
/// let setup = Setup::new(Variant::Ultimate, Player::X).with_mark(centre, Some(Player::X));
/// assert_eq!(setup.faults(), [SetupFault::WrongTurn(Player::X)]);
///
/// let position = setup.with_turn(Player::O).with_sent_to(Some(Square::Centre)).position()?;
/// assert_eq!(position.legal_moves().len(), 8);
/// # Ok::<(), ninefold::ImpossiblePosition>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Setup {
    /// The rules.
    pub variant: Variant,
    /// The side to move, or that would be had the game not ended.
    pub turn: Player,
    /// The grid that must be played in, or `None` on a free move.
    pub sent_to: Option<Square>,
    /// Grid by grid, and within a grid in reading order.
    pub(crate) marks: [[Option<Player>; 9]; 9],
    /// Who has each grid; `None` while undecided.
    pub(crate) grids: [Option<Outcome>; 9],
}

impl Setup {
    /// The empty board.
    pub const fn new(variant: Variant, turn: Player) -> Self {
        Self {
            variant,
            turn,
            sent_to: None,
            marks: [[None; 9]; 9],
            grids: [None; 9],
        }
    }

    /// With `cell` marked or emptied, and its grid decided or reopened to match.
    /// In Nested, a grid that this fills with no line goes to `mark`.
    pub fn with_mark(self, cell: Cell, mark: Option<Player>) -> Self {
        let mark_at = |at| if at == cell { mark } else { self.mark(at) };
        let marks =
            Square::ALL.map(|grid| Square::ALL.map(|square| mark_at(Cell::within(grid, square))));
        Self { marks, ..self }.with_owner(cell.grid(), mark.unwrap_or(self.turn))
    }

    /// With `grid` given to `owner` if its cells leave that open: in Nested, when it is full with no line.
    pub fn with_owner(self, grid: Square, owner: Player) -> Self {
        let state = |other| {
            if other != grid {
                self.grid_outcome(other)
            } else if self.is_owner_open(grid) {
                Some(Outcome::Win(owner))
            } else {
                self.outcome_by_cells(grid)
            }
        };
        let grids = Square::ALL.map(state);
        Self { grids, ..self }
    }

    /// With `turn` to move.
    pub const fn with_turn(self, turn: Player) -> Self {
        Self { turn, ..self }
    }

    /// With the player sent to this grid, or free to choose.
    pub const fn with_sent_to(self, sent_to: Option<Square>) -> Self {
        Self { sent_to, ..self }
    }

    /// The same marks under `variant`, with each grid decided as its cells and those rules say.
    pub fn with_variant(self, variant: Variant) -> Self {
        Square::ALL
            .into_iter()
            .fold(Self { variant, ..self }, |setup, grid| {
                let owner = self.grid_outcome(grid).and_then(Outcome::winner);
                let most =
                    self.squares(grid, Player::X).len() > self.squares(grid, Player::O).len();
                setup.with_owner(
                    grid,
                    owner.unwrap_or(if most { Player::X } else { Player::O }),
                )
            })
    }

    /// Whose mark is at `cell`.
    pub fn mark(&self, cell: Cell) -> Option<Player> {
        *self
            .marks
            .get(cell.grid().index())?
            .get(cell.square().index())?
    }

    /// Who has `grid`, or `None` while it is undecided.
    pub fn grid_outcome(&self, grid: Square) -> Option<Outcome> {
        *self.grids.get(grid.index())?
    }

    /// The position described.
    ///
    /// # Errors
    /// All of [`Setup::faults`], if there are any.
    pub fn position(&self) -> Result<Position, ImpossiblePosition> {
        match self.faults() {
            faults if faults.is_empty() => Ok(self.unchecked()),
            faults => Err(ImpossiblePosition(faults)),
        }
    }

    /// Every reason why no game could have led here. Whether some order of the marks obeys
    /// Ultimate's sending rule is not checked.
    pub fn faults(&self) -> Vec<SetupFault> {
        let parts = match self.variant.big_rules() {
            None => [
                self.off_board_fault(),
                self.count_fault(),
                self.line_fault(),
                self.sending_fault(),
            ],
            Some(_) => [
                None,
                self.line_fault(),
                self.sending_fault(),
                self.count_fault(),
            ],
        };
        let in_grids = Square::ALL.map(|grid| self.variant.big_rules().and(self.grid_fault(grid)));
        let faults: Vec<_> = in_grids.iter().chain(&parts).flatten().copied().collect();
        // This one can be judged only on a board that is otherwise sound.
        let overran =
            |board: Position| board.outcome().is_some() && Position::ending_move(&board).is_none();
        if faults.is_empty() && overran(self.unchecked()) {
            vec![SetupFault::PlayAfterEnd]
        } else {
            faults
        }
    }

    /// The cells that `fault` concerns, grid by grid.
    pub fn cells_at_fault(&self, fault: SetupFault) -> Vec<Cell> {
        let in_line = |set: SquareSet, square| {
            set.lines()
                .into_iter()
                .map(Line::squares)
                .any(|line| line.contains(&square))
        };
        let in_small_line = |cell: Cell| {
            self.mark(cell)
                .is_some_and(|player| in_line(self.squares(cell.grid(), player), cell.square()))
        };
        let in_large_line = |cell: Cell| match self.variant {
            Variant::Classic => true,
            _ => Player::ALL
                .into_iter()
                .any(|player| in_line(self.won(player), cell.grid())),
        };
        let is_concerned = |&cell: &Cell| match fault {
            SetupFault::MarkCounts { x, o } => {
                self.mark(cell) == Some(if x > o { Player::X } else { Player::O })
            }
            SetupFault::WrongTurn(player) => self.mark(cell) == Some(player),
            SetupFault::BothHaveLines | SetupFault::PlayAfterEnd => {
                in_small_line(cell) && in_large_line(cell)
            }
            SetupFault::BothHaveLinesIn(grid) | SetupFault::PlayAfterEndIn(grid) => {
                cell.grid() == grid && in_small_line(cell)
            }
            SetupFault::GridState { grid, .. }
            | SetupFault::SentToClosed(grid)
            | SetupFault::NoSending(grid, _) => cell.grid() == grid,
            SetupFault::OffBoard => cell.grid() != Square::TopLeft && self.mark(cell).is_some(),
        };
        let cells = Square::ALL.map(|grid| Square::ALL.map(|square| Cell::within(grid, square)));
        cells
            .as_flattened()
            .iter()
            .copied()
            .filter(is_concerned)
            .collect()
    }

    /// How many marks `player` has.
    pub(crate) fn count(&self, player: Player) -> usize {
        self.marks
            .as_flattened()
            .iter()
            .filter(|&&mark| mark == Some(player))
            .count()
    }

    /// The side to move, if the counts of marks show it.
    pub(crate) fn turn_by_counts(&self) -> Option<Player> {
        Player::ALL
            .into_iter()
            .find(|&player| self.count(player) < self.count(player.other()))
    }

    /// Whether `grid` belongs to whoever filled it, which its cells do not show.
    pub(crate) fn is_owner_open(&self, grid: Square) -> bool {
        self.variant.awards_full_grids() && self.outcome_by_cells(grid) == Some(Outcome::Draw)
    }

    fn outcome_by_cells(&self, grid: Square) -> Option<Outcome> {
        let [x, o] = Player::ALL.map(|player| self.squares(grid, player));
        match (x.has_line(), o.has_line()) {
            (true, _) => Some(Outcome::Win(Player::X)),
            (_, true) => Some(Outcome::Win(Player::O)),
            _ => (x | o == SquareSet::FULL).then_some(Outcome::Draw),
        }
    }

    fn squares(&self, grid: Square, player: Player) -> SquareSet {
        SquareSet::matching(|square| self.mark(Cell::within(grid, square)) == Some(player))
    }

    fn cells(&self, player: Player) -> CellSet {
        Square::ALL.into_iter().fold(CellSet::EMPTY, |cells, grid| {
            cells | CellSet::of(grid, self.squares(grid, player))
        })
    }

    /// The places that count towards `player`'s winning line: cells in Classic, and otherwise grids.
    fn won(&self, player: Player) -> SquareSet {
        match self.variant {
            Variant::Classic => self.squares(Square::TopLeft, player),
            _ => SquareSet::matching(|grid| self.grid_outcome(grid) == Some(Outcome::Win(player))),
        }
    }

    /// The board as described, faults and all. It may be drawn, but not played on.
    pub(crate) fn unchecked(&self) -> Position {
        let turn = self.turn;
        let mine = self.won(self.turn);
        let theirs = self.won(self.turn.other());
        match self.variant.big_rules() {
            None => ClassicBoard { mine, theirs, turn }.into(),
            Some(rules) => self.big(rules, mine, theirs).into(),
        }
    }

    fn big(&self, rules: BigRules, my_grids: SquareSet, their_grids: SquareSet) -> BigBoard {
        let undecided = SquareSet::matching(|grid| self.grid_outcome(grid).is_none());
        let mine = self.cells(self.turn);
        let theirs = self.cells(self.turn.other());
        let room = undecided.iter().fold(CellSet::EMPTY, |cells, grid| {
            cells | CellSet::of(grid, SquareSet::FULL)
        });
        BigBoard {
            mine,
            theirs,
            open: room - mine - theirs,
            my_grids,
            their_grids,
            undecided,
            playable: if their_grids.has_line() {
                SquareSet::EMPTY
            } else {
                self.sent_to.map_or(undecided, SquareSet::of)
            },
            turn: self.turn,
            rules,
        }
    }

    fn off_board_fault(&self) -> Option<SetupFault> {
        let is_off = self.marks.iter().skip(1).flatten().any(Option::is_some);
        is_off.then_some(SetupFault::OffBoard)
    }

    fn count_fault(&self) -> Option<SetupFault> {
        let [x, o] = Player::ALL.map(|player| self.count(player));
        match x.abs_diff(o) {
            0 => None,
            1 => (self.turn_by_counts() != Some(self.turn))
                .then_some(SetupFault::WrongTurn(self.turn)),
            _ => Some(SetupFault::MarkCounts { x, o }),
        }
    }

    /// Only the player who moved last can hold a line.
    fn line_fault(&self) -> Option<SetupFault> {
        match (
            self.won(self.turn).has_line(),
            self.won(self.turn.other()).has_line(),
        ) {
            (true, true) => Some(SetupFault::BothHaveLines),
            (true, false) => Some(SetupFault::PlayAfterEnd),
            _ => None,
        }
    }

    fn sending_fault(&self) -> Option<SetupFault> {
        // Other programs keep the last sending when a line ends the game.
        let grid = self
            .sent_to
            .filter(|_| !self.won(self.turn.other()).has_line())?;
        if self.variant.sends() {
            self.outcome_by_cells(grid)
                .map(|_| SetupFault::SentToClosed(grid))
        } else {
            Some(SetupFault::NoSending(grid, self.variant))
        }
    }

    fn grid_fault(&self, grid: Square) -> Option<SetupFault> {
        let [x, o] = Player::ALL.map(|player| self.squares(grid, player));
        let overplayed = |marks: SquareSet| {
            marks.has_line() && marks.iter().all(|last| marks.without(last).has_line())
        };
        if x.has_line() && o.has_line() {
            return Some(SetupFault::BothHaveLinesIn(grid));
        }
        if overplayed(x) || overplayed(o) {
            return Some(SetupFault::PlayAfterEndIn(grid));
        }
        let state = self.grid_outcome(grid);
        let by_cells = self.outcome_by_cells(grid);
        let (agrees, cells) = match by_cells {
            _ if self.is_owner_open(grid) => (
                matches!(state, Some(Outcome::Win(_))),
                "are full, so under nested X or O has it",
            ),
            Some(Outcome::Win(Player::X)) => (state == by_cells, "give X a line"),
            Some(Outcome::Win(Player::O)) => (state == by_cells, "give O a line"),
            Some(Outcome::Draw) => (state == by_cells, "are full with no line"),
            None => (state.is_none(), "leave it undecided"),
        };
        // A grid marked as the one to play in has no other state to give.
        let is_named_already =
            state.is_none() && self.sending_fault() == Some(SetupFault::SentToClosed(grid));
        (!agrees && !is_named_already).then_some(SetupFault::GridState { grid, cells })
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
