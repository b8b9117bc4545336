//! The sentences that more than one screen says. `you` is the side to call "you", if any.

use crate::app::store::{Record, Seat, Seats};
use crate::coach::Standing;
use crate::protocol::Level;
use crate::rules::{Board, Cell, IllegalMove, Outcome, Player, Position, Square, Variant};
use crate::text::{FluentValue, t, who};

pub fn title(variant: Variant) -> String {
    t!("variant-title", variant = variant)
}

/// The name of the game that `variant` is a rule set of: both Ultimates are Ultimate.
pub fn game_name(variant: Variant) -> String {
    match variant {
        Variant::UltimateCount => title(Variant::Ultimate),
        _ => title(variant),
    }
}

/// Which of the two Ultimates it is. The other boards have one rule each.
pub fn rule(variant: Variant) -> Option<String> {
    match variant {
        Variant::Classic | Variant::Nested => None,
        Variant::Ultimate => Some(t!("rule-draws")),
        Variant::UltimateCount => Some(t!("rule-counts-grids")),
    }
}

/// The first line of the rules.
pub fn gist(variant: Variant) -> String {
    match variant {
        Variant::Classic => t!("rules-classic-aim"),
        Variant::Nested => t!("rules-nested-aim"),
        Variant::Ultimate | Variant::UltimateCount => t!("rules-ultimate-sends"),
    }
}

/// The rules in a few lines.
pub fn rules(variant: Variant) -> Vec<String> {
    let ultimate = |end| {
        let lines = t!("rules-ultimate-lines");
        vec![gist(variant), lines, t!("rules-ultimate-closed"), end]
    };
    match variant {
        Variant::Classic => vec![gist(variant), t!("rules-classic-turns")],
        Variant::Nested => vec![
            gist(variant),
            t!("rules-nested-grid"),
            t!("rules-nested-full-grid"),
            t!("rules-nested-end"),
        ],
        Variant::Ultimate => ultimate(t!("rules-ultimate-end")),
        Variant::UltimateCount => ultimate(t!("rules-ultimate-count-end")),
    }
}

pub fn level(level: Level, variant: Variant) -> String {
    if (level, variant) == (Level::Best, Variant::Classic) {
        t!("level-perfect")
    } else {
        t!("level-name", rung = level.rung())
    }
}

/// "You", a level, or between two people the side's letter.
pub fn player(side: Player, seats: Seats, variant: Variant) -> String {
    match seats.of(side) {
        Seat::Computer(computer) => level(computer, variant),
        Seat::Person if seats.you().is_some() => t!("player-you"),
        Seat::Person | Seat::Friend => side.to_string(),
    }
}

/// The friend's name in a game by link, or `nameless` if none was given.
pub fn friend<'a>(game: &'a Record, nameless: &'a str) -> &'a str {
    let name = game.friend().map(|side| game.remote.name(side));
    name.filter(|it| !it.is_empty()).unwrap_or(nameless)
}

pub fn standing(standing: Standing, you: Option<Player>) -> String {
    let (leader, permille) = match standing.x_permille {
        share @ 500.. => (Player::X, share),
        share => (Player::O, 1000 - share),
    };
    let player = who(leader, you);
    match (standing.proven, (permille + 5) / 10) {
        (true, 50) => t!("standing-proven-draw"),
        (true, _) => t!("standing-proven-win", player = player),
        (false, ..=52) => t!("standing-even"),
        (false, percent) => t!("standing-better", player = player, percent = percent),
    }
}

pub fn refusal(rule: IllegalMove) -> String {
    match rule {
        IllegalMove::GameOver => t!("refusal-game-over"),
        IllegalMove::OutOfBounds => t!("refusal-off-board"),
        IllegalMove::Occupied => t!("refusal-taken"),
        IllegalMove::GridDecided(grid) => t!("refusal-grid-decided", grid = grid),
        IllegalMove::WrongGrid(grid) => t!("refusal-wrong-grid", grid = grid),
    }
}

/// `side` as the `$player` of a headline. Two computers may be of one level, so only the person's
/// opponent goes by its name.
pub fn subject(side: Player, seats: Seats, variant: Variant) -> FluentValue<'static> {
    match seats.you() {
        Some(you) if you != side => player(side, seats, variant).into(),
        you => who(side, you),
    }
}

/// Whose turn it is and where, or the result and why.
pub fn status(position: Position, seats: Seats) -> String {
    let subject = |side| subject(side, seats, position.variant());
    let player = subject(position.turn());
    match (position.outcome(), position.as_big().map(|it| it.sent_to())) {
        (Some(Outcome::Win(winner)), _) => win(position, winner, subject(winner)),
        (Some(Outcome::Draw), _) => draw(position),
        (None, None) => t!("status-turn", player = player),
        (None, Some(None)) => t!("status-turn-anywhere", player = player),
        (None, Some(Some(grid))) => t!("status-turn-in-grid", player = player, grid = grid),
    }
}

fn grids_held(position: Position, side: Player) -> usize {
    let owner = |grid| position.as_big()?.grid_outcome(grid)?.winner();
    let is_held = |&grid: &Square| owner(grid) == Some(side);
    Square::ALL.into_iter().filter(is_held).count()
}

fn draw(position: Position) -> String {
    match position.variant() {
        Variant::Classic => t!("status-draw-full"),
        Variant::UltimateCount => {
            let grids = grids_held(position, Player::X);
            t!("status-draw-equal-grids", grids = grids)
        }
        _ => t!("status-draw-no-line"),
    }
}

fn win(position: Position, winner: Player, player: FluentValue) -> String {
    match (position.variant(), position.winning_lines().len()) {
        (Variant::Classic, 1) => t!("status-win-line", player = player),
        (Variant::Classic, lines) => t!("status-win-lines", player = player, lines = lines),
        (Variant::UltimateCount, 0) => t!(
            "status-win-more-grids",
            player = player,
            won = grids_held(position, winner),
            lost = grids_held(position, winner.other()),
        ),
        (_, 0) => t!("status-win-last-move", player = player),
        (_, 1) => t!("status-win-line-of-grids", player = player),
        (_, lines) => t!("status-win-lines-of-grids", player = player, lines = lines),
    }
}

/// The move at `cell`, which led to `after`.
pub fn played(after: Position, cell: Cell, you: Option<Player>) -> String {
    let player = who(after.turn().other(), you);
    let (variant, grid, square) = (after.variant(), cell.grid(), cell.square());
    match after.as_big().and_then(|it| it.grid_outcome(grid)) {
        Some(Outcome::Win(_)) => t!(
            "move-took-grid",
            player = player,
            variant = variant,
            grid = grid,
            square = square
        ),
        Some(Outcome::Draw) => t!(
            "move-filled-grid",
            player = player,
            variant = variant,
            grid = grid,
            square = square
        ),
        None => t!(
            "move-played",
            player = player,
            variant = variant,
            grid = grid,
            square = square
        ),
    }
}

/// The move at `cell` has been taken back, leaving `before`.
pub fn taken_back(before: Position, cell: Cell, you: Option<Player>) -> String {
    t!(
        "move-taken-back",
        player = who(before.turn(), you),
        variant = before.variant(),
        grid = cell.grid(),
        square = cell.square(),
    )
}
