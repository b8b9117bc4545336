//! What can be read off a board without searching. Classic counts as one grid, the top-left.

use crate::rules::{Board, Cell, Line, Outcome, Player, Position, Square, SquareSet, Step};

/// `start`, then the position after each move of `line`, as far as it is legal.
pub(super) fn positions(start: Position, line: &[Cell]) -> Vec<Position> {
    let mut all = vec![start];
    all.extend(line.iter().scan(start, |position, &cell| {
        *position = position.play(cell).ok()?;
        Some(*position)
    }));
    all
}

pub(super) fn marks(position: Position, player: Player, grid: Square) -> SquareSet {
    match position {
        Position::Classic(board) => board.marks(player),
        Position::Big(board) if board.turn == player => board.mine.in_grid(grid),
        Position::Big(board) => board.theirs.in_grid(grid),
    }
}

/// The empty squares of `grid`, or none if it is decided.
fn open(position: Position, grid: Square) -> SquareSet {
    match position {
        Position::Classic(board) if grid == Square::TopLeft => board.empty(),
        Position::Classic(_) => SquareSet::EMPTY,
        Position::Big(board) => board.open.in_grid(grid),
    }
}

fn cells(grid: Square, squares: SquareSet) -> impl Iterator<Item = Cell> {
    squares.iter().map(move |square| Cell::within(grid, square))
}

/// The legal moves, far quicker than [`Board::legal_moves`].
pub(super) fn moves(position: Position) -> impl Iterator<Item = Cell> {
    let grids = match position {
        Position::Big(board) => board.playable,
        _ if position.outcome().is_some() => SquareSet::EMPTY,
        _ => SquareSet::of(Square::TopLeft),
    };
    grids
        .iter()
        .flat_map(move |grid| cells(grid, open(position, grid)))
}

/// The grids that `player` has won.
pub(super) fn held(position: Position, player: Player) -> SquareSet {
    match position {
        Position::Classic(_) => SquareSet::EMPTY,
        Position::Big(board) if board.turn == player => board.my_grids,
        Position::Big(board) => board.their_grids,
    }
}

/// The squares on which one mark by `player` would take `grid`, were it theirs to play there.
pub(super) fn takers(position: Position, player: Player, grid: Square) -> SquareSet {
    let (own, open) = (marks(position, player, grid), open(position, grid));
    let fills = position.variant().awards_full_grids() && open.len() == 1;
    open & SquareSet::matching(|square| fills || own.with(square).has_line())
}

/// [`takers`], as cells.
pub(super) fn threats(
    position: Position,
    player: Player,
    grid: Square,
) -> impl Iterator<Item = Cell> {
    cells(grid, takers(position, player, grid))
}

/// Whether taking `grid` would give `player` a line, and so the game.
pub(super) fn is_decisive(position: Position, player: Player, grid: Square) -> bool {
    position.as_big().is_none() || held(position, player).with(grid).has_line()
}

/// The cells on which one mark by `player` would complete a winning line.
pub(super) fn winning_threats(position: Position, player: Player) -> impl Iterator<Item = Cell> {
    let decisive = Square::ALL
        .into_iter()
        .filter(move |&grid| is_decisive(position, player, grid));
    decisive.flat_map(move |grid| threats(position, player, grid))
}

pub(super) fn wins(position: Position, cell: Cell) -> bool {
    position.step(cell).outcome() == Some(Outcome::Win(position.turn()))
}

pub(super) fn can_win(position: Position) -> bool {
    moves(position).any(|cell| wins(position, cell))
}

pub(super) fn takes_grid(position: Position, cell: Cell) -> bool {
    held(position.step(cell), position.turn()).contains(cell.grid())
}

/// The grid that the mover is sent to.
pub(super) fn sent_to(position: Position) -> Option<Square> {
    position.as_big()?.sent_to()
}

/// Whether the mover may choose among several grids, in a variant that sends.
pub(super) fn has_free_move(position: Position) -> bool {
    position
        .as_big()
        .is_some_and(|it| it.variant().sends() && it.playable.len() > 1)
}

/// The lines of grids that `player` could still complete, each with the grids of it already held.
pub(super) fn live_lines(
    position: Position,
    player: Player,
) -> impl Iterator<Item = (Line, usize)> {
    let held = held(position, player);
    let within_reach = held
        | SquareSet::matching(|grid| {
            let open = open(position, grid);
            let has_room = (marks(position, player, grid) | open).has_line();
            !open.is_empty() && (has_room || position.variant().awards_full_grids())
        });
    let count = |line: Line, set: SquareSet| {
        line.squares()
            .iter()
            .filter(|&&grid| set.contains(grid))
            .count()
    };
    Line::ALL
        .into_iter()
        .filter(move |&line| count(line, within_reach) == 3)
        .map(move |line| (line, count(line, held)))
}

/// The most advanced of the [`live_lines`] through `grid`.
pub(super) fn best_line(position: Position, player: Player, grid: Square) -> Option<(Line, usize)> {
    live_lines(position, player)
        .filter(|(line, _)| line.squares().contains(&grid))
        .max_by_key(|&(_, held)| held)
}

/// Whether it can make a difference who takes `grid`.
pub(super) fn matters(position: Position, grid: Square) -> bool {
    position.variant().counts_grids()
        || Player::ALL
            .into_iter()
            .any(|player| best_line(position, player, grid).is_some())
}

/// Whether the mover can take a grid that matters with one mark.
pub(super) fn can_take(position: Position) -> bool {
    moves(position).any(|cell| takes_grid(position, cell) && matters(position, cell.grid()))
}

/// Whether the mover can take any grid with one mark.
pub(super) fn can_take_any(position: Position) -> bool {
    moves(position).any(|cell| takes_grid(position, cell))
}

/// Whether the move that led to `position` gave away neither a grid nor a free move.
pub(super) fn is_safe(position: Position) -> bool {
    !can_take_any(position) && !has_free_move(position)
}

/// How much `grid` matters: each live line through it counts, and more for each grid of it held.
pub(super) fn worth(position: Position, grid: Square) -> usize {
    let lines = Player::ALL
        .into_iter()
        .flat_map(|player| live_lines(position, player));
    lines
        .filter(|(line, _)| line.squares().contains(&grid))
        .map(|(_, held)| 1 << held)
        .sum()
}

/// The lines through `cell`, within its grid, on which the opponent of `player` has no mark.
pub(super) fn open_lines(position: Position, player: Player, cell: Cell) -> usize {
    let blocked = marks(position, player.other(), cell.grid());
    let lines = (!blocked).lines().into_iter();
    lines
        .filter(|line| line.squares().contains(&cell.square()))
        .count()
}

/// Whether, after playing `cell`, the mover could take its grid with one more mark.
pub(super) fn has_threat_after(position: Position, cell: Cell) -> bool {
    !takers(position.step(cell), position.turn(), cell.grid()).is_empty()
}
