//! The row of buttons under the board.

use super::{
    page::Ui,
    widgets::{Button, icons, tag, text},
};
use crate::app::{
    Action, Step,
    view::{Controls, Thinking},
};
use yew::{prelude::*, virtual_dom::VList};

pub fn row(ui: &Ui) -> Html {
    let button = |label, action| Button::new(label, ui.on(action));
    let hinted = !matches!(ui.app.thinking(), Thinking::Off | Thinking::OnlyFor(_));
    let why = hinted.then(|| button("Why?", Action::Why(None)));
    let (key, parts) = match ui.app.controls() {
        Controls::Playing {
            can_undo,
            can_redo,
            paused,
            can_review,
        } => {
            let finished = ui.app.game().outcome().is_some();
            let extra = match paused {
                Some(true) => Some(button("Resume", Action::Pause(false))),
                Some(false) => Some(button("Pause", Action::Pause(true))),
                None if can_review => Some(button("Review", Action::Review)),
                None => why,
            };
            let undo = button("Undo", Action::Undo).icon(icons::UNDO);
            let redo = button("Redo", Action::Redo).icon(icons::REDO);
            let new_game = button("New game", Action::NewGame);
            let buttons = [
                Some(undo.enabled(can_undo)),
                Some(redo.enabled(can_redo)),
                extra,
                Some(new_game.class(if finished { "primary" } else { "" })),
            ];
            ("playing", views(buttons))
        }
        Controls::Exploring { can_play_on, retry } => {
            let play = match retry {
                Some(ply) => Some(button("Retry this move", Action::Retry(ply))),
                None => can_play_on.then(|| button("Play from here", Action::PlayOn)),
            };
            let back = button("Back to game", Action::ShowPlayed(usize::MAX));
            (
                "exploring",
                views([play, why, None, Some(back.class("primary"))]),
            )
        }
        Controls::Why { at, of } => {
            let counter = match of {
                0 => Html::default(),
                _ => text("span", "counter", &format!("{at} of {of}")),
            };
            let mut parts = stepper(ui, " in line", [at > 1, at < of], counter);
            parts.push(button("Done", Action::Leave).class("primary").view());
            ("why", parts)
        }
    };
    let attributes = [
        ("class", "controls"),
        ("role", "group"),
        ("aria-label", "Game controls"),
    ];
    // Keyed, so that a focused button never turns into a different one.
    let buttons = Html::from(VList::with_children(parts, Some(key.into())));
    tag("div", &attributes, Html::from_iter([buttons]))
}

fn views(buttons: [Option<Button>; 4]) -> Vec<Html> {
    (buttons.map(|button| button.map(Button::view).unwrap_or_default())).into()
}

/// First, back, `middle`, forward and last, with `noun` ending each name.
pub fn stepper(ui: &Ui, noun: &str, [back, forward]: [bool; 2], middle: Html) -> Vec<Html> {
    let button = |name: &str, step, icon, enabled| {
        Button::new(&format!("{name}{noun}"), ui.on(Action::Step(step)))
            .icon_only(icon)
            .enabled(enabled)
            .view()
    };
    vec![
        button("First", Step::First, icons::FIRST, back),
        button("Back", Step::Back, icons::BACK, back),
        middle,
        button("Forward", Step::Forward, icons::FORWARD, forward),
        button("Last", Step::Last, icons::LAST, forward),
    ]
}
