//! The sentences that more than one place says. `you` is the side to call "you", if any.

use crate::app::store::{Record, Seat, Seats};
use crate::coach::{Standing, places};
use crate::protocol::{Level, Verdict};
use crate::rules::{
    BigRules, Board, Cell, IllegalMove, Outcome, Player, Position, Square, Variant,
};

pub fn title(variant: Variant) -> &'static str {
    match variant {
        Variant::Classic => "Classic",
        Variant::Nested => "Nested",
        Variant::Ultimate => "Ultimate",
        Variant::UltimateCount => "Ultimate, most grids",
    }
}

/// The rules in a few lines. The first is the gist.
pub fn rules(variant: Variant) -> &'static [&'static str] {
    const SENDS: &str = "Your cell sends your opponent to the matching grid.";
    const LINES: &str = "Three in a row win a grid, and three grids in a row win the game.";
    const CLOSED: &str = "A won or full grid is closed. Sent there, you may play in any open grid.";
    match variant {
        Variant::Classic => &[
            "Get three in a row: across, down or diagonally.",
            "Take turns to mark an empty cell. A full board with no line is a draw.",
        ],
        Variant::Nested => &[
            "Play in any open grid. Win three grids in a row.",
            "Three in a row win a grid and close it.",
            "A grid that fills with no line goes to whoever filled it.",
            "With no three grids in a row at the end, the last move wins.",
        ],
        Variant::Ultimate => &[
            SENDS,
            LINES,
            CLOSED,
            "With no three grids in a row at the end, it is a draw.",
        ],
        Variant::UltimateCount => &[
            SENDS,
            LINES,
            CLOSED,
            "With no three grids in a row at the end, more grids wins. Equal is a draw.",
        ],
    }
}

pub fn level(level: Level, variant: Variant) -> String {
    match level {
        Level::Easy => "Easy".to_owned(),
        Level::Medium => "Medium".to_owned(),
        Level::Hard => "Hard".to_owned(),
        Level::Best if variant == Variant::Classic => "Perfect".to_owned(),
        Level::Best => "Best".to_owned(),
        _ => format!("Level {}", level.rung()),
    }
}

/// "You", a level, or between two people the side's letter.
pub fn player(side: Player, seats: Seats, variant: Variant) -> String {
    match seats.of(side) {
        Seat::Computer(computer) => level(computer, variant),
        Seat::Person if seats.you().is_some() => "You".to_owned(),
        Seat::Person | Seat::Friend => side.to_string(),
    }
}

/// The friend's name in a game by link, or `nameless` if none was given.
pub fn friend<'a>(game: &'a Record, nameless: &'a str) -> &'a str {
    let name = game.friend().map(|side| game.remote.name(side));
    name.filter(|it| !it.is_empty()).unwrap_or(nameless)
}

/// "1 move", "2 moves".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

fn percent(permille: u16) -> u16 {
    (permille + 5) / 10
}

/// A hint as a cell shows it, and in words. With `open` cells left, a bound of that many says nothing.
pub fn hint(verdict: Verdict, open: usize) -> (String, String) {
    let says_nothing = |plies| !verdict.is_exact() && usize::from(plies) >= open;
    let bound = if verdict.is_exact() { "" } else { "at most " };
    let spoken = match verdict {
        Verdict::Win { plies, .. } if says_nothing(plies) => return ("W".into(), "wins".into()),
        Verdict::Loss { plies, .. } if says_nothing(plies) => return ("L".into(), "loses".into()),
        Verdict::Win { plies, .. } => format!("wins in {bound}{plies}"),
        Verdict::Loss { plies, .. } => format!("loses in {bound}{plies}"),
        Verdict::Draw { plies: Some(plies) } => format!("draws in {plies}"),
        Verdict::Draw { plies: None } => "draws".to_owned(),
        Verdict::Estimate { .. } => format!("scores an estimated {verdict}"),
    };
    (verdict.to_string(), spoken)
}

pub fn standing(standing: Standing, you: Option<Player>) -> String {
    let (leader, share) = match standing.x_permille {
        share @ 500.. => (Player::X, percent(share)),
        share => (Player::O, percent(1000 - share)),
    };
    match (standing.proven, share, you == Some(leader)) {
        (true, 50, _) => "Proven draw".to_owned(),
        (true, _, true) => "Proven win for you".to_owned(),
        (true, _, false) => format!("Proven win for {leader}"),
        (false, ..=52, _) => "About even".to_owned(),
        (false, _, true) => format!("You stand better, about {share}%"),
        (false, _, false) => format!("{leader} stands better, about {share}%"),
    }
}

