//! Boards as lines of text. Colour adds emphasis and never changes a character.

use crate::game::{Finished, Game};
use crate::protocol::{Hint, Verdict};
use crate::rules::{BigBoard, Board, Cell, Outcome, Player, Position, Square, Variant};
use clap::builder::styling::{AnsiColor, Style};

/// Room for `[L≤14]`.
const HINT_WIDTH: usize = 6;

/// How many of the best moves fit on the line under a board of hints.
const MOST_NAMED: usize = 6;

/// How many estimates get a line for their chances.
const MOST_CHANCES: usize = 3;

/// The board as the console game shows it, with or without the numbers of its rows and columns.
pub(super) fn board(game: &Game, has_coordinates: bool, colour: bool) -> String {
    let draw = |cell| {
        let (glyph, style) = glyph(game, cell);
        paint(&glyph.to_string(), style, colour)
    };
    let bare = rows(game, draw, |_| String::new(), rule_width(1));
    if !has_coordinates {
        return bare;
    }
    let number = |index: usize| paint(&(index + 1).to_string(), Style::new().dimmed(), colour);
    let mut numbers = (0..game.variant().size()).map(number);
    let mut text = format!("   {}\n", row(&Vec::from_iter(numbers.clone()), "   "));
    for (index, line) in bare.lines().enumerate() {
        let is_rule = index % 4 == 3;
        let label = if is_rule { None } else { numbers.next() };
        text += &format!("{}  {line}\n", label.as_deref().unwrap_or(" "));
    }
    text
}

/// The board with its coordinates, and no colour.
pub fn diagram(game: &Game) -> String {
    board(game, true, false)
}

/// A line for each of the best few moves that is not proven.
pub(super) fn chances(hints: &[Hint]) -> String {
    let mut hints = hints.to_vec();
    hints.sort_by(|a, b| b.verdict.compare(a.verdict));
    let line = |hint: &Hint| {
        let note = match (hint.chances.can_win(), hint.chances.can_lose()) {
            (false, _) => "; it cannot win",
            (_, false) => "; it cannot lose",
            _ if hint.book => "; from the book",
            _ => "",
        };
        format!("Chances of {}: {}{note}\n", hint.cell, hint.chances)
    };
    let best = hints.iter().take(MOST_CHANCES);
    best.filter(|it| !it.verdict.is_proven())
        .map(line)
        .collect()
}

/// The hints that no other beats.
pub(super) fn best(hints: &[Hint]) -> Vec<Hint> {
    let is_best = |hint: &&Hint| {
        hints
            .iter()
            .all(|other| other.verdict.compare(hint.verdict).is_le())
    };
    hints.iter().filter(is_best).copied().collect()
}

/// The board with a hint on every legal cell and the best in brackets, then those moves by name.
pub(super) fn hints(game: &Game, hints: &[Hint], colour: bool) -> String {
    let best = best(hints);
    let is_best = |hint: &Hint| best.contains(hint);
    let draw = |cell| {
        let (text, style) = match hints.iter().find(|hint| hint.cell == cell) {
            Some(hint) if is_best(hint) => {
                let style = verdict_style(hint.verdict).bold();
                (format!("[{}]", hint.verdict), style)
            }
            Some(hint) => (hint.verdict.to_string(), verdict_style(hint.verdict)),
            None => {
                let (glyph, style) = glyph(game, cell);
                (glyph.to_string(), style)
            }
        };
        centred(&text, style, colour)
    };
    let faint = Style::new().dimmed();
    let numbers = (1..=game.variant().size()).map(|n| centred(&n.to_string(), faint, colour));
    let heading = row(&numbers.collect::<Vec<_>>(), "   ");
    let label = |row: usize| paint(&(row + 1).to_string(), faint, colour) + " ";
    let board = rows(game, draw, label, rule_width(HINT_WIDTH) + 2);
    let mut text: String = (format!("  {heading}\n{board}").lines())
        .map(|line| format!("{}\n", line.trim_end()))
        .collect();
    let named: Vec<_> = best
        .iter()
        .map(|hint| format!("{} ({})", hint.cell, hint.verdict))
        .collect();
    match named.len() {
        0 => {}
        1..=MOST_NAMED => text += &format!("Best: {}\n", named.join(", ")),
        count => text += &format!("Best: the {count} moves in brackets\n"),
    }
    text
}

/// Where the player to move must play, such as `grid 2 (rows 1-3, columns 4-6)`.
/// `None` in the variants that send nobody anywhere.
pub(super) fn destination(position: &Position) -> Option<String> {
    let board = position.as_big().filter(|board| board.variant().sends())?;
    let span = |third: usize| format!("{}-{}", third * 3 + 1, third * 3 + 3);
    Some(match board.sent_to() {
        None => "any undecided grid".to_owned(),
        Some(grid) => format!(
            "grid {} (rows {}, columns {})",
            grid.index() + 1,
            span(grid.row()),
            span(grid.column())
        ),
    })
}

