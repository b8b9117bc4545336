//! The review: its progress, its graph and its conclusion.

use super::{
    dom,
    page::Ui,
    widgets::{Button, element, icons, path, picture, tag, text},
};
use crate::app::{
    Action, Finding, Step,
    view::{self, ReviewView},
};
use yew::prelude::*;

/// The graph's height is one unit for each thousandth of X's expected score.
const WIDTH: usize = 4_600;
const VIEW_BOX: &str = "0 -130 4600 1260";
const MIDDLE: usize = 500;

#[component]
pub fn Review(ui: &Ui) -> Html {
    // On a phone the board and the graph fit only once the header is out of view.
    use_effect_with(ui.app.is_reviewing(), |&reviewing| {
        if let Some(status) = dom::find(".status").filter(|_| reviewing) {
            status.scroll_into_view();
        }
    });
    let Some(review) = ui.app.review_view() else {
        return Html::default();
    };
    let step = |label, step, icon| Button::new(label, ui.on(Action::Step(step))).icon_only(icon);
    let plot = vec![
        step("Previous move", Step::Back, icons::BACK).view(),
        graph(ui, &review),
        step("Next move", Step::Forward, icons::FORWARD).view(),
    ];
    let key = vec![
        text("span", "key-proven", "proven"),
        text("span", "key-estimated", "estimated"),
        text("span", "key-error", "?? proven error"),
        text("span", "key-weak", "? seems weak"),
    ];
    let parts = [
        element("div", "review-head", head(ui, &review)),
        element("div", "plot", plot),
        element("p", "graph-key", key),
    ];
    let attributes = [("class", "review"), ("aria-label", "Review")];
    tag("section", &attributes, Html::from_iter(parts))
}

/// The progress, or the conclusion once there is one.
fn head(ui: &Ui, review: &ReviewView) -> Vec<Html> {
    let close = ui.on(Action::CloseReview);
    let said = review.summary.as_deref().unwrap_or("Reviewing…");
    let said = tag("span", &[("aria-live", "polite")], said.into());
    let (beside, button) = if review.summary.is_some() {
        let show = review.decisive.map(|finding| {
            let show = ui.on(Action::ShowPlayed(finding.ply + 1));
            Button::new("Show it", show).class("plain").view()
        });
        let close = Button::new("Close review", close).icon_only(icons::CLOSE);
        (show.unwrap_or_default(), close)
    } else {
        let attributes = [
            ("value", &*review.judged.to_string()),
            ("max", &review.total.to_string()),
            ("aria-label", "Moves reviewed"),
        ];
        let progress = tag("progress", &attributes, Html::default());
        (progress, Button::new("Cancel", close).class("plain"))
    };
    vec![element("p", "", vec![said, beside]), button.view()]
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
        tag(
            "text",
            &[("class", "x"), ("x", "70"), ("y", "130")],
            "X".into(),
        ),
        tag(
            "text",
            &[("class", "o"), ("x", "70"), ("y", "1030")],
            "O".into(),
        ),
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
