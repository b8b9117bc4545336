//! Every reason that is true of a move and tells it from a rival, worked out with none of the
//! coach's code. A reason must be one of them.

use super::board::*;
use ninefold::{Board, Cell, Outcome, Player, Position, Variant};

/// The id of a message, and the true reason that it is for.
pub type Truth = (String, String);

/// One thing that a move does.
struct Deed {
    /// The end of its messages' ids.
    name: &'static str,
    /// After "This move".
    does: String,
    /// After "This move lets O".
    lets: String,
}

/// What the first move of `line` does.
fn deeds(before: Position, line: &[Cell]) -> Vec<Deed> {
    let Some(&cell) = line.first() else {
        return Vec::new();
    };
    let boards = boards(before, line);
    let (board, player, other) = (boards[1], before.turn(), before.turn().other());
    let (grid, replies) = (cell.grid().index(), choices(board));
    let (name, at, is_classic) = (
        grid_name(grid),
        place(before, cell),
        board.as_big().is_none(),
    );
    let forces =
        |test: &dyn Fn(Position) -> bool| !replies.is_empty() && replies.iter().all(|&it| test(it));
    let (own_ways, takes) = (ways(board, player, grid), owns(board, player, grid));
    let is_new_threat = ways(before, player, grid) == 0 && own_ways > 0;
    let blocks = ways(before, other, grid) > 0 && ways(board, other, grid) == 0;
    let grids = if is_classic { 0..1 } else { 0..9 };
    let winning_cells: usize = grids
        .filter(|&it| wins_game(board, player, it))
        .map(|it| ways(board, player, it))
        .sum();

    let mut all = Vec::new();
    let mut add = |holds: bool, name, does: &str, lets: &str| {
        let (does, lets) = (does.to_owned(), lets.to_owned());
        all.extend(holds.then_some(Deed { name, does, lets }));
    };
    let wins = board.outcome() == Some(Outcome::Win(player));
    add(
        wins,
        "win",
        "wins the game",
        &format!("win the game at {at}"),
    );
    add(
        forces(&can_win) && winning_cells > 1,
        "double-threat",
        "threatens to win in two places at once",
        &format!("play {at} and threaten to win in two places at once"),
    );
    let trapped = format!("play {at}, after which every move loses at once");
    add(
        forces(&can_win),
        "trap",
        &format!("leaves {other} only moves that lose at once"),
        &trapped,
    );
    add(
        forces(&|it| can_win(it) && sent_to(it).is_some()),
        "sending-trap",
        &format!("forces {other} to send {player} to a winning grid"),
        &trapped,
    );
    for (holds, price) in [
        (forces(&is_free), "a free move"),
        (forces(&can_take), "a grid"),
        (
            forces(&|it| is_free(it) || can_take(it)),
            "a grid or a free move",
        ),
    ] {
        add(
            holds,
            "squeeze",
            &format!("forces {other} to give away {price}"),
            &format!("play {at}, after which every move gives away {price}"),
        );
    }
    add(
        blocks && is_classic,
        "stop-row",
        &format!("stops {other} making three in a row"),
        &format!("block at {at}"),
    );
    add(
        blocks && wins_game(before, other, grid),
        "stop-win",
        &format!("stops {other} winning the game in {name}"),
        &format!("block the winning mark in {name}"),
    );
    add(
        blocks,
        "block",
        &format!("stops {other} taking {name}"),
        &format!("block the threat in {name}"),
    );
    add(
        takes,
        "take",
        &format!("takes {name}"),
        &format!("take {name}"),
    );
    add(
        is_new_threat && is_classic,
        "two-in-a-row",
        "makes two in a row",
        &format!("make two in a row at {at}"),
    );
    for (holds, id, object) in [
        (
            wins_game(board, player, grid),
            "threaten-win",
            format!("to win the game in {name}"),
        ),
        (
            own_ways > 1,
            "fork",
            format!("{name} in two places at once"),
        ),
        (true, "threaten", format!("to take {name}")),
    ] {
        add(
            is_new_threat && holds,
            id,
            &format!("threatens {object}"),
            &format!("threaten {object}"),
        );
    }
    for (line_name, line) in LINES.into_iter().filter(|it| it.1.contains(&grid)) {
        let ends = could_complete(before, other, line) && !could_complete(board, other, line);
        let builds = count(board, player, line) == 2 && could_complete(board, player, line);
        let cuts = ends && count(board, other, line) > 0;
        for (holds, id, verb, rest) in [
            (
                takes && builds,
                "build",
                "take",
                format!("{name}, for two of {line_name}"),
            ),
            (
                takes && cuts,
                "cut",
                "take",
                format!("{name}, blocking {other} on {line_name}"),
            ),
            (
                ends,
                "spoil",
                "put",
                format!("{line_name} out of reach for {other}"),
            ),
        ] {
            add(
                holds,
                id,
                &format!("{verb}s {rest}"),
                &format!("{verb} {rest}"),
            );
        }
    }
    for (given, in_return) in sacrifices(before, line) {
        add(
            true,
            "sacrifice",
            &format!("gives up {given}. {in_return}"),
            &format!("give up {given} for a better one. {in_return}"),
        );
    }
    all
}

