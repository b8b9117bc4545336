//! The review: its progress, its graph and its conclusion.

use crate::app::{
    Action, Finding,
    view::{self, ReviewView},
};
use crate::web::{
    page::Ui,
    widgets::{Button, element, icons, path, picture, tag, text},
};
use yew::prelude::*;

/// The graph's height is one unit for each thousandth of X's expected score.
const WIDTH: usize = 4_600;
const VIEW_BOX: &str = "0 -130 4600 1260";
const MIDDLE: usize = 500;

pub fn view(ui: &Ui) -> Html {
    let Some(review) = ui.app.review_view() else {
        return Html::default();
    };
    let close = ui.on(Action::CloseReview);
    let head = match &review.summary {
        Some(summary) => vec![
            tag("p", &[("aria-live", "polite")], summary.as_str().into()),
            (Button::new("Close review", close).icon_only(icons::CLOSE)).view(),
            Html::default(),
        ],
        None => {
            let (judged, total) = (review.judged.to_string(), review.total.to_string());
            let attributes = [
                ("value", &*judged),
                ("max", &total),
                ("aria-label", "Moves reviewed"),
            ];
            vec![
                tag("p", &[("aria-live", "polite")], "Reviewing…".into()),
                Button::new("Cancel", close).class("plain").view(),
                tag("progress", &attributes, Html::default()),
            ]
        }
    };
    let decisive = review.decisive.map(|finding| {
        let show = ui.on(Action::ShowPlayed(finding.ply + 1));
        Button::new("Show that move", show).class("plain").view()
    });
    let key = vec![
        text("span", "key-proven", "proven"),
        text("span", "key-estimated", "estimated"),
        text("span", "key-error", "?? proven error"),
        text("span", "key-weak", "? seems weak"),
    ];
    let parts = vec![
        graph(ui, &review),
        element("div", "review-head", head),
        decisive.unwrap_or_default(),
        element("p", "graph-key", key),
    ];
    element("div", "review", parts)
}

/// One column for each position: up from the middle is good for X, and down for O.
fn graph(ui: &Ui, review: &ReviewView) -> Html {
    let edge = |ply: usize| ply * WIDTH / (review.total + 1);
    let level = |ply: usize| review.standings[ply].map(|it| 1000 - usize::from(it.x_permille));
    let column = |ply: usize| {
        let (left, right) = (edge(ply), edge(ply + 1));
        let bar = review.standings[ply].zip(level(ply)).map(|(standing, y)| {
            let (side, from, to) = match y {
                MIDDLE if standing.proven => ("even", MIDDLE - 40, MIDDLE + 40),
                MIDDLE.. => ("o", MIDDLE, y),
                _ => ("x", y, MIDDLE),
            };
            let kind = if standing.proven {
                "proven"
            } else {
                "estimated"
            };
            let outline = format!("M{left} {from}H{right}V{to}H{left}z");
            path(&format!("{kind} {side}"), &outline)
        });
        let class = if review.shown == Some(ply) {
            "column shown"
        } else {
            "column"
        };
        html! {
            <g onclick={ui.on(Action::ShowPlayed(ply))}>
                { bar }
                { path(class, &format!("M{left} -120H{right}V1120H{left}z")) }
            </g>
        }
    };
    let marker = |finding: &Finding| {
        let after = finding.ply + 1;
        let (x, y) = (
            (edge(after) + edge(after + 1)) / 2,
            level(after).unwrap_or(MIDDLE),
        );
        if finding.is_proven() {
            path("error", &format!("M{x} {y}m0-110 110 110-110 110-110-110z"))
        } else {
            path(
                "weak",
                &format!("M{x} {y}m0-60a60 60 0 0 0 0 120 60 60 0 0 0 0-120"),
            )
        }
    };
    let parts = vec![
        path("axis", &format!("M0 {MIDDLE}H{WIDTH}")),
        (0..=review.total).map(column).collect(),
        review.findings.iter().map(marker).collect(),
    ];
    // As a slider it is stepped by the page's arrow-key shortcuts.
    let shown = review.shown.unwrap_or(review.total);
    let standing = review.standings[shown].map(view::describe_standing);
    let attributes = [
        ("class", "graph"),
        ("role", "slider"),
        ("tabindex", "0"),
        ("aria-label", "Graph of the game"),
        ("aria-valuemin", "0"),
        ("aria-valuemax", &review.total.to_string()),
        ("aria-valuenow", &shown.to_string()),
        (
            "aria-valuetext",
            &format!("After move {shown}. {}", standing.unwrap_or_default()),
        ),
    ];
    tag("div", &attributes, picture("", VIEW_BOX, parts))
}