pub fn refusal(rule: IllegalMove) -> String {
    match rule {
        IllegalMove::GameOver => "The game has ended.".to_owned(),
        IllegalMove::OutOfBounds => "That cell is off the board.".to_owned(),
        IllegalMove::Occupied => "That cell is taken.".to_owned(),
        IllegalMove::GridDecided(grid) => {
            format!("The {} grid is already decided.", places::square(grid))
        }
        IllegalMove::WrongGrid(due) => format!("You must play in {}.", places::grid(due)),
    }
}

/// Whose turn it is and where, or the result and why.
pub fn status(position: Position, seats: Seats) -> String {
    let side = position.turn();
    let turn = match seats.you() {
        Some(you) if you == side => "Your turn".to_owned(),
        Some(_) => format!("{}'s turn", player(side, seats, position.variant())),
        None => format!("{side}'s turn"),
    };
    match (position.outcome(), position.as_big()) {
        (Some(outcome), _) => result(position, outcome, seats),
        (None, None) => turn,
        (None, Some(board)) => match board.sent_to() {
            Some(due) => format!("{turn}, in {}", places::grid(due)),
            None => format!("{turn}, in any open grid"),
        },
    }
}

fn result(position: Position, outcome: Outcome, seats: Seats) -> String {
    let held = |player| {
        let owner = |grid| position.as_big()?.grid_outcome(grid)?.winner();
        let is_held = |&grid: &Square| owner(grid) == Some(player);
        Square::ALL.into_iter().filter(is_held).count()
    };
    let variant = position.variant();
    let Outcome::Win(winner) = outcome else {
        return match variant {
            Variant::Classic => "Draw: the board is full".to_owned(),
            Variant::UltimateCount => format!("Draw: {} each", count(held(Player::X), "grid")),
            _ => "Draw: no three grids in a row".to_owned(),
        };
    };
    let wins = match seats.you() {
        Some(you) if you == winner => "You win".to_owned(),
        Some(_) => format!("{} wins", player(winner, seats, variant)),
        None => format!("{winner} wins"),
    };
    let (won, lost) = (held(winner), held(winner.other()));
    match (variant, position.winning_lines().len()) {
        (Variant::Classic, 1) => format!("{wins} with three in a row"),
        (Variant::Classic, lines) => format!("{wins} with {lines} lines at once"),
        (Variant::UltimateCount, 0) => format!("{wins} with more grids, {won} to {lost}"),
        (_, 0) => format!("{wins} by making the last move"),
        (_, 1) => format!("{wins} with three grids in a row"),
        (_, lines) => format!("{wins} with {lines} lines of grids"),
    }
}

fn subject(side: Player, you: Option<Player>) -> String {
    match you == Some(side) {
        true => "You".to_owned(),
        false => side.to_string(),
    }
}

/// The move at `cell`, which led to `after`.
pub fn played(after: Position, cell: Cell, you: Option<Player>) -> String {
    let mover = subject(after.turn().other(), you);
    let place = places::cell(after.variant(), cell);
    match after.as_big().and_then(|it| it.grid_outcome(cell.grid())) {
        Some(Outcome::Win(_)) => format!("{mover} played {place} and took it."),
        Some(Outcome::Draw) => format!("{mover} played {place} and filled it."),
        None => format!("{mover} played {place}."),
    }
}

/// The move at `cell` has been taken back, leaving `before`.
pub fn taken_back(before: Position, cell: Cell, you: Option<Player>) -> String {
    let place = places::cell(before.variant(), cell);
    match you == Some(before.turn()) {
        true => format!("Took back your move at {place}."),
        false => format!("Took back {}'s move at {place}.", before.turn()),
    }
}

/// Where the move that led to `after` sends the opponent, in the variants that send.
pub fn sending(after: Position) -> Option<String> {
    let board = after.as_big().filter(|it| it.rules != BigRules::Nested)?;
    let next = after.turn();
    after.outcome().is_none().then(|| match board.sent_to() {
        Some(due) => format!("sends {next} to {}", places::grid(due)),
        None => format!("gives {next} a free move"),
    })
}
