//! Every sentence that is true of a move, worked out from the marks alone and with none of the
//! coach's code. A reason must be one of them.

use ninefold::{Board, Cell, Outcome, Player, Position, Square, Variant};

const PLACES: [&str; 9] = [
    "top-left",
    "top",
    "top-right",
    "left",
    "centre",
    "right",
    "bottom-left",
    "bottom",
    "bottom-right",
];
const LINES: [(&str, [usize; 3]); 8] = [
    ("the top row", [0, 1, 2]),
    ("the middle row", [3, 4, 5]),
    ("the bottom row", [6, 7, 8]),
    ("the left column", [0, 3, 6]),
    ("the middle column", [1, 4, 7]),
    ("the right column", [2, 5, 8]),
    ("a diagonal", [0, 4, 8]),
    ("a diagonal", [2, 4, 6]),
];

fn grid_name(grid: usize) -> String {
    format!("the {} grid", PLACES[grid])
}

fn place(board: Position, cell: Cell) -> String {
    let square = PLACES[cell.square().index()];
    match board.variant() {
        Variant::Classic => format!("the {square} cell"),
        _ => format!("the {square} of {}", grid_name(cell.grid().index())),
    }
}

fn after(board: Position, cell: Cell) -> Position {
    board.play(cell).unwrap()
}

fn choices(board: Position) -> Vec<Position> {
    let moves = board.legal_moves().into_iter();
    moves.map(|cell| after(board, cell)).collect()
}

fn state(board: Position, grid: usize) -> Option<Outcome> {
    board.as_big()?.grid_outcome(Square::ALL[grid])
}

fn owns(board: Position, player: Player, grid: usize) -> bool {
    state(board, grid) == Some(Outcome::Win(player))
}

fn count(board: Position, player: Player, grids: impl IntoIterator<Item = usize>) -> usize {
    grids
        .into_iter()
        .filter(|&grid| owns(board, player, grid))
        .count()
}

fn mark(board: Position, grid: usize, square: usize) -> Option<Player> {
    board.player_at(Cell::within(Square::ALL[grid], Square::ALL[square]))
}

