//! The sheet that chooses which puzzles come.

use crate::app::{
    common::words,
    puzzles::{Action, Filter, Topic},
};
use crate::rules::Variant;
use crate::web::{
    parts::{Html, On, choices, element, numbered, tag, text},
    ui::Ui,
};

pub fn sheet(ui: &Ui) -> (&'static str, Vec<Html>) {
    let (puzzles, context) = (&ui.app.puzzles, &ui.app.context);
    let filter = puzzles.view(context).filter;
    let choice = |variant| {
        let title = match variant {
            Variant::UltimateCount => "Most grids",
            _ => words::title(variant),
        };
        let choose = ui.on(Action::Filter(Filter { variant, ..filter }));
        (title, variant == filter.variant, choose)
    };
    let button = |(topic, count): (Topic, usize)| {
        tag("button", "button")
            .set_if(topic == filter.topic, "aria-current", "true")
            .on(
                On::onclick,
                ui.on(Action::Filter(Filter { topic, ..filter })),
            )
            .with(vec![
                topic.title().into(),
                text("small", "", &format!(" {count}")),
            ])
    };
    let variants: Vec<_> = Variant::ALL.iter().copied().map(choice).collect();
    let topics = puzzles.topics(context).into_iter().map(button).collect();
    let body = vec![
        choices("Game", &variants),
        element("div", "topics", numbered(topics)),
    ];
    ("Puzzles", body)
}
