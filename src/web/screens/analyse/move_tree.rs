use crate::app::screens::analyse::{Action, MoveEntry};
use crate::rules::{Cell, Variant};
use crate::text::t;
use crate::web::components::MoveButton;
use crate::web::context::use_dispatch;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct MoveTreeProps {
    pub variant: Variant,
    pub opening_comment: Option<String>,
    pub moves: Vec<MoveEntry>,
    /// The moves up to the one to mark.
    pub marked: Vec<Cell>,
}

/// The moves, with each variation after the move that it replaces.
#[function_component]
pub fn MoveTree(props: &MoveTreeProps) -> Html {
    let dispatch = use_dispatch();
    let onshow = use_callback(dispatch, |path, dispatch| {
        dispatch.send(Action::Show(path));
    });
    let list = use_node_ref();
    use_effect_with(props.marked.clone(), {
        let list = list.clone();
        move |_| list.cast().iter().for_each(centre_marked_move)
    });

    if props.moves.is_empty() && props.opening_comment.is_none() {
        return html! { <p class="note">{ t!("analyse-no-moves", variant = props.variant) }</p> };
    }
    html! {
        <div ref={list} class="moves">
            if let Some(comment) = &props.opening_comment {
                <button
                    type="button"
                    class="comment"
                    aria-current={props.marked.is_empty().then_some("step")}
                    onclick={onshow.reform(|_| Vec::new())}
                >
                    { comment }
                </button>
            }
            { line(&props.moves, &props.marked, &onshow) }
        </div>
    }
}

fn line(entries: &[MoveEntry], marked: &[Cell], onshow: &Callback<Vec<Cell>>) -> Html {
    let entry = |entry: &MoveEntry| match entry {
        MoveEntry::Move(view) => {
            let path = view.path.clone();
            html! {
                <key={entry.key()}>
                    <MoveButton
                        number={view.path.len()}
                        cell={view.cell}
                        player={view.player}
                        mistake={view.mistake}
                        mark={view.mark}
                        current={view.path == marked}
                        onclick={onshow.reform(move |()| path.clone())}
                    />
                    if let Some(comment) = &view.comment {
                        <span class="comment">{ comment }</span>
                    }
                </>
            }
        }
        MoveEntry::Variation(entries) => html! {
            <div key={entry.key()} class="variation" role="group" aria-label={t!("analyse-variation")}>
                { line(entries, marked, onshow) }
            </div>
        },
    };
    entries.iter().map(entry).collect()
}

/// Scrolls the list alone: `scroll_into_view` would move the page too.
fn centre_marked_move(list: &HtmlElement) {
    let marked = list.query_selector(".move[aria-current]").ok().flatten();
    let (left, top) = match marked.and_then(|it| it.dyn_into::<HtmlElement>().ok()) {
        Some(marked) => (
            marked.offset_left() - (list.client_width() - marked.offset_width()) / 2,
            marked.offset_top() - list.client_height() / 2,
        ),
        None => (0, 0),
    };
    list.scroll_to_with_x_and_y(left.into(), top.into());
}