/// The grid that the reply takes, with each that the mover soon takes in return.
fn sacrifices(before: Position, line: &[Cell]) -> Vec<(String, String)> {
    let (boards, player) = (boards(before, line), before.turn());
    let given = line.get(1).map(|it| it.grid().index());
    let Some(given) = given.filter(|&it| owns(boards[2], player.other(), it)) else {
        return Vec::new();
    };
    let soon = boards[5.min(line.len())];
    (0..9)
        .filter(|&it| !owns(boards[1], player, it) && owns(soon, player, it))
        .map(|it| {
            (
                grid_name(given),
                format!("In return, {} falls to {player}", grid_name(it)),
            )
        })
        .collect()
}

/// What any reply to the first move of `line` does.
fn replies(start: Position, line: &[Cell]) -> Vec<Deed> {
    let Some(&cell) = line.first() else {
        return Vec::new();
    };
    let board = after(start, cell);
    let any = board
        .legal_moves()
        .into_iter()
        .flat_map(|reply| deeds(board, &[reply]));
    any.chain(deeds(board, &line[1..])).collect()
}

fn unshared(mut own: Vec<Deed>, others: &[Deed]) -> Vec<Deed> {
    own.retain(|deed| others.iter().all(|it| it.does != deed.does));
    own
}

/// The grids that `winner` gains in `line`, each with a line of grids that it completes.
fn key_grids(start: Position, line: &[Cell], winner: Player) -> Vec<(usize, &'static str)> {
    let end = boards(start, line)[line.len()];
    let complete = LINES.into_iter().filter(|it| count(end, winner, it.1) == 3);
    let grids = complete.flat_map(|(name, line)| line.map(|grid| (grid, name)));
    grids.filter(|it| !owns(start, winner, it.0)).collect()
}

/// How `winner` wins `line`, after "leads to a forced win for X". Nothing if they do not win.
fn plans(start: Position, line: &[Cell], winner: Player) -> Vec<(&'static str, String)> {
    let boards = boards(start, line);
    let (end, loser) = (boards[line.len()], winner.other());
    let mut all = Vec::new();
    if end.outcome() != Some(Outcome::Win(winner)) {
        return all;
    }
    for ply in (2..line.len())
        .filter(|&ply| boards[ply].turn() == winner)
        .take(2)
    {
        for deed in deeds(boards[ply], &line[ply..]) {
            let means = match deed.name {
                "double-threat" => "a threat to win in two places at once".to_owned(),
                "trap" => "a trap in which every reply loses at once".to_owned(),
                "sacrifice" => deed.does.replace("gives up", "giving up"),
                _ => continue,
            };
            all.push((deed.name, format!(", by {means}")));
        }
    }
    for (grid, line) in key_grids(start, line, winner) {
        all.push((
            "line",
            format!(", with {} and then {line}", grid_name(grid)),
        ));
    }
    let is_stuck = |&board: &Position| {
        board.turn() == loser
            && board.outcome().is_none()
            && choices(board).into_iter().all(can_take)
    };
    let (is_nested, has_line) = (
        start.variant() == Variant::Nested,
        !end.winning_lines().is_empty(),
    );
    if is_nested && boards.iter().any(is_stuck) {
        all.push((
            "no-safe-move",
            format!(": {loser} runs out of safe moves first"),
        ));
    }
    if is_nested && !has_line {
        all.push((
            "last-move",
            " by the last move, as nobody gets a line of grids".to_owned(),
        ));
    }
    if !is_nested && !has_line {
        let (won, lost) = (count(end, winner, 0..9), count(end, loser, 0..9));
        let score = format!("the count of grids, {won} to {lost}");
        for grid in (0..9).filter(|&it| owns(end, winner, it) && !owns(start, winner, it)) {
            all.push((
                "count-by-grid",
                format!(", with {} and then {score}", grid_name(grid)),
            ));
        }
        all.push(("count", format!(" on {score}")));
    }
    all
}

