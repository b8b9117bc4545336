//! The analysis board and its buttons.

use super::{editor, moves, review};
use crate::app::{
    self,
    analyse::{Action, AnalyseView, Controls},
    common::{Command, Sheet, Step},
};
use crate::web::{
    parts::{Button, Html, element, text},
    settings::help,
    table::{Table, hints_switch, step_button, why_controls},
    ui::Ui,
};

pub fn view(ui: &Ui) -> Html {
    if let Some(view) = ui.app.analyse.editor_view() {
        return editor::view(ui, &view);
    }
    let view = ui.app.analyse.view(&ui.app.context);
    let legend = view.hints_on.then(|| help::legend(view.variant));
    let table = Table {
        class: if view.review.is_some() {
            "analyse reviewed"
        } else {
            "analyse"
        },
        top: vec![top(ui, &view), hints_switch(ui, view.hints_on)],
        strip: moves::strip(ui, &view),
        scene: &view.scene,
        extra: view
            .review
            .as_ref()
            .map(|it| review::view(ui, it))
            .unwrap_or_default(),
        controls: controls(ui, &view),
        aside: legend.unwrap_or_default(),
    };
    table.view(ui)
}

fn top(ui: &Ui, view: &AnalyseView) -> Html {
    if let Some(title) = view.review.as_ref().and_then(|it| it.title.as_ref()) {
        return text("h2", "title", title);
    }
    let opening = |label, sheet| Button::new(label, ui.on(app::Action::Sheet(Some(sheet)))).view();
    let buttons = vec![
        Button::new("Review", ui.on(Action::Review))
            .enabled(view.can_review)
            .view(),
        opening("Open", Sheet::Open),
        Button::new("Edit", ui.on(Action::OpenEditor)).view(),
        opening("Share", Sheet::Share),
    ];
    element("div", "row", buttons)
}

fn controls(ui: &Ui, view: &AnalyseView) -> Vec<Html> {
    let play_on = Button::new("Play on", ui.on(Action::PlayOn));
    match view.controls {
        Controls::Why(step) => why_controls(
            ui,
            &[Step::First, Step::Back, Step::Forward, Step::Last],
            step,
        ),
        Controls::Stepping {
            can_go_back,
            can_go_on,
            is_open,
        } => vec![
            step_button(ui, Step::First, can_go_back),
            step_button(ui, Step::Back, can_go_back),
            step_button(ui, Step::Forward, can_go_on),
            step_button(ui, Step::Last, can_go_on),
            Button::new("Why?", ui.on(Command::Why(None)))
                .enabled(is_open)
                .view(),
            play_on.enabled(is_open).view(),
        ],
        Controls::Guide {
            is_at_mistake,
            has_tried,
            better,
        } => {
            let done = Button::new("Done", ui.on(Command::Leave));
            if !is_at_mistake {
                return vec![done.view()];
            }
            let next = Button::new("Next", ui.on(Action::NextMistake));
            let (retry, next) = match has_tried {
                true => (play_on, next.class("primary")),
                false => (
                    Button::new("Try again", ui.on(Action::TryAgain)).class("primary"),
                    next,
                ),
            };
            let better = match better {
                Some(_) => Button::new("Why?", ui.on(Command::Why(better))),
                None => Button::new("Show better", ui.on(Action::ShowBetter)),
            };
            vec![done.view(), better.view(), retry.view(), next.view()]
        }
    }
}