/// The result on one line, and its reason on the next.
pub(super) fn result(end: &Finished) -> String {
    let headline = match end.outcome() {
        Outcome::Win(winner) => format!("{winner} wins the game!"),
        Outcome::Draw => "The game is a draw!".to_owned(),
    };
    let big = end.board().as_big();
    let name = |square: Square| match big {
        Some(_) => (square.index() + 1).to_string(),
        None => square.to_string(),
    };
    let lines: Vec<_> = (end.winning_lines().iter())
        .map(|line| line.squares().map(name).join(" "))
        .collect();
    let reason = match (big, end.variant()) {
        (None, _) if lines.is_empty() => "The board is full, with no line.".to_owned(),
        (None, _) => format!("Three in a line: {}.", lines.join(" and ")),
        _ if !lines.is_empty() => format!("Three grids in a line: {}.", lines.join(" and ")),
        (_, Variant::Nested) => "With no line of grids, the last move wins.".to_owned(),
        (Some(board), Variant::UltimateCount) => {
            let [x, o] = Player::ALL.map(|player| grids_won(board, player));
            format!("With no line of grids, they are counted: X has {x} and O has {o}.")
        }
        _ => "Every grid is decided, with no line of grids.".to_owned(),
    };
    format!("{headline}\n{reason}\n")
}

fn grids_won(board: &BigBoard, player: Player) -> usize {
    let is_theirs = |&grid: &Square| board.grid_outcome(grid) == Some(Outcome::Win(player));
    Square::ALL.into_iter().filter(is_theirs).count()
}

fn rows(
    game: &Game,
    draw: impl Fn(Cell) -> String,
    label: impl Fn(usize) -> String,
    rule_width: usize,
) -> String {
    let cells: Vec<_> = game.tiles().iter().map(|&(cell, _)| draw(cell)).collect();
    let mut text = String::new();
    for (index, cells) in cells.chunks(game.variant().size()).enumerate() {
        if index == 3 || index == 6 {
            text += &format!("{}\n", "-".repeat(rule_width));
        }
        text += &format!("{}{}\n", label(index), row(cells, " | "));
    }
    text
}

/// Nine cells, six spaces within grids, and two bars between them.
const fn rule_width(cell_width: usize) -> usize {
    9 * cell_width + 6 + 2 * " | ".len()
}

fn row(cells: &[String], between_grids: &str) -> String {
    let grids: Vec<_> = cells.chunks(3).map(|cells| cells.join(" ")).collect();
    grids.join(between_grids)
}

/// What stands at `cell`: a mark, an empty cell, or a ninth of a won grid's large mark.
fn glyph(game: &Game, cell: Cell) -> (char, Style) {
    let grid = (game.board().as_big()).and_then(|board| board.grid_outcome(cell.grid()));
    match (grid, game.player_at(cell)) {
        (Some(Outcome::Win(owner)), _) => {
            let large_mark = match owner {
                Player::X => br"\ / X / \",
                Player::O => br"/-\|O|\-/",
            };
            let style = player_style(owner).bold();
            (large_mark[cell.square().index()].into(), style)
        }
        (_, Some(player)) => {
            let style = match player_style(player) {
                style if grid.is_some() => style.dimmed(),
                style if game.last_move() == Some(cell) => style.bold().underline(),
                style => style,
            };
            (if player == Player::X { 'X' } else { 'O' }, style)
        }
        _ if game.board().check(cell).is_ok() => ('-', Style::new()),
        _ => ('-', Style::new().dimmed()),
    }
}

fn player_style(player: Player) -> Style {
    match player {
        Player::X => AnsiColor::Cyan.on_default(),
        Player::O => AnsiColor::Magenta.on_default(),
    }
}

fn verdict_style(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Win { .. } => AnsiColor::Green.on_default(),
        Verdict::Draw { .. } => AnsiColor::Yellow.on_default(),
        Verdict::Loss { .. } => AnsiColor::Red.on_default(),
        Verdict::Estimate { .. } => Style::new(),
    }
}

fn centred(text: &str, style: Style, colour: bool) -> String {
    let room = HINT_WIDTH.saturating_sub(text.chars().count());
    let (left, right) = (" ".repeat(room / 2), " ".repeat(room.div_ceil(2)));
    format!("{left}{}{right}", paint(text, style, colour))
}

fn paint(text: &str, style: Style, colour: bool) -> String {
    let style = if colour { style } else { Style::new() };
    format!("{style}{text}{style:#}")
}
