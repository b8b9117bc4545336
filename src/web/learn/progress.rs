//! The rating, the accuracy and the commonest mistakes in one variant.

use super::chart::chart;
use crate::app::{
    common::words,
    learn::{Action, Habit, ProgressView, RatingView},
};
use crate::rules::Variant;
use crate::web::{
    parts::{Button, Html, On, choices, element, section, tag, text},
    ui::Ui,
};

pub fn view(ui: &Ui, view: &ProgressView) -> Vec<Html> {
    let choice = |variant| {
        let title = match variant {
            Variant::UltimateCount => "Most grids",
            _ => words::title(variant),
        };
        (
            title,
            variant == view.variant,
            ui.on(Action::Chart(variant)),
        )
    };
    let variants: Vec<_> = Variant::ALL.iter().copied().map(choice).collect();
    let rating = match &view.rating {
        Some(it) => rating(ui, it, view.variant),
        None => vec![text("p", "note", "Only 9x9 games are rated.")],
    };
    let habits = view.habits.iter().map(|it| habit(ui, it)).collect();
    vec![
        choices("Game", &variants),
        section("Rating", rating),
        section("Accuracy", accuracy(&view.accuracy)),
        match view.habits.is_empty() {
            true => Html::default(),
            false => section("Commonest mistakes", vec![element("ul", "habits", habits)]),
        },
    ]
}

fn figure(figure: &str, note: &str) -> Html {
    let parts = vec![text("b", "", figure), text("span", "note", note)];
    element("p", "figure", parts)
}

fn rating(ui: &Ui, view: &RatingView, variant: Variant) -> Vec<Html> {
    let doubt = if view.is_provisional { "?" } else { "" };
    let games = words::count(view.games, "game");
    let level = words::level(view.suggested, variant);
    let (head, note) = match view.points.last() {
        Some(points) => (
            figure(
                &format!("{points}{doubt}"),
                &match view.is_provisional {
                    true => format!(" after {games}, still settling"),
                    false => format!(" after {games}"),
                },
            ),
            format!("On Ninefold's own scale. {level} is your nearest match."),
        ),
        None => (
            Html::default(),
            "Finish a game against the computer, without hints or undo, for a rating on \
             Ninefold's own scale."
                .to_owned(),
        ),
    };
    let (label, play) = (
        format!("Play {level}"),
        ui.on(Action::Challenge(variant, view.suggested)),
    );
    vec![
        head,
        chart("Rating", &view.points, 50, ""),
        text("p", "note", &note),
        Button::new(&label, play).class("primary").view(),
    ]
}

fn accuracy(values: &[u16]) -> Vec<Html> {
    let count = values.len();
    let sum: usize = values.iter().map(|&it| usize::from(it)).sum();
    let Some(mean) = (sum + count / 2).checked_div(count) else {
        let note =
            "Review a game against the computer to see your accuracy and commonest mistakes.";
        return vec![text("p", "note", note)];
    };
    let games = words::count(count, "reviewed game");
    vec![
        figure(&format!("{mean}%"), &format!(" over {games}")),
        chart("Accuracy", values, 10, "%"),
    ]
}

fn habit(ui: &Ui, &Habit { kind, count }: &Habit) -> Html {
    let link = |label, address| {
        let link = tag("button", "button").on(On::onclick, ui.go(&[address, kind.name()].concat()));
        (link.set("aria-label", &format!("{label}: {}", kind.title()))).text(label)
    };
    let times = match count {
        1 => "once".to_owned(),
        _ => format!("{count} times"),
    };
    let name = vec![
        text("b", "", kind.title()),
        text("small", "", &format!("overlooked {times}")),
    ];
    let parts = vec![
        element("p", "", name),
        link("Lesson", "#learn="),
        link("Puzzles", "#puzzles="),
    ];
    element("li", "", parts)
}
