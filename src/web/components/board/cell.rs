use super::shapes::is_beside_the_win;
use crate::app::common::{BoardView, CellView, Emphasis, Mark};
use crate::rules::Cell;
use crate::web::components::{hint_badge::HintBadge, mark::PlayerMark};
use web_sys::Element;
use yew::prelude::*;

/// The cell whose button `event` happened on.
pub fn cell_of(event: &Event) -> Option<Cell> {
    let button: Element = event.target_dyn_into()?;
    button.get_attribute("data-cell")?.parse().ok()
}

/// The styles that the board as a whole gives to one cell.
pub fn highlights(board: &BoardView, cell: Cell) -> Classes {
    let is_faded = board.position.as_big().is_none()
        && board.faults.is_none()
        && is_beside_the_win(board.position, cell.square());
    classes!(
        (board.last == Some(cell)).then_some("last"),
        (board.better == Some(cell)).then_some("better"),
        (board.refused == Some(cell)).then_some("refused"),
        board.is_faulty(cell).then_some("faulty"),
        board.drawing.cells.contains(&cell).then_some("pointed-out"),
        is_faded.then_some("faded"),
    )
}

#[derive(Properties, PartialEq)]
pub struct CellButtonProps {
    pub view: CellView,
    pub class: Classes,
    pub is_tab_stop: bool,
    pub node_ref: NodeRef,
}

/// Its events bubble to the grid, so its props are data alone, and it is drawn again only when
/// it has changed.
#[function_component]
pub fn CellButton(props: &CellButtonProps) -> Html {
    let view = &props.view;
    let (player, state, step) = match view.mark {
        None => (None, None, None),
        Some(Mark::Played(player)) => (Some(player), None, None),
        Some(Mark::Preview(player)) => (Some(player), Some("preview"), None),
        Some(Mark::Ghost(player, step)) => (Some(player), Some("ghost"), step),
    };
    let played = player.filter(|_| state.is_none());
    let emphasis = view.hint.as_ref().and_then(|hint| match hint.emphasis {
        Emphasis::Receding => Some("receding"),
        Emphasis::Plain => None,
        Emphasis::Fair => Some("tint-1"),
        Emphasis::Close => Some("tint-2"),
        Emphasis::Best => Some("tint-3"),
    });
    html! {
        <div role="gridcell">
            <button
                ref={&props.node_ref}
                type="button"
                class={classes!("cell", view.legal.then_some("legal"), state, emphasis, props.class.clone())}
                data-cell={view.cell.to_string()}
                data-mark={played.map(|player| player.name())}
                aria-label={view.name.clone()}
                tabindex={if props.is_tab_stop { "0" } else { "-1" }}
            >
                if let Some(player) = player {
                    <PlayerMark {player} />
                }
                if let Some(hint) = &view.hint {
                    <HintBadge
                        verdict={hint.verdict}
                        text={hint.text.clone()}
                        class={classes!(hint.is_best.then_some("best"), hint.is_trap.then_some("trap"))}
                    />
                }
                if let Some((step, player)) = step.zip(player) {
                    <span class={classes!("step", player.name())}>{ step }</span>
                }
            </button>
        </div>
    }
}
