//! The settings that are not on the first screen.

use super::help::section;
use crate::app::{Action, Score, Settings, Theme};
use crate::rules::Player;
use crate::web::{
    page::Ui,
    widgets::{self, Button, Choice},
};
use yew::prelude::*;

pub fn view(ui: &Ui) -> Html {
    let now = ui.app.settings();
    let set = |settings| ui.on(Action::Configure(settings));
    let switch = |label, flag: fn(&mut Settings) -> &mut bool| {
        let mut flipped = now;
        let checked = *flag(&mut flipped);
        *flag(&mut flipped) = !checked;
        widgets::switch(label, checked, set(flipped))
    };
    let choice = |label, settings| Choice {
        label,
        chosen: settings == now,
        choose: set(settings),
    };

    let next_game = [
        switch("The winner plays first", |it| {
            &mut it.next_game.winner_starts
        }),
        switch("After a draw, the other player starts", |it| {
            &mut it.next_game.swap_after_draw
        }),
        Button::new("Reset the score", ui.on(Action::ResetScore))
            .enabled(ui.app.score() != Score::default())
            .view(),
    ];
    let helped = [
        ("Both", None),
        ("X only", Some(Player::X)),
        ("O only", Some(Player::O)),
    ]
    .map(|(label, hints_for)| choice(label, Settings { hints_for, ..now }));
    let input = [
        switch("Tap twice to confirm a move", |it| &mut it.confirm),
        switch("Single-key shortcuts", |it| &mut it.shortcuts),
    ];
    let themes = [
        ("System", Theme::System),
        ("Light", Theme::Light),
        ("Dark", Theme::Dark),
    ]
    .map(|(label, theme)| choice(label, Settings { theme, ..now }));
    Html::from_iter([
        section("Next game", Html::from_iter(next_game)),
        section("Who gets hints", widgets::choices("Who gets hints", helped)),
        section("Moving", Html::from_iter(input)),
        section("Theme", widgets::choices("Theme", themes)),
    ])
}
