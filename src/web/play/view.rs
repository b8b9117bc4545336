//! The game on the board, with its choice of variant, its players and its buttons.

use super::players;
use crate::app::{
    self,
    common::{Command, Gauge, Request, Scene, Step, words},
    play::{Action, Controls, PlayView},
    store::{Record, lessons},
};
use crate::rules::{Board, Variant};
use crate::web::{
    parts::{
        Button, Html, choices, classes, element, fragment, icons, move_button, numbered, section,
    },
    settings::help,
    table::{Table, hints_switch, why_controls},
    ui::Ui,
};

pub fn view(ui: &Ui) -> Html {
    let view = ui.app.play.view(&ui.app.context);
    let table = Table {
        class: "play",
        top: vec![variants(ui, view.variant), hints_switch(ui, view.hints_on)],
        strip: players::strip(ui, &view),
        scene: &view.scene,
        extra: offer(ui, view.offer, &view.scene),
        controls: controls(ui, &view),
        aside: aside(ui, &view),
    };
    table.view(ui)
}

pub fn variants(ui: &Ui, shown: Variant) -> Html {
    let shown = match shown {
        Variant::UltimateCount => Variant::Ultimate,
        other => other,
    };
    let choice = |variant| {
        (
            words::title(variant),
            variant == shown,
            ui.on(Action::Switch(variant)),
        )
    };
    choices(
        "Game",
        &[Variant::Classic, Variant::Nested, Variant::Ultimate].map(choice),
    )
}

/// The offer of a variant's lesson. It stands in an empty gauge's place, and costs the board nothing.
pub fn offer(ui: &Ui, variant: Option<Variant>, scene: &Scene) -> Html {
    let Some(variant) = variant else {
        return Html::default();
    };
    let label = format!("New to {}? Learn it in a minute", words::title(variant));
    let learn = Button::new(&label, ui.go(&["#learn=", variant.name()].concat()));
    let decline = Request::Change(vec![lessons::declining(variant.name())]);
    let decline = Button::new("No lesson", ui.on(decline)).icon(icons::CLOSE);
    let buttons = vec![learn.class("plain").view(), decline.class("quiet").view()];
    let class = classes(&[
        ("offer", true),
        ("in-gauge", scene.gauge == Gauge::default()),
    ]);
    element("div", &class, buttons)
}

fn controls(ui: &Ui, view: &PlayView) -> Vec<Html> {
    let undo = Button::new("Undo", ui.on(Command::Undo)).enabled(view.can_undo);
    match view.controls {
        Controls::Why(step) => why_controls(ui, &[Step::Back, Step::Forward], step),
        Controls::Playing {
            can_redo,
            can_ask_why,
            paused,
        } => vec![
            undo.view(),
            Button::new("Redo", ui.on(Command::Redo))
                .enabled(can_redo)
                .view(),
            match paused {
                Some(true) => Button::new("Resume", ui.on(Action::Pause(false))).class("primary"),
                Some(false) => Button::new("Pause", ui.on(Action::Pause(true))),
                None => Button::new("Why?", ui.on(Command::Why(None))).enabled(can_ask_why),
            }
            .view(),
            Button::new("New game", ui.on(Action::NewGame)).view(),
        ],
        Controls::Finished {
            can_review,
            has_next_level,
        } => {
            let review = Button::new("Review", ui.on(Action::Review)).enabled(can_review);
            let next = Button::new("Next level", ui.on(Action::NextLevel)).class("primary");
            let again = Button::new("Play again", ui.on(Action::NewGame));
            let (review, next, again) = match has_next_level {
                true => (review, next.view(), again),
                false => (
                    review.class("wide"),
                    Html::default(),
                    again.class("primary"),
                ),
            };
            vec![undo.view(), review.view(), next, again.view()]
        }
    }
}

/// The moves, each of which sends `show` of its number, or the rules until there is one.
pub fn story(ui: &Ui, record: &Record, show: &dyn Fn(usize) -> app::Action) -> Html {
    let first = record.start().turn();
    let moves = record.moves().into_iter().enumerate().map(|(ply, cell)| {
        let player = [first, first.other()][ply % 2];
        move_button(
            ply + 1,
            cell,
            player,
            None,
            None,
            false,
            ui.on(show(ply + 1)),
        )
    });
    match record.ply() {
        0 => help::rules(record.variant()),
        _ => section(
            "Moves",
            vec![element("div", "moves", numbered(moves.collect()))],
        ),
    }
}

fn aside(ui: &Ui, view: &PlayView) -> Html {
    let story = story(ui, ui.app.play.record(), &|ply| Action::Analyse(ply).into());
    let legend = view.hints_on.then(|| help::legend(view.variant));
    fragment(vec![story, legend.unwrap_or_default()])
}
