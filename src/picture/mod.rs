//! A position as an SVG picture, for the page, the terminal and Python alike.
//!
//! The picture stands alone: it has its own background, names no style sheet or font file, and
//! holds no word of any language.

mod layout;
mod shapes;

use crate::protocol::Hint;
use crate::rules::{BigBoard, Board, Cell, Outcome, Position, Square};
use layout::{Area, Layout, SIZE};
use shapes::colour;

/// `position` as one line of SVG, with `last_move` lit and `hints` written on their cells.
///
/// ```
/// use ninefold::{Game, Hint, Verdict, picture};
/// let game: Game = "x...o....".parse()?;
/// let hints = [Hint::new("33".parse()?, Verdict::Draw { plies: Some(7) })];
/// let svg = picture::svg(game.board(), game.last_move(), &hints);
/// assert!(svg.starts_with("<svg") && svg.contains(">D7<"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn svg(position: &Position, last_move: Option<Cell>, hints: &[Hint]) -> String {
    let layout = Layout::of(position.variant());
    let layers = [
        shapes::rectangle(Area::WHOLE, colour::PAPER),
        coordinates(layout, position),
        cells(layout, position, last_move),
        winning_lines(layout, position),
        marks(layout, position),
        hint_badges(layout, position, hints),
    ];
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{SIZE}\" height=\"{SIZE}\" \
         viewBox=\"0 0 {SIZE} {SIZE}\" role=\"img\" font-family=\"system-ui, Arial, sans-serif\" \
         text-anchor=\"middle\" direction=\"ltr\"><title>{position}</title>{}</svg>",
        layers.concat()
    )
}

fn coordinates(layout: Layout, position: &Position) -> String {
    let numbers = (0..position.variant().size()).flat_map(|index| {
        let number = (index + 1).to_string();
        let places = layout.coordinates(index);
        places.map(|place| shapes::text(place, &number, 12.0, colour::MUTED, false))
    });
    numbers.collect()
}

fn cells(layout: Layout, position: &Position, last_move: Option<Cell>) -> String {
    let big = position.as_big();
    let draw = |(cell, _): (Cell, _)| {
        let fill = match big.and_then(|board| board.grid_outcome(cell.grid())) {
            _ if last_move == Some(cell) => colour::LAST,
            Some(Outcome::Win(owner)) => colour::tile(owner),
            Some(Outcome::Draw) => colour::SUNKEN,
            None => colour::CARD,
        };
        shapes::rectangle(layout.cell(cell), fill)
    };
    let frame = |grid, width, fill| shapes::rectangle(layout.grid(grid).grown(width), fill);
    let sent_to = big.and_then(BigBoard::sent_to);
    let ring = sent_to.map(|grid| frame(grid, 4.5, colour::ACCENT));
    let rules = layout
        .grids()
        .iter()
        .map(|&it| frame(it, 1.5, colour::RULE));
    let frames = ring.into_iter().chain(rules);
    frames
        .chain(position.tiles().into_iter().map(draw))
        .collect()
}

/// Under the marks, which stay readable.
fn winning_lines(layout: Layout, position: &Position) -> String {
    let place = |square: Square| match position {
        Position::Classic(_) => layout.cell(square.into()),
        Position::Big(_) => layout.grid(square),
    };
    let lines = position.winning_lines().into_iter().map(|line| {
        let [first, _, last] = line.squares();
        shapes::band(place(first), place(last))
    });
    lines.collect()
}

/// A decided grid keeps its cells, faintly, under its owner's large mark.
fn marks(layout: Layout, position: &Position) -> String {
    let outcome = |grid| position.as_big().and_then(|board| board.grid_outcome(grid));
    let small = position.tiles().into_iter().filter_map(|(cell, mark)| {
        let opacity = match outcome(cell.grid()) {
            None => 1.0,
            Some(Outcome::Draw) => 0.45,
            Some(Outcome::Win(_)) => 0.2,
        };
        Some(shapes::mark(layout.cell(cell), mark?, opacity))
    });
    let large = Square::ALL.into_iter().filter_map(|grid| {
        let owner = outcome(grid)?.winner()?;
        Some(shapes::mark(layout.grid(grid), owner, 0.85))
    });
    small.chain(large).collect()
}

fn hint_badges(layout: Layout, position: &Position, hints: &[Hint]) -> String {
    let legal = hints.iter().filter(|it| position.check(it.cell).is_ok());
    let best = legal
        .clone()
        .map(|it| it.verdict)
        .max_by(|a, b| a.compare(*b));
    let badge = |hint: &Hint| {
        let is_best = best.is_some_and(|best| hint.verdict.compare(best).is_eq());
        shapes::hint(layout.cell(hint.cell), hint.verdict, is_best)
    };
    legal.map(badge).collect()
}
