//! The list of lessons, and the frame that it shares with progress.

use super::{lesson, progress};
use crate::app::learn::{Action, Entry, LearnView};
use crate::web::{
    board::thumbnail,
    parts::{Button, Html, On, choices, element, fragment, icon, icons, tag, text},
    ui::Ui,
};

pub fn view(ui: &Ui) -> Html {
    let view = ui.app.learn.view(&ui.app.context);
    let body = match &view {
        LearnView::Lesson(lesson) => return lesson::view(ui, lesson),
        LearnView::Progress(progress) => progress::view(ui, progress),
        LearnView::Lessons { entries, is_astray } => list(ui, entries, *is_astray),
        LearnView::Loading => vec![text("p", "note vacancy", "Loading the lessons…")],
        LearnView::Failed => vec![
            (tag("p", "fault").set("role", "alert")).text("The lessons could not be loaded."),
            Button::new("Try again", ui.on(Action::Retry)).view(),
        ],
    };
    let is_progress = matches!(view, LearnView::Progress(_));
    let halves = [
        ("Lessons", !is_progress, ui.go("#learn")),
        ("Progress", is_progress, ui.go("#progress")),
    ];
    let parts = vec![
        text("h2", "unseen", "Learn"),
        choices("Learn", &halves),
        fragment(body),
    ];
    let list = element("div", "list learning", parts);
    (tag("div", "scroller").set("tabindex", "-1")).with(vec![list])
}

fn list(ui: &Ui, entries: &[Entry], is_astray: bool) -> Vec<Html> {
    let mut rows = Vec::new();
    if is_astray {
        rows.push(text("p", "fault", "That link names no lesson."));
    }
    let first_to_do = entries.iter().position(|it| !it.is_done);
    for (place, Entry { lesson, is_done }) in entries.iter().enumerate() {
        if !lesson.heading.is_empty() {
            rows.push(text("h3", "", &lesson.heading));
        }
        let state = match is_done {
            true => vec![icon(icons::TICK), text("span", "unseen", " Done")],
            false if first_to_do == Some(place) => vec![text("span", "button primary", "Start")],
            false => Vec::new(),
        };
        let picture = lesson.picture().map(thumbnail);
        let open = ui.go(&["#learn=", lesson.name()].concat());
        rows.push(
            tag("button", "game lesson")
                .on(On::onclick, open)
                .with(vec![
                    picture.unwrap_or_default(),
                    text("b", "", &lesson.title),
                    text("small", "", &lesson.gist),
                    element("span", "state", state),
                ]),
        );
    }
    vec![element("div", "lessons", rows)]
}
