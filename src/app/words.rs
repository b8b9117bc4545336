//! Places, hints and results in plain words.

use super::analysis::{Standing, permille};
use crate::protocol::Verdict;
use crate::rules::{BigRules, Board, Cell, IllegalMove, Outcome, Player, Position, Square};

pub fn grid(grid: Square) -> &'static str {
    match grid {
        Square::TopLeft => "top-left grid",
        Square::Top => "top grid",
        Square::TopRight => "top-right grid",
        Square::Left => "left grid",
        Square::Centre => "centre grid",
        Square::Right => "right grid",
        Square::BottomLeft => "bottom-left grid",
        Square::Bottom => "bottom grid",
        Square::BottomRight => "bottom-right grid",
    }
}

pub fn place(cell: Cell) -> String {
    format!("row {}, column {}", cell.row() + 1, cell.column() + 1)
}

/// "1 move", "2 moves".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

fn percent(permille: u16) -> u16 {
    (permille + 5) / 10
}

/// What a move does for its player, with the player left out: "wins in 5".
pub fn verdict(verdict: Verdict) -> String {
    let bound = if verdict.is_exact() { "" } else { "at most " };
    match verdict {
        Verdict::Win { plies, .. } => format!("wins in {bound}{plies}"),
        Verdict::Loss { plies, .. } => format!("loses in {bound}{plies}"),
        Verdict::Draw { plies: Some(plies) } => format!("draws in {plies}"),
        Verdict::Draw { plies: None } => "draws".to_owned(),
        Verdict::Estimate { .. } => format!("scores an estimated {}%", percent(permille(verdict))),
    }
}

pub fn standing(standing: Standing) -> String {
    let (leader, share) = match standing.x_permille {
        share @ 500.. => (Player::X, percent(share)),
        share => (Player::O, percent(1000 - share)),
    };
    match (standing.proven, share) {
        (true, 50) => "Proven draw".to_owned(),
        (true, _) => format!("Proven win for {leader}"),
        (false, ..=52) => "About even".to_owned(),
        (false, _) => format!("{leader} stands better, about {share}%"),
    }
}

pub fn refusal(rule: IllegalMove) -> String {
    match rule {
        IllegalMove::GameOver => "The game has ended.".to_owned(),
        IllegalMove::OutOfBounds => "That cell is off the board.".to_owned(),
        IllegalMove::Occupied => "That cell is taken.".to_owned(),
        IllegalMove::GridDecided(closed) => format!("The {} is already decided.", grid(closed)),
        IllegalMove::WrongGrid(due) => format!("You must play in the {}.", grid(due)),
    }
}

/// Whose turn it is and where, or the result and why.
pub fn status(position: Position) -> String {
    let turn = position.turn();
    match (position.outcome(), position.as_big()) {
        (Some(outcome), _) => result(position, outcome),
        (None, None) => format!("{turn}'s turn"),
        (None, Some(board)) => match board.sent_to() {
            Some(due) => format!("{turn}'s turn, in the {}", grid(due)),
            None => format!("{turn}'s turn, in any open grid"),
        },
    }
}

fn result(position: Position, outcome: Outcome) -> String {
    let lines = position.winning_lines().len();
    let Some(board) = position.as_big() else {
        return match (outcome, lines) {
            (Outcome::Draw, _) => "Draw: the board is full".to_owned(),
            (Outcome::Win(winner), 1) => format!("{winner} wins with three in a row"),
            (Outcome::Win(winner), _) => format!("{winner} wins with {lines} lines at once"),
        };
    };
    let held = |player| {
        let is_held = |&grid: &Square| board.grid_outcome(grid) == Some(Outcome::Win(player));
        Square::ALL.into_iter().filter(is_held).count()
    };
    let counts = board.rules == BigRules::UltimateCount;
    match (outcome, lines) {
        (Outcome::Draw, _) if counts => format!("Draw: {} each", count(held(Player::X), "grid")),
        (Outcome::Draw, _) => "Draw: no three grids in a row".to_owned(),
        (Outcome::Win(winner), 0) if counts => {
            let (won, lost) = (held(winner), held(winner.other()));
            format!("{winner} wins with more grids, {won} to {lost}")
        }
        (Outcome::Win(winner), 0) => format!("{winner} wins by making the last move"),
        (Outcome::Win(winner), 1) => format!("{winner} wins with three grids in a row"),
        (Outcome::Win(winner), _) => format!("{winner} wins with {lines} lines of grids"),
    }
}

/// What the move at `cell`, which led to `after`, did to its grid: "takes the top grid".
pub fn closing(after: Position, cell: Cell) -> Option<String> {
    let name = grid(cell.grid());
    Some(match after.as_big()?.grid_outcome(cell.grid())? {
        Outcome::Win(_) => format!("takes the {name}"),
        Outcome::Draw => format!("fills the {name}"),
    })
}

/// Where the move that led to `after` sends the opponent, in the variants that send.
pub fn sending(after: Position) -> Option<String> {
    let board = after.as_big().filter(|it| it.rules != BigRules::Nested)?;
    let next = after.turn();
    after.outcome().is_none().then(|| match board.sent_to() {
        Some(due) => format!("sends {next} to the {}", grid(due)),
        None => format!("gives {next} a free move"),
    })
}

/// "X a, b and c."
pub fn sentence(subject: Player, clauses: &[Option<String>]) -> String {
    let clauses: Vec<&str> = clauses.iter().flatten().map(String::as_str).collect();
    match clauses.split_last() {
        Some((last, rest @ [_, ..])) => format!("{subject} {} and {last}.", rest.join(", ")),
        _ => format!("{subject} {}.", clauses.concat()),
    }
}
