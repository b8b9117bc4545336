//! The settings that are not on the first screen.

use super::help::section;
use crate::app::{Action, Change, Flag, Score, Theme};
use crate::rules::Player;
use crate::web::{
    header::flag_switch,
    page::Ui,
    widgets::{self, Button, Choice},
};
use yew::prelude::*;

pub fn view(ui: &Ui) -> Html {
    let now = ui.app.settings();
    let switch = |label, flag| flag_switch(ui, label, flag);
    let choice = |label, chosen, change| Choice {
        label,
        chosen,
        choose: ui.on(Action::Configure(change)),
    };

    let next_game = [
        switch("The winner plays first", Flag::WinnerStarts),
        switch("After a draw, the other player starts", Flag::SwapAfterDraw),
        Button::new("Reset the score", ui.on(Action::ResetScore))
            .enabled(ui.app.score() != Score::default())
            .view(),
    ];
    let helped = [
        ("Both", None),
        ("X only", Some(Player::X)),
        ("O only", Some(Player::O)),
    ]
    .map(|(label, only)| choice(label, now.hints_for == only, Change::HintsFor(only)));
    let input = [
        switch("Tap twice to confirm a move", Flag::Confirm),
        switch("Single-key shortcuts", Flag::Shortcuts),
    ];
    let themes = [
        ("System", Theme::System),
        ("Light", Theme::Light),
        ("Dark", Theme::Dark),
    ]
    .map(|(label, theme)| choice(label, now.theme == theme, Change::Theme(theme)));
    Html::from_iter([
        section("Next game", Html::from_iter(next_game)),
        section("Who gets hints", widgets::choices("Who gets hints", helped)),
        section("Moving", Html::from_iter(input)),
        section("Theme", widgets::choices("Theme", themes)),
    ])
}
