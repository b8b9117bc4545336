//! The puzzle on the board, with the rating, the streak and its buttons.

use crate::app::{
    self,
    common::{Sheet, words},
    puzzles::{Action, PuzzlesView, Topic},
};
use crate::rules::Board;
use crate::web::{
    parts::{Button, Html, On, classes, element, icon, icons, tag, text},
    settings::help,
    table::Table,
    ui::Ui,
};

pub fn view(ui: &Ui) -> Html {
    let view = ui.app.puzzles.view(&ui.app.context);
    let table = Table {
        class: &classes(&[("puzzles", true), ("unsolved", !view.is_solved)]),
        top: vec![chooser(ui, &view), daily(ui, &view)],
        strip: strip(&view),
        scene: &view.scene,
        extra: themes(&view),
        controls: controls(ui, &view),
        aside: help::rules(view.scene.board.position.variant()),
    };
    table.view(ui)
}

fn chooser(ui: &Ui, view: &PuzzlesView) -> Html {
    let title = match view.filter.topic {
        Topic::All => words::title(view.filter.variant),
        topic => topic.title(),
    };
    let label = vec![
        text("span", "unseen", "Choose puzzles: "),
        title.into(),
        icon(icons::DOWN),
    ];
    tag("button", "button")
        .set("aria-haspopup", "dialog")
        .on(On::onclick, ui.on(app::Action::Sheet(Some(Sheet::Themes))))
        .with(label)
}

fn daily(ui: &Ui, view: &PuzzlesView) -> Html {
    let label = vec![
        "Daily puzzle".into(),
        match view.is_today_solved {
            true => element(
                "span",
                "tick",
                vec![icon(icons::TICK), text("span", "unseen", ", solved")],
            ),
            false => Html::default(),
        },
    ];
    tag("button", "button")
        .set_if(view.is_daily, "aria-current", "true")
        .on(On::onclick, ui.on(Action::Daily))
        .with(label)
}

fn strip(view: &PuzzlesView) -> Html {
    let change = view.change.map(|points| match points {
        0.. => text("span", "gain", &format!(" +{points}")),
        _ => text("span", "drop", &format!(" −{}", -points)),
    });
    let rating = vec![
        "Rating ".into(),
        text("b", "", &view.rating),
        change.unwrap_or_default(),
    ];
    let streak = vec![
        "Streak ".into(),
        text("b", "", &words::count(view.streak, "day")),
    ];
    let link = view.id.as_ref().map(|id| {
        let link = tag("a", "").set("href", &format!("#puzzle={id}"));
        link.text(&format!("Puzzle {id}"))
    });
    let parts = vec![
        element("p", "rating", rating),
        match view.is_daily {
            true => element("p", "streak", streak),
            false => link.unwrap_or_default(),
        },
    ];
    element("div", "figures", parts)
}

/// Each leads to its lesson.
fn themes(view: &PuzzlesView) -> Html {
    let links = view.themes.iter().map(|kind| {
        let link = tag("a", "").set("href", &format!("#learn={}", kind.name()));
        link.text(kind.title())
    });
    element("p", "themes", links.collect())
}

fn controls(ui: &Ui, view: &PuzzlesView) -> Vec<Html> {
    let button = |label, action, is_enabled, is_primary| {
        let class = classes(&[("primary", is_primary)]);
        Button::new(label, ui.on(action))
            .class(&class)
            .enabled(is_enabled)
            .view()
    };
    vec![
        button("Analyse", Action::Analyse, view.can_analyse, false),
        button("Reveal", Action::Reveal, view.can_reveal, false),
        button(
            "Try again",
            Action::TryAgain,
            view.can_try_again,
            view.can_try_again,
        ),
        button("Next", Action::Next, true, view.is_solved),
    ]
}
