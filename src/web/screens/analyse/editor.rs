//! The board on which a position is set up.

use crate::app::common::{Sheet, words};
use crate::app::screens::analyse::{Action, Brush, Edit, EditorView};
use crate::rules::{Board, Outcome, Player, Setup, Square, Variant};
use crate::text::t;
use crate::web::components::{Button, Segmented, Select, Symbol};
use crate::web::context::use_dispatch;
use crate::web::layout::{BoardLayout, SheetButton};
use yew::prelude::*;

pub fn variant_options() -> Vec<(Variant, String)> {
    let variants = Variant::ALL.iter();
    variants.map(|&it| (it, words::title(it))).collect()
}

#[derive(Properties, PartialEq)]
pub struct EditorScreenProps {
    pub view: EditorView,
}

#[function_component]
pub fn EditorScreen(props: &EditorScreenProps) -> Html {
    let dispatch = use_dispatch();
    let onedit = dispatch.map(Action::Edit);
    let view = &props.view;
    let variant = view.setup.variant;
    let is_possible = view.position.is_some();
    let is_open = view.position.is_some_and(|it| it.outcome().is_none());
    let marks_grids = matches!(view.brush, Brush::Grid(_));

    let top = html! {
        <>
            <Select<Variant>
                label={t!("editor-variant")}
                options={variant_options()}
                value={variant}
                onchange={onedit.reform(Edit::Variant)}
            />
            if variant.big_rules().is_some() {
                <Segmented<bool>
                    label={t!("editor-target")}
                    options={vec![(false, t!("editor-cells")), (true, t!("editor-grids"))]}
                    value={marks_grids}
                    onchange={onedit.reform(move |marks_grids| Edit::Brush(brushes(variant, marks_grids)[0].0))}
                />
            }
            <Button class="quiet" label={t!("editor-close")} icon={Symbol::Close} onclick={dispatch.on(Action::CloseEditor)} />
        </>
    };
    let strip = html! {
        <div class="row">
            <Segmented<Brush>
                label={t!("editor-brush")}
                options={brushes(variant, marks_grids)}
                value={view.brush}
                onchange={onedit.reform(Edit::Brush)}
            />
            <Button label={t!("analyse-undo")} enabled={view.can_undo} onclick={onedit.reform(|()| Edit::Undo)} />
            <Button label={t!("editor-clear")} onclick={onedit.reform(|()| Edit::Clear)} />
        </div>
    };
    let extra = html! { <NextMove setup={view.setup} {onedit} /> };
    html! {
        <BoardLayout class="editor" panel={view.panel.clone()} {top} {strip} {extra}>
            <SheetButton sheet={Sheet::Share} label={t!("analyse-share")} enabled={is_possible} />
            <Button label={t!("analyse-play-on")} enabled={is_open} onclick={dispatch.on(Action::PlayOn)} />
            <Button class="primary" label={t!("editor-analyse")} enabled={is_possible} onclick={dispatch.on(Action::AnalyseSetup)} />
        </BoardLayout>
    }
}

fn brushes(variant: Variant, marks_grids: bool) -> Vec<(Brush, String)> {
    let mut brushes = Vec::new();
    if marks_grids {
        brushes.extend(Player::ALL.map(|it| (Brush::Grid(Outcome::Win(it)), it.to_string())));
        if !variant.awards_full_grids() {
            brushes.push((Brush::Grid(Outcome::Draw), t!("editor-drawn")));
        }
    } else {
        brushes.extend(Player::ALL.map(|it| (Brush::Cell(Some(it)), it.to_string())));
        brushes.push((Brush::Cell(None), t!("editor-erase")));
    }
    brushes
}

#[derive(Properties, PartialEq)]
struct NextMoveProps {
    setup: Setup,
    onedit: Callback<Edit>,
}

/// Whose turn it is and, where a move sends, in which grid.
#[function_component]
fn NextMove(props: &NextMoveProps) -> Html {
    let turns = Player::ALL.map(|player| (player, t!("editor-to-move", player)));
    let mut grids = vec![(None, t!("editor-anywhere"))];
    grids.extend(Square::ALL.map(|grid| (Some(grid), t!("editor-in-grid", grid))));
    html! {
        <div class="row">
            <Segmented<Player>
                label={t!("editor-turn")}
                options={turns.to_vec()}
                value={props.setup.turn}
                onchange={props.onedit.reform(Edit::Turn)}
            />
            if props.setup.variant.sends() {
                <Select<Option<Square>>
                    label={t!("editor-grid")}
                    options={grids}
                    value={props.setup.sent_to}
                    onchange={props.onedit.reform(Edit::SendTo)}
                />
            }
        </div>
    }
}
