//! The notices, the lines above the board, and the analysis strip below it.

use super::{
    page::Ui,
    widgets::{Button, element, icons, path, tag, text},
};
use crate::app::{
    Action, Notice,
    view::{self, Standing, Thinking, Tone},
};
use crate::rules::Player;
use yew::prelude::*;

pub fn notices(ui: &Ui) -> Html {
    let notice = |notice: &Notice| {
        let remedy = notice
            .remedy()
            .map(|(label, action)| Button::new(label, ui.on(action)).class("plain").view());
        let dismiss = Button::new("Dismiss", ui.on(Action::Dismiss(notice.clone())));
        let parts = vec![
            tag("p", &[("role", "alert")], notice.text().into()),
            remedy.unwrap_or_default(),
            dismiss.icon_only(icons::CLOSE).view(),
        ];
        element("div", "notice", parts)
    };
    let all = ui.app.notices().iter().map(notice).collect();
    element("div", "notices", all)
}

pub fn headline(ui: &Ui) -> Html {
    let status = ui.app.status();
    let class = match status.tone {
        Tone::Quiet => "message",
        Tone::Answer => "message answer",
        Tone::Refusal => "message refusal",
    };
    let live = [
        ("class", class),
        ("aria-live", "polite"),
        ("aria-atomic", "true"),
    ];
    let player = status.player.map_or("", Player::name);
    let headline = [
        status.headline.into(),
        if status.thinking {
            let spoken = text("span", "unseen", ". The computer is thinking");
            element("span", "dots", vec![spoken])
        } else {
            Html::default()
        },
    ];
    // The move comes first here so that it is spoken first; the styles put it second.
    let lines = vec![
        tag("p", &live, status.message.into()),
        tag(
            "p",
            &[("role", "status"), ("class", player)],
            Html::from_iter(headline),
        ),
    ];
    element("div", "status", lines)
}

pub fn analysis(ui: &Ui) -> Html {
    let (standing, thinking) = (ui.app.standing(), ui.app.thinking());
    let state = match thinking {
        Thinking::Off => Html::default(),
        Thinking::OnlyFor(player) => text("span", "", &format!("Hints are for {player} only")),
        Thinking::Running => text("span", "running", "Analysing"),
        Thinking::AllExact => text("span", "", "All hints exact"),
        Thinking::Resting => (Button::new("Think longer", ui.on(Action::ThinkLonger)))
            .class("plain")
            .view(),
    };
    let words = standing.map(view::describe_standing).unwrap_or_default();
    let parts = vec![
        standing.map(bar).unwrap_or_default(),
        text("span", "standing", &words),
        state,
    ];
    element("div", "analysis", parts)
}

/// X's share from the left and O's from the right. The words beside it say the same.
fn bar(standing: Standing) -> Html {
    let share = standing.x_permille;
    let class = if standing.proven { "bar proven" } else { "bar" };
    let attributes = [
        ("class", class),
        ("viewBox", "0 0 1000 1"),
        ("preserveAspectRatio", "none"),
        ("aria-hidden", "true"),
    ];
    let parts = [
        path("o", &format!("M{share} 0H1000V1H{share}z")),
        path("x", &format!("M0 0H{share}V1H0z")),
        path("middle", "M500 0V1"),
    ];
    tag("svg", &attributes, Html::from_iter(parts))
}