/// Each count for `cell`: its message, the number, whether more is better, and the sentence.
fn counts(start: Position, cell: Cell) -> Vec<(&'static str, usize, bool, String)> {
    let (board, mover, other) = (after(start, cell), start.turn(), start.turn().other());
    let lines = |number| match number {
        0 => "no line".to_owned(),
        1 => "one line".to_owned(),
        _ => format!("{number} lines"),
    };
    let through = |place| {
        LINES
            .into_iter()
            .map(|it| it.1)
            .filter(move |it| it.contains(&place))
    };
    let live = |board, player, grid| {
        through(grid)
            .filter(|&it| could_complete(board, player, it))
            .count()
    };
    let grid = cell.grid().index();
    let in_grid = through(cell.square().index())
        .filter(|line| line.iter().all(|&it| mark(start, grid, it) != Some(other)))
        .count();
    let of_grids = live(start, mover, grid);
    let mut all = vec![
        (
            "count-cell-lines",
            in_grid,
            true,
            format!(
                "Within its grid, this mark lies on {} still open to {mover}",
                lines(in_grid)
            ),
        ),
        (
            "count-grid-lines",
            of_grids,
            true,
            format!(
                "This move is in {}, which lies on {} of grids still open to {mover}",
                grid_name(grid),
                lines(of_grids)
            ),
        ),
    ];
    if let Some(target) = sent_to(board) {
        let theirs = live(board, other, target);
        let safe = choices(board)
            .into_iter()
            .filter(|&it| !can_take(it) && !is_free(it))
            .count();
        let replies = match safe {
            1 => "one reply that gives".to_owned(),
            _ => format!("{safe} replies that give"),
        };
        all.extend([
            ("count-target-lines", theirs, false, format!("This move sends {other} to {}, which lies on {} of grids still open to {other}", grid_name(target), lines(theirs))),
            ("count-safe-replies", safe, false, format!("This move leaves {other} with {replies} away no grid and no free move")),
        ]);
    }
    all
}

/// What may be said of the first move of `line`, beside that of `rival`, which may be empty.
/// `rival_name` is "The best move", "A better move" or "A weaker move".
pub fn reasons(start: Position, line: &[Cell], rival: &[Cell], rival_name: &str) -> Vec<Truth> {
    let (mover, other) = (start.turn(), start.turn().other());
    let (board, rival_board) = (
        after(start, line[0]),
        rival.first().map(|&it| after(start, it)),
    );
    let mut all = Vec::new();
    let mut add = |id: &str, words: String| all.push((id.to_owned(), words + "."));

    for (subject, one, another) in [("This move", line, rival), (rival_name, rival, line)] {
        for deed in unshared(deeds(start, one), &deeds(start, another)) {
            add(
                &format!("does-{}", deed.name),
                format!("{subject} {}", deed.does),
            );
        }
    }
    let frees = is_free(board) && !rival_board.is_some_and(is_free);
    let gives = format!("This move gives {other} a free move");
    if frees {
        add("gives-free-move", gives.clone());
    }
    for deed in unshared(replies(start, line), &replies(start, rival)) {
        let id = format!("lets-{}", deed.name.trim_start_matches("sending-"));
        add(&id, format!("This move lets {other} {}", deed.lets));
        if frees {
            add(&id, format!("{gives}. That lets {other} {}", deed.lets));
        }
    }
    if let (Some(target), Some(rival_board)) =
        (sent_to(board).filter(|_| !can_take(board)), rival_board)
    {
        let sends = format!("This move sends {other} to {}", grid_name(target));
        let can_threaten = |board: Position| {
            let threatens = |cell: Cell| ways(after(board, cell), other, cell.grid().index()) > 0;
            board.legal_moves().into_iter().any(threatens)
        };
        if can_take(rival_board) || is_free(rival_board) {
            add(
                "sends-safely",
                format!("{sends}, which one mark cannot take"),
            );
        }
        if !can_threaten(board) && can_threaten(rival_board) {
            add(
                "sends-quietly",
                format!("{sends}, where one mark cannot even make a threat"),
            );
        }
    }
    for (id, theirs, ..) in rival.first().map_or(Vec::new(), |&it| counts(start, it)) {
        for (_, own, more_is_better, words) in
            counts(start, line[0]).into_iter().filter(|it| it.0 == id)
        {
            let is_ahead = (own > theirs) == more_is_better;
            if own != theirs && is_ahead == (rival_name == "A weaker move") {
                add(
                    id,
                    format!(
                        "{words}. For {} that number is {theirs}",
                        rival_name.to_lowercase()
                    ),
                );
            }
        }
    }
    for (subject, line, winner) in [
        ("This move", line, mover),
        ("This move", line, other),
        (rival_name, rival, mover),
    ] {
        for (name, how) in plans(start, line, winner) {
            add(
                &format!("leads-to-{name}"),
                format!("{subject} leads to a forced win for {winner}{how}"),
            );
        }
    }
    let end = boards(start, line)[line.len()];
    for (grid, name) in key_grids(start, rival, other) {
        if end.outcome().is_some() && !owns(end, other, grid) {
            let grid = grid_name(grid);
            add(
                "keeps-grid",
                format!("With best play, this move keeps {other} from {grid}, and so from {name}"),
            );
        }
    }
    all
}
