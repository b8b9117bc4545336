//! A review's accuracies, with its graph between them.

use crate::app::{
    analyse::{Action, ReviewView},
    common::words,
};
use crate::coach::Judgement;
use crate::rules::Player;
use crate::web::{
    parts::{Html, On, classes, element, fragment, path, picture, tag, text},
    ui::Ui,
};

/// The graph is 1,000 high, a unit for each thousandth of X's expected score, and 10 wide a move.
const MIDDLE: u16 = 500;

pub fn view(ui: &Ui, review: &ReviewView) -> Html {
    let progress = review.progress.map(|(judged, total)| {
        (tag("progress", "")
            .set("value", &judged.to_string())
            .set("max", &total.to_string()))
        .set("aria-label", "Moves reviewed")
        .empty()
    });
    let [x, o] = &review.accuracy;
    let plot = vec![graph(ui, review), progress.unwrap_or_default()];
    let parts = vec![
        accuracy(x),
        element("div", "plot", plot),
        accuracy(o),
        text("p", "verdict", review.verdict.as_deref().unwrap_or("")),
    ];
    tag("section", "review")
        .set("aria-label", "Review")
        .with(parts)
}

fn accuracy((side, name, accuracy): &(Player, String, Option<u8>)) -> Html {
    let figure = accuracy.map_or_else(|| "…".to_owned(), |it| format!("{it}%"));
    let parts = vec![
        text("b", "", name),
        text("span", "", &format!(" {figure}")),
        text("small", "", " accurate"),
    ];
    element("p", &format!("accuracy {}", side.name()), parts)
}

/// Up from the middle is good for X, and down for O.
fn column(ui: &Ui, review: &ReviewView, ply: usize) -> Html {
    let ((standing, mistake), left) = (review.graph[ply], 10 * ply);
    let level = standing.map_or(MIDDLE, |it| 1000 - it.x_permille);
    let bar = standing.map(|standing| {
        let (side, from, to) = match level {
            MIDDLE if standing.proven => ("even", MIDDLE - 60, MIDDLE + 60),
            MIDDLE.. => ("o", MIDDLE, level),
            _ => ("x", level, MIDDLE),
        };
        let kind = if standing.proven {
            "proven"
        } else {
            "estimated"
        };
        path(
            &format!("{kind} {side}"),
            &format!("M{left} {from}h10V{to}h-10z"),
        )
    });
    let dot = mistake.map(|it| path(Judgement::name(it), &format!("M{} {level}h0", left + 5)));
    let class = classes(&[("column", true), ("shown", review.shown == Some(ply))]);
    let parts = vec![
        bar.unwrap_or_default(),
        path(&class, &format!("M{left} 0h10v1000h-10z")),
        dot.unwrap_or_default(),
    ];
    let show = ui.on(Action::Show(review.moves[..ply].to_vec()));
    tag("g", "").on(On::onclick, show).with(parts)
}

/// As a slider it is stepped by the page's arrow-key shortcuts.
fn graph(ui: &Ui, review: &ReviewView) -> Html {
    let (total, width) = (review.moves.len(), 10 * review.graph.len());
    let shown = review.shown.unwrap_or(total);
    let standing = review.graph[shown].0.map(|it| words::standing(it, None));
    // Later columns come first, so that no bar hides the dot on the next one's edge.
    let columns = (0..=total).rev().map(|ply| column(ui, review, ply));
    let parts = vec![
        path("axis", &format!("M0 {MIDDLE}H{width}")),
        fragment(columns.collect()),
    ];
    tag("div", "graph")
        .set("role", "slider")
        .set("tabindex", "0")
        .set("aria-label", "Graph of the game")
        .set("aria-valuemin", "0")
        .set("aria-valuemax", &total.to_string())
        .set("aria-valuenow", &shown.to_string())
        .set(
            "aria-valuetext",
            &format!("After move {shown}. {}", standing.unwrap_or_default()),
        )
        .with(vec![picture("", &format!("0 0 {width} 1000"), parts)])
}
