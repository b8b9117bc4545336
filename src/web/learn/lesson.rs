//! A lesson's board and its buttons.

use crate::app::{
    common::{Command, Step},
    learn::{Action, LessonView},
};
use crate::web::{
    parts::{Button, Html, element, tag, text},
    table::Table,
    ui::Ui,
};

pub fn view(ui: &Ui, view: &LessonView) -> Html {
    let leave = Button::new("All lessons", ui.go("#learn"));
    let table = Table {
        class: "teaching",
        top: vec![text("h2", "title", &view.lesson.title), leave.view()],
        strip: steps(view),
        scene: &view.scene,
        extra: Html::default(),
        controls: controls(ui, view),
        aside: Html::default(),
    };
    table.view(ui)
}

fn steps(view: &LessonView) -> Html {
    let count = view.lesson.exercises.len();
    let mut parts = Vec::new();
    for step in 0..count {
        let class = match step < view.step + usize::from(view.is_solved) {
            true => "passed",
            false if step == view.step => "current",
            false => "",
        };
        parts.push(tag("i", class).empty());
    }
    let said = match view.practice {
        Some(_) => "Done".to_owned(),
        None => format!("{} of {count}", view.step + 1),
    };
    let said = text("span", "counter", &said);
    element("div", "steps", vec![element("div", "row", parts), said])
}

fn controls(ui: &Ui, view: &LessonView) -> Vec<Html> {
    let back = Button::new("Back", ui.on(Command::Step(Step::Back)));
    let (middle, last) = match &view.practice {
        None => (
            Button::new("Show me", ui.on(Action::Reveal)).enabled(!view.is_solved),
            Button::new("Next", ui.on(Command::Step(Step::Forward)))
                .class(if view.is_solved { "primary" } else { "" })
                .enabled(view.can_go_on),
        ),
        Some((label, request)) => (
            match view.next {
                Some(next) => Button::new("Next lesson", ui.go(&["#learn=", next.name()].concat())),
                None => Button::new("Progress", ui.go("#progress")),
            },
            Button::new(label, ui.on(request.clone())).class("primary"),
        ),
    };
    let back = back.enabled(view.step > 0 || view.is_solved);
    vec![back.view(), middle.view(), last.view()]
}
