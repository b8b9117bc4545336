//! What can be read off a board, worked out from the marks alone and with none of the coach's code.

use ninefold::{Board, Cell, Outcome, Player, Position, Square, Variant};

pub const PLACES: [&str; 9] = [
    "top-left",
    "top",
    "top-right",
    "left-hand",
    "centre",
    "right-hand",
    "bottom-left",
    "bottom",
    "bottom-right",
];
pub const LINES: [(&str, [usize; 3]); 8] = [
    ("the top row", [0, 1, 2]),
    ("the middle row", [3, 4, 5]),
    ("the bottom row", [6, 7, 8]),
    ("the left-hand column", [0, 3, 6]),
    ("the middle column", [1, 4, 7]),
    ("the right-hand column", [2, 5, 8]),
    ("the falling diagonal", [0, 4, 8]),
    ("the rising diagonal", [2, 4, 6]),
];

pub fn grid_name(grid: usize) -> String {
    format!("the {} grid", PLACES[grid])
}

pub fn place(board: Position, cell: Cell) -> String {
    let square = PLACES[cell.square().index()];
    match board.variant() {
        Variant::Classic => format!("the {square} cell"),
        _ => format!("the {square} cell of {}", grid_name(cell.grid().index())),
    }
}

pub fn after(board: Position, cell: Cell) -> Position {
    board.play(cell).unwrap()
}

pub fn choices(board: Position) -> Vec<Position> {
    let moves = board.legal_moves().into_iter();
    moves.map(|cell| after(board, cell)).collect()
}

pub fn state(board: Position, grid: usize) -> Option<Outcome> {
    board.as_big()?.grid_outcome(Square::ALL[grid])
}

pub fn owns(board: Position, player: Player, grid: usize) -> bool {
    state(board, grid) == Some(Outcome::Win(player))
}

pub fn count(board: Position, player: Player, grids: impl IntoIterator<Item = usize>) -> usize {
    grids
        .into_iter()
        .filter(|&grid| owns(board, player, grid))
        .count()
}

pub fn mark(board: Position, grid: usize, square: usize) -> Option<Player> {
    board.player_at(Cell::within(Square::ALL[grid], Square::ALL[square]))
}

/// How many cells would take `grid` for `player`.
pub fn ways(board: Position, player: Player, grid: usize) -> usize {
    let empty: Vec<_> = (0..9)
        .filter(|&it| mark(board, grid, it).is_none())
        .collect();
    let takes = |&&square: &&usize| {
        let is_own = |it: &usize| *it == square || mark(board, grid, *it) == Some(player);
        LINES.iter().any(|line| line.1.iter().all(is_own))
            || (board.variant() == Variant::Nested && empty.len() == 1)
    };
    state(board, grid).map_or(empty.iter().filter(takes).count(), |_| 0)
}

pub fn wins_game(board: Position, player: Player, grid: usize) -> bool {
    let is_own = |it: &usize| *it == grid || owns(board, player, *it);
    board.as_big().is_none() || LINES.iter().any(|line| line.1.iter().all(is_own))
}

pub fn could_complete(board: Position, player: Player, line: [usize; 3]) -> bool {
    line.into_iter().all(|grid| {
        let is_clear = |it: &usize| mark(board, grid, *it) != Some(player.other());
        let has_room = LINES.iter().any(|line| line.1.iter().all(is_clear));
        owns(board, player, grid)
            || (state(board, grid).is_none() && (has_room || board.variant() == Variant::Nested))
    })
}

pub fn sent_to(board: Position) -> Option<usize> {
    Some(board.as_big()?.sent_to()?.index())
}

pub fn is_free(board: Position) -> bool {
    let moves = board.legal_moves();
    matches!(board.variant(), Variant::Ultimate | Variant::UltimateCount)
        && moves.iter().any(|cell| cell.grid() != moves[0].grid())
}

pub fn can_win(board: Position) -> bool {
    choices(board)
        .iter()
        .any(|it| it.outcome() == Some(Outcome::Win(board.turn())))
}

pub fn can_take(board: Position) -> bool {
    let player = board.turn();
    choices(board)
        .iter()
        .any(|&it| count(it, player, 0..9) > count(board, player, 0..9))
}

pub fn boards(start: Position, line: &[Cell]) -> Vec<Position> {
    let mut boards = vec![start];
    for &cell in line {
        boards.push(after(boards[boards.len() - 1], cell));
    }
    boards
}
