use crate::coach::Judgement;
use crate::game::Mark;
use crate::rules::{Cell, Player};
use crate::text::t;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct MoveButtonProps {
    pub number: usize,
    pub cell: Cell,
    pub player: Player,
    pub onclick: Callback<()>,
    #[prop_or_default]
    pub mistake: Option<Judgement>,
    #[prop_or_default]
    pub mark: Option<Mark>,
    /// The board shows the position after this move.
    #[prop_or_default]
    pub current: bool,
    #[prop_or_default]
    pub node_ref: NodeRef,
}

/// One move in a list.
#[function_component]
pub fn MoveButton(props: &MoveButtonProps) -> Html {
    let judged = props.mistake.map(|mistake| match mistake {
        Judgement::Error => "??",
        _ => "?",
    });
    let sign = props.mark.map(Mark::symbol).or(judged).unwrap_or_default();
    let written = format!("{}{sign}", props.cell);
    let mistake = props.mistake.map(Judgement::name);
    let spoken = t!(
        "move-button",
        number = props.number,
        player = props.player,
        written = written.as_str(),
        mistake = mistake.unwrap_or("none"),
    );
    html! {
        <button
            ref={&props.node_ref}
            type="button"
            class={classes!("move", props.player.name(), mistake)}
            aria-current={props.current.then_some("step")}
            onclick={props.onclick.reform(|_| ())}
        >
            <span class="unseen">{ spoken }</span>
            <small aria-hidden="true">{ props.number }</small>
            <span aria-hidden="true">{ written }</span>
        </button>
    }
}