/// How many cells would take `grid` for `player`.
fn ways(board: Position, player: Player, grid: usize) -> usize {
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

fn wins_game(board: Position, player: Player, grid: usize) -> bool {
    let is_own = |it: &usize| *it == grid || owns(board, player, *it);
    board.as_big().is_none() || LINES.iter().any(|line| line.1.iter().all(is_own))
}

fn could_complete(board: Position, player: Player, line: [usize; 3]) -> bool {
    line.into_iter().all(|grid| {
        let is_clear = |it: &usize| mark(board, grid, *it) != Some(player.other());
        let has_room = LINES.iter().any(|line| line.1.iter().all(is_clear));
        owns(board, player, grid)
            || (state(board, grid).is_none() && (has_room || board.variant() == Variant::Nested))
    })
}

fn sent_to(board: Position) -> Option<usize> {
    Some(board.as_big()?.sent_to()?.index())
}

fn is_free(board: Position) -> bool {
    let moves = board.legal_moves();
    matches!(board.variant(), Variant::Ultimate | Variant::UltimateCount)
        && moves.iter().any(|cell| cell.grid() != moves[0].grid())
}

fn can_win(board: Position) -> bool {
    choices(board)
        .iter()
        .any(|it| it.outcome() == Some(Outcome::Win(board.turn())))
}

fn can_take(board: Position) -> bool {
    let player = board.turn();
    choices(board)
        .iter()
        .any(|&it| count(it, player, 0..9) > count(board, player, 0..9))
}

fn boards(start: Position, line: &[Cell]) -> Vec<Position> {
    let mut boards = vec![start];
    for &cell in line {
        boards.push(after(boards[boards.len() - 1], cell));
    }
    boards
}

/// What the first move of `line` does.
fn deeds(before: Position, line: &[Cell]) -> Vec<String> {
    let Some(cell) = line.first() else {
        return Vec::new();
    };
    let boards = boards(before, line);
    let (board, player, other) = (boards[1], before.turn(), before.turn().other());
    let (grid, replies) = (cell.grid().index(), choices(board));
    let name = grid_name(grid);
    let forces =
        |test: &dyn Fn(Position) -> bool| !replies.is_empty() && replies.iter().all(|&it| test(it));
    let (own_ways, takes) = (ways(board, player, grid), owns(board, player, grid));
    let is_new_threat = ways(before, player, grid) == 0 && own_ways > 0;
    let blocks = ways(before, other, grid) > 0 && ways(board, other, grid) == 0;
    let grids = if board.as_big().is_some() { 0..9 } else { 0..1 };
    let winning_cells: usize = (grids.filter(|&it| wins_game(board, player, it)))
        .map(|it| ways(board, player, it))
        .sum();
    let mut claims = vec![
        (
            board.outcome() == Some(Outcome::Win(player)),
            "win the game".to_owned(),
        ),
        (
            forces(&can_win) && winning_cells > 1,
            "threaten to win in two places at once".to_owned(),
        ),
        (
            forces(&can_win),
            format!("leave {other} only moves that lose at once"),
        ),
        (
            forces(&|it| can_win(it) && sent_to(it).is_some()),
            format!("force {other} to send {player} to a winning grid"),
        ),
        (
            forces(&is_free),
            format!("force {other} to give away a free move"),
        ),
        (
            forces(&can_take),
            format!("force {other} to give away a grid"),
        ),
        (
            forces(&|it| is_free(it) || can_take(it)),
            format!("force {other} to give away a grid or a free move"),
        ),
        (
            blocks && board.as_big().is_none(),
            format!("block {other}'s line"),
        ),
        (
            blocks && wins_game(before, other, grid),
            format!("stop {other}'s winning mark in {name}"),
        ),
        (blocks, format!("stop {other} taking {name}")),
        (takes, format!("take {name}")),
        (
            is_new_threat && board.as_big().is_none(),
            "make two in a row".to_owned(),
        ),
        (
            is_new_threat && wins_game(board, player, grid),
            format!("threaten to win the game in {name}"),
        ),
        (
            is_new_threat && own_ways > 1,
            format!("threaten {name} in two places at once"),
        ),
        (is_new_threat, format!("threaten to take {name}")),
    ];
    for (line_name, line) in LINES.into_iter().filter(|it| it.1.contains(&grid)) {
        let ends = could_complete(before, other, line) && !could_complete(board, other, line);
        let builds =
            takes && count(board, player, line) == 2 && could_complete(board, player, line);
        claims.extend([
            (builds, format!("take {name}, for two of {line_name}")),
            (
                takes && ends && count(board, other, line) > 0,
                format!("take {name}, blocking {other} on {line_name}"),
            ),
            (ends, format!("end {other}'s hopes of {line_name}")),
        ]);
    }
    if let Some(given) = line.get(1).map(|it| it.grid().index()) {
        let soon = boards[5.min(line.len())];
        for gained in (0..9).filter(|&it| !owns(board, player, it) && owns(soon, player, it)) {
            let words = format!("give up {} to win {}", grid_name(given), grid_name(gained));
            claims.push((owns(boards[2], other, given), words));
        }
    }
    claims
        .into_iter()
        .filter(|it| it.0)
        .map(|it| it.1)
        .collect()
}

/// `deeds`, where the sentence has already named the grid of `cell`.
fn in_that_grid(deeds: Vec<String>, cell: Cell) -> Vec<String> {
    let name = grid_name(cell.grid().index());
    let shortened = |deed: String| match deed.starts_with("give up") {
        true => deed,
        false => deed.replace(&name, "that grid"),
    };
    deeds.into_iter().map(shortened).collect()
}

fn does(player: Player, deed: &str) -> String {
    format!("{player} {}", deed.replacen(' ', "s ", 1))
}

/// The grids that `winner` gains in `line`, each with a line of grids that it completes.
fn key_grids(start: Position, line: &[Cell], winner: Player) -> Vec<(usize, &'static str)> {
    let end = boards(start, line)[line.len()];
    let complete = LINES.into_iter().filter(|it| count(end, winner, it.1) == 3);
    let grids = complete.flat_map(|(name, line)| line.map(|grid| (grid, name)));
    grids.filter(|it| !owns(start, winner, it.0)).collect()
}

/// What `winner` does on the way to winning `line`, and how that ends. Nothing if they do not win.
fn plans(start: Position, line: &[Cell], winner: Player) -> (Vec<String>, Vec<String>) {
    let boards = boards(start, line);
    let (end, loser) = (boards[line.len()], winner.other());
    if end.outcome() != Some(Outcome::Win(winner)) {
        return (Vec::new(), Vec::new());
    }
    let turns = (2..line.len()).filter(|&ply| boards[ply].turn() == winner);
    let mut plans: Vec<_> = turns
        .take(2)
        .flat_map(|ply| deeds(boards[ply], &line[ply..]))
        .collect();
    for (grid, line) in key_grids(start, line, winner) {
        plans.push(format!("take {}, and with it {line}", grid_name(grid)));
    }
    let is_stuck = |&board: &Position| {
        board.turn() == loser
            && board.outcome().is_none()
            && choices(board).into_iter().all(can_take)
    };
    let (won, lost) = (count(end, winner, 0..9), count(end, loser, 0..9));
    let (is_nested, has_line) = (
        start.variant() == Variant::Nested,
        !end.winning_lines().is_empty(),
    );
    for grid in (0..9)
        .filter(|&it| !is_nested && !has_line && owns(end, winner, it) && !owns(start, winner, it))
    {
        plans.push(format!(
            "take {}, and with it the count, {won} grids to {lost}",
            grid_name(grid)
        ));
    }
    let endings = [
        (
            is_nested && boards.iter().any(is_stuck),
            format!("{loser} runs out of safe moves first"),
        ),
        (
            is_nested && !has_line,
            format!("nobody gets a line of grids, and {winner} makes the last move"),
        ),
        (
            !is_nested && !has_line,
            format!("{winner} ends with more grids, {won} to {lost}"),
        ),
    ];
    (
        plans,
        endings
            .into_iter()
            .filter(|it| it.0)
            .map(|it| it.1)
            .collect(),
    )
}

/// What may be said of the first move of `line`, beside that of `rival`, which may be empty.
pub fn sentences(start: Position, line: &[Cell], rival: &[Cell]) -> Vec<String> {
    let (mover, other) = (start.turn(), start.turn().other());
    let (board, at) = (after(start, line[0]), place(start, line[0]));
    let mut all = Vec::new();
    for deed in in_that_grid(deeds(start, line), line[0]) {
        all.push(format!("At {at}, {}", does(mover, &deed)));
    }
    let sends = sent_to(board).map(|grid| format!("{mover} sends {other} to {}", grid_name(grid)));
    if let Some(sends) = &sends {
        all.extend(can_win(board).then(|| format!("{sends}, where one mark wins the game")));
        all.extend(
            (!can_take(board)).then(|| format!("At {at}, {sends}, which one mark cannot take")),
        );
    }
    let frees = is_free(board).then(|| format!("{mover} gives {other} a free move"));
    all.extend(frees.clone());
    if let Some(&reply) = line.get(1) {
        let deeds = deeds(board, &line[1..]);
        for deed in &deeds {
            all.extend(
                frees
                    .iter()
                    .map(|it| format!("{it}, and {other} can {deed}")),
            );
        }
        for deed in in_that_grid(deeds, reply) {
            all.extend(
                sends
                    .iter()
                    .map(|it| format!("{it}, where {other} can {deed}")),
            );
            all.push(format!(
                "{other} can answer at {} and {deed}",
                place(start, reply)
            ));
        }
    }
    for winner in Player::ALL {
        let (plans, endings) = plans(start, line, winner);
        let clauses = plans.iter().map(|it| does(winner, it)).chain(endings);
        all.extend(clauses.map(|it| format!("With best play, {it}")));
    }
    let own = deeds(start, line);
    for deed in deeds(start, rival).iter().filter(|it| !own.contains(it)) {
        all.push(format!("{mover} missed a chance to {deed}"));
    }
    let (plans, endings) = plans(start, rival, mover);
    all.extend(
        plans
            .iter()
            .map(|it| format!("{mover} missed a way to {it}")),
    );
    all.extend(
        endings
            .iter()
            .map(|it| format!("{mover} missed a win in which {it}")),
    );
    let end = boards(start, line)[line.len()];
    for (grid, name) in key_grids(start, rival, other) {
        let kept = format!(
            "With best play, {mover} keeps {other} from {}, and so from {name}",
            grid_name(grid)
        );
        all.extend((end.outcome().is_some() && !owns(end, other, grid)).then_some(kept));
    }
    all.into_iter().map(|it| it + ".").collect()
}
