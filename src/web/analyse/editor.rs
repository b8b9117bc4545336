//! The board on which a position is set up.

use super::exchange::variant_menu;
use crate::app::{
    self,
    analyse::{Action, Edit, EditorView},
    common::Sheet,
};
use crate::coach::places;
use crate::rules::{Board, Player, Square, Variant};
use crate::web::{
    browser::dom,
    parts::{Button, Html, choices, element, icons, menu},
    table::Table,
    ui::Ui,
};

pub fn view(ui: &Ui, view: &EditorView) -> Html {
    let edit = |edit| ui.on(Action::Edit(edit));
    let brush = |label, brush| (label, view.brush == brush, edit(Edit::Brush(brush)));
    let brushes = [
        brush("X", Some(Player::X)),
        brush("O", Some(Player::O)),
        brush("Erase", None),
    ];
    let tools = vec![
        choices("Mark to place", &brushes),
        Button::new("Undo", edit(Edit::Undo))
            .enabled(view.can_undo)
            .view(),
        Button::new("Clear", edit(Edit::Clear)).view(),
    ];
    let choose_variant = ui.on_some(Box::new(|_| {
        let variant = Variant::ALL.get(dom::chosen("editor-variant")?)?;
        Some(Action::Edit(Edit::Variant(*variant)).into())
    }));
    let close = Button::new("Close the editor", ui.on(Action::CloseEditor));
    let (is_possible, is_open) = (
        view.position.is_some(),
        view.position.is_some_and(|it| it.outcome().is_none()),
    );
    let share = Button::new("Share", ui.on(app::Action::Sheet(Some(Sheet::Share))));
    let table = Table {
        class: "editor",
        top: vec![
            variant_menu(
                "editor-variant",
                "Variant",
                view.setup.variant,
                choose_variant,
            ),
            close.icon(icons::CLOSE).class("quiet").view(),
        ],
        strip: element("div", "row", tools),
        scene: &view.scene,
        extra: next_move(ui, view),
        controls: vec![
            share.enabled(is_possible).view(),
            Button::new("Play on", ui.on(Action::PlayOn))
                .enabled(is_open)
                .view(),
            Button::new("Analyse", ui.on(Action::AnalyseSetup))
                .class("primary")
                .enabled(is_possible)
                .view(),
        ],
        aside: Html::default(),
    };
    table.view(ui)
}

/// Whose turn it is and, where a move sends, in which grid.
fn next_move(ui: &Ui, view: &EditorView) -> Html {
    let turn = |label, side| {
        (
            label,
            view.setup.turn == side,
            ui.on(Action::Edit(Edit::Turn(side))),
        )
    };
    let mut parts = vec![choices(
        "Side to move",
        &[turn("X to move", Player::X), turn("O to move", Player::O)],
    )];
    if !matches!(view.setup.variant, Variant::Classic | Variant::Nested) {
        let names = Square::ALL.map(|grid| format!("in {}", places::square(grid)));
        let mut options = vec!["anywhere"];
        options.extend(names.iter().map(String::as_str));
        let send = ui.on_some(Box::new(|_| {
            let grid = Square::from_index(dom::chosen("editor-grid")?.wrapping_sub(1));
            Some(Action::Edit(Edit::SendTo(grid)).into())
        }));
        let chosen = view.setup.sent_to.map_or(0, |grid| grid.index() + 1);
        parts.push(menu(
            "editor-grid",
            "Grid to play in",
            &options,
            chosen,
            send,
        ));
    }
    element("div", "row", parts)
}

/// A menu that has been used no longer follows its options' `selected`, as Undo needs it to.
pub fn keep_menus_true() {
    for id in ["editor-variant", "editor-grid"] {
        if let Some(option) = dom::find(&format!("#{id} [selected]:not(:checked)")) {
            js_sys::Reflect::set(&option, &"selected".into(), &true.into()).ok();
        }
    }
}
