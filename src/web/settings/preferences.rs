//! The settings that are not on the first screen.

use super::help;
use crate::app::{
    Destination,
    play::{self, PlayView},
    store::{Flag, Preference, Theme},
};
use crate::rules::{Board, Player};
use crate::web::{
    parts::{Html, choices, section, switch},
    ui::Ui,
};

pub fn count_switch(ui: &Ui, view: &PlayView) -> Html {
    let flip = ui.on(play::Action::CountGrids(!view.counts_grids));
    switch("With no line, most grids wins", view.counts_grids, flip)
}

pub fn sheet(ui: &Ui) -> (&'static str, Vec<Html>) {
    let (store, play) = (&ui.app.context.store, ui.app.play.view(&ui.app.context));
    let flag = |label, flag| {
        let is_on = store.is_on(flag);
        switch(label, is_on, ui.on(Preference::Flag(flag, !is_on)))
    };
    let theme = |label, theme| {
        (
            label,
            store.theme() == theme,
            ui.on(Preference::Theme(theme)),
        )
    };
    let themes = [
        theme("System", Theme::System),
        theme("Light", Theme::Light),
        theme("Dark", Theme::Dark),
    ];
    let helped = |label, only| {
        (
            label,
            store.hints_for() == only,
            ui.on(Preference::HintsFor(only)),
        )
    };
    let helped = [
        helped("Both", None),
        helped("X only", Some(Player::X)),
        helped("O only", Some(Player::O)),
    ];
    let moving = vec![
        flag("Sounds", Flag::Sounds),
        flag("Tap twice to confirm a move", Flag::Confirm),
        flag("Single-key shortcuts", Flag::Shortcuts),
    ];
    let next_game = vec![
        flag("The winner plays first", Flag::WinnerStarts),
        flag("After a draw, the other player starts", Flag::SwapAfterDraw),
    ];
    let variant = match ui.app.shown() {
        Destination::Analyse => ui.app.analyse.position().variant(),
        _ => play.variant,
    };
    let body = vec![
        help::rules(variant),
        section("Theme", vec![choices("Theme", &themes)]),
        section("Moving", moving),
        section("Who gets hints", vec![choices("Who gets hints", &helped)]),
        section("Next game", next_game),
        section("Ultimate", vec![count_switch(ui, &play)]),
        help::legend(variant),
        help::keys(),
    ];
    ("Settings and help", body)
}
