//! The SVG elements that a picture is made of.

use super::layout::{Area, Point};
use crate::protocol::Verdict;
use crate::rules::Player;

/// Those of the page's light theme.
pub mod colour {
    use crate::rules::Player;

    pub const PAPER: &str = "#f6f3ec";
    pub const CARD: &str = "#fffefb";
    pub const SUNKEN: &str = "#eae6db";
    pub const RULE: &str = "#cfc8b6";
    pub const INK: &str = "#23272f";
    pub const MUTED: &str = "#5d6069";
    pub const ACCENT: &str = "#23694d";
    pub const LAST: &str = "#f8e7a6";
    pub const BAND: &str = "#f7dc7d";
    pub const WIN: &str = "#0b5cad";
    pub const LOSS: &str = "#f2a33a";
    pub const DRAW: &str = "#e2e0da";

    pub fn mark(player: Player) -> &'static str {
        match player {
            Player::X => INK,
            Player::O => "#9a2c83",
        }
    }

    pub fn tile(owner: Player) -> &'static str {
        match owner {
            Player::X => "#e3e1dc",
            Player::O => "#f1dfec",
        }
    }
}

pub fn rectangle(area: Area, fill: &str) -> String {
    rounded(
        area.centre,
        [area.side; 2],
        3.0,
        &format!("fill=\"{fill}\""),
    )
}

fn rounded(centre: Point, [width, height]: [f32; 2], radius: f32, paint: &str) -> String {
    let (x, y) = (centre.x - width / 2.0, centre.y - height / 2.0);
    format!(
        "<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height:.1}\" \
         rx=\"{radius:.1}\" {paint}/>"
    )
}

/// Centred on `centre`. The baseline is moved by hand, as not every viewer can centre on it.
pub fn text(centre: Point, text: &str, size: f32, fill: &str, is_bold: bool) -> String {
    let (x, y) = (centre.x, centre.y + 0.35 * size);
    let weight = if is_bold { 700 } else { 400 };
    format!(
        "<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{size:.1}\" font-weight=\"{weight}\" \
         fill=\"{fill}\">{text}</text>"
    )
}

pub fn mark(area: Area, player: Player, opacity: f32) -> String {
    let Point { x, y } = area.centre;
    let paint = format!(
        "fill=\"none\" stroke=\"{}\" stroke-width=\"{:.1}\" stroke-linecap=\"round\" \
         opacity=\"{opacity}\"",
        colour::mark(player),
        area.side * 0.095
    );
    let (reach, radius) = (area.side * 0.23, area.side * 0.26);
    let [left, right, top, bottom] = [x - reach, x + reach, y - reach, y + reach];
    match player {
        Player::X => format!(
            "<path d=\"M{left:.1} {top:.1}L{right:.1} {bottom:.1}\
             M{right:.1} {top:.1}L{left:.1} {bottom:.1}\" {paint}/>"
        ),
        Player::O => format!("<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"{radius:.1}\" {paint}/>"),
    }
}

/// A winning line from the middle of one area to that of another.
pub fn band(from: Area, to: Area) -> String {
    let width = from.side * 0.3;
    let [from, to] = [from, to].map(|it| format!("{:.1} {:.1}", it.centre.x, it.centre.y));
    format!(
        "<path d=\"M{from}L{to}\" stroke=\"{}\" stroke-width=\"{width:.1}\" \
         stroke-linecap=\"round\"/>",
        colour::BAND
    )
}

/// A proof is a filled badge and an estimate is bare, so that neither is taken for the other.
/// The best moves have a ring.
pub fn hint(cell: Area, verdict: Verdict, is_best: bool) -> String {
    let (fill, ink) = match verdict {
        Verdict::Win { .. } => (colour::WIN, colour::CARD),
        Verdict::Draw { .. } => (colour::DRAW, colour::INK),
        Verdict::Loss { .. } => (colour::LOSS, colour::INK),
        Verdict::Estimate { .. } if is_best => ("none", colour::ACCENT),
        Verdict::Estimate { .. } => ("none", colour::MUTED),
    };
    let size = (cell.side * 0.3).min(28.0);
    let badge = [size * 2.95, size * 1.7];
    let label = verdict.to_string();
    let fitted = if label.chars().count() > 3 {
        size * 0.9
    } else {
        size
    };
    let mut svg = rounded(cell.centre, badge, size * 0.35, &format!("fill=\"{fill}\""));
    if is_best {
        let ring = format!(
            "fill=\"none\" stroke=\"{}\" stroke-width=\"1.5\"",
            colour::ACCENT
        );
        let side = cell.side - (cell.side * 0.04).max(1.5);
        svg += &rounded(cell.centre, [side; 2], 3.0, &ring);
    }
    svg + &text(
        cell.centre,
        &label,
        fitted,
        ink,
        is_best || verdict.is_proven(),
    )
}
