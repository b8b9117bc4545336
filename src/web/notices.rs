//! Lasting troubles above the place, and the word on the latest press below it.

use super::{
    parts::{Button, Html, element, icons, numbered, tag, text},
    ui::Ui,
};
use crate::app::{Action, Notice, games};

fn dismiss(ui: &Ui, action: Action) -> Html {
    let button = Button::new("Dismiss", ui.on(action));
    button.icon(icons::CLOSE).class("quiet").view()
}

fn notice(ui: &Ui, notice: &Notice) -> Html {
    let remedy = match notice {
        Notice::NotSaved => Some(("Save a backup file", games::Action::SaveBackup.into())),
        Notice::EngineKeepsFailing => Some(("Try again", Action::RestartEngine)),
        _ => None,
    };
    let remedy =
        remedy.map(|(label, action)| Button::new(label, ui.on(action)).class("plain").view());
    let said = tag("span", "").set("role", "alert").text(&notice.text());
    let parts = vec![
        element("p", "", vec![said, remedy.unwrap_or_default()]),
        dismiss(ui, Action::Dismiss(notice.clone())),
    ];
    element("div", "notice", parts)
}

pub fn lasting(ui: &Ui) -> Html {
    let all = ui.app.notices().iter().map(|it| notice(ui, it));
    element("div", "notices", numbered(all.collect()))
}

/// The region is always there, or a screen reader would miss what comes into it.
pub fn toast(ui: &Ui, is_its_place: bool) -> Html {
    let toast = (ui.app.context.toast.iter().filter(|_| is_its_place)).map(|toast| {
        let undo = (toast.undo.as_ref()).map(|(label, request)| {
            Button::new(label, ui.on(request.clone()))
                .class("plain")
                .view()
        });
        let parts = vec![
            text("p", "", &toast.text),
            undo.unwrap_or_default(),
            dismiss(ui, Action::Tell(None)),
        ];
        element("div", "toast", parts)
    });
    (tag("div", "toasts").set("aria-live", "polite")).with(toast.collect())
}
