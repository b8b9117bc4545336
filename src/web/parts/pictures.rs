//! Marks, icons and hint badges.

use super::tags::{element, tag, text};
use crate::protocol::Verdict;
use crate::rules::Player;
use yew::Html;

pub fn path(class: &str, outline: &str) -> Html {
    tag("path", class).set("d", outline).empty()
}

/// A path that can be animated as if drawn by a pen.
pub fn stroke(class: &str, outline: &str) -> Html {
    (tag("path", class).set("d", outline).set("pathLength", "1")).empty()
}

/// A drawing that adds nothing to the text around it. It is stretched to its box.
pub fn picture(class: &str, view_box: &str, parts: Vec<Html>) -> Html {
    tag("svg", class)
        .set("viewBox", view_box)
        .set("preserveAspectRatio", "none")
        .set("aria-hidden", "true")
        .with(parts)
}

pub fn icon(outline: &str) -> Html {
    picture("icon", "0 0 24 24", vec![path("", outline)])
}

/// The strokes of a mark in a 100 by 100 box.
pub fn mark_strokes(player: Player) -> Vec<Html> {
    let outlines: &[&str] = match player {
        Player::X => &["M25 25 75 75", "M75 25 25 75"],
        Player::O => &["M50 22a28 28 0 0 0 0 56 28 28 0 0 0 0-56"],
    };
    outlines.iter().map(|it| stroke("", it)).collect()
}

pub fn mark(player: Player) -> Html {
    let class = format!("mark {}", player.name());
    picture(&class, "0 0 100 100", mark_strokes(player))
}

/// A filled badge if the hint is proven, and plain text if not.
pub fn hint(verdict: Verdict, shown: &str, extra_class: &str) -> Html {
    let kind = match verdict {
        Verdict::Win { .. } => "win",
        Verdict::Draw { .. } => "draw",
        Verdict::Loss { .. } => "loss",
        Verdict::Estimate { .. } => "estimate",
    };
    let class = format!("hint {kind} length-{} {extra_class}", shown.chars().count());
    match shown.strip_suffix('%') {
        Some(number) => element("span", &class, vec![number.into(), text("small", "", "%")]),
        None => text("span", &class, shown),
    }
}
