//! The layout of every place that shows a board, and the words under the board.

use super::{
    board::board,
    parts::{Button, Html, classes, element, fragment, icons, path, picture, switch, tag, text},
    ui::Ui,
};
use crate::app::{
    Action,
    common::{Command, EngineHealth, Gauge, Scene, Step, Thinking, Tone, WhyStep},
};
use crate::coach::Standing;
use crate::rules::Player;
use std::rc::Rc;

/// On a phone these stand one above another, and on a desktop beside the board.
pub struct Table<'a> {
    /// For the styles.
    pub class: &'a str,
    pub top: Vec<Html>,
    /// The row above the board.
    pub strip: Html,
    pub scene: &'a Scene,
    /// Under the words. It takes room from the board.
    pub extra: Html,
    /// Keep the count the same, so that each button keeps its place and its focus.
    pub controls: Vec<Html>,
    /// Shown where there is room to spare.
    pub aside: Html,
}

impl Table<'_> {
    pub fn view(self, ui: &Ui) -> Html {
        let send = Rc::clone(ui.send);
        let report = Rc::new(move |command| send(Action::Command(command)));
        let parts = vec![
            element("div", "top", self.top),
            element("div", "strip", vec![self.strip]),
            element(
                "div",
                "stage",
                vec![board(self.scene.board.clone(), report)],
            ),
            words(self.scene),
            gauge(ui, &self.scene.gauge),
            element("div", "extra", vec![self.extra]),
            element("div", "controls", self.controls),
            element(
                "div",
                "aside",
                vec![text("h2", "unseen", "Notes"), self.aside],
            ),
        ];
        element("div", &format!("table {}", self.class), parts)
    }
}

pub fn hints_switch(ui: &Ui, is_on: bool) -> Html {
    switch("Hints", is_on, ui.on(Command::ToggleHints))
}

pub fn step_button(ui: &Ui, step: Step, is_enabled: bool) -> Html {
    let (label, icon) = match step {
        Step::First => ("First move", icons::FIRST),
        Step::Back => ("Step back", icons::BACK),
        Step::Forward => ("Step forward", icons::FORWARD),
        Step::Last => ("Last move", icons::LAST),
    };
    let button = Button::new(label, ui.on(Command::Step(step))).icon(icon);
    button.class("step-button").enabled(is_enabled).view()
}

/// The buttons for stepping through a why-line. Done stands where Why? stood.
pub fn why_controls(ui: &Ui, steps: &[Step], WhyStep { at, of }: WhyStep) -> Vec<Html> {
    let button = |&step: &Step| step_button(ui, step, of > 0 && step.apply(at, 1, of) != at);
    let mut controls: Vec<_> = steps.iter().map(button).collect();
    let count = format!("{at} of {of}");
    controls.extend([
        Button::new("Done", ui.on(Command::Leave))
            .class("primary")
            .view(),
        text("span", "counter", if of > 0 { &count } else { "" }),
    ]);
    controls
}

fn words(scene: &Scene) -> Html {
    let (class, key) = match scene.tone {
        Tone::Quiet => ("", 0),
        Tone::Answer => ("answer", 0),
        Tone::Refusal(number) => ("refusal", number),
    };
    let message = tag("span", class)
        .key(&key.to_string())
        .text(&scene.message);
    let live = tag("p", "message").set("aria-live", "polite");
    let player = scene.player.map_or("", Player::name);
    let class = classes(&[
        (player, true),
        ("busy", scene.is_busy),
        ("cheers", scene.board.cheers),
    ]);
    // The move comes first here so that it is spoken first; the styles put it second.
    let lines = vec![
        live.set("aria-atomic", "true").with(vec![message]),
        tag("p", &class).set("role", "status").text(&scene.headline),
    ];
    element("div", "words", lines)
}

fn gauge(ui: &Ui, gauge: &Gauge) -> Html {
    let button = |label, action: Action| Button::new(label, ui.on(action)).class("plain").view();
    let state = match (ui.app.context.engine, gauge.thinking) {
        (EngineHealth::KeepsFailing, _) => button("Restart the engine", Action::RestartEngine),
        (_, None) | (EngineHealth::Slow, _) => Html::default(),
        (_, Some(Thinking::Running)) => text("span", "busy", "Analysing"),
        (_, Some(Thinking::AllExact)) => text("span", "", "All hints exact"),
        (_, Some(Thinking::Resting)) => button("Think longer", Command::ThinkLonger.into()),
    };
    let parts = vec![
        gauge.standing.map(bar).unwrap_or_default(),
        text("span", "standing", &gauge.text),
        fragment(vec![state]),
    ];
    element("div", "gauge", parts)
}

/// X's share from the left and O's from the right. The words beside it say the same.
fn bar(standing: Standing) -> Html {
    let share = standing.x_permille;
    let parts = vec![
        path("o", &format!("M{share} 0H1000V1H{share}z")),
        path("x", &format!("M0 0H{share}V1H0z")),
        path("middle", "M500 0V1"),
    ];
    let class = if standing.proven { "bar proven" } else { "bar" };
    picture(class, "0 0 1000 1", parts)
}
