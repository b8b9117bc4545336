use crate::rules::Player;
use yew::prelude::*;

/// The strokes of a mark in a 100 by 100 box. Each can be animated as if drawn by a pen.
pub fn mark_strokes(player: Player) -> Html {
    match player {
        Player::X => html! {
            <>
                <path d="M25 25 75 75" pathLength="1" />
                <path d="M75 25 25 75" pathLength="1" />
            </>
        },
        Player::O => html! {
            <path d="M50 22a28 28 0 0 0 0 56 28 28 0 0 0 0-56" pathLength="1" />
        },
    }
}

#[derive(Properties, PartialEq)]
pub struct PlayerMarkProps {
    pub player: Player,
}

#[function_component]
pub fn PlayerMark(props: &PlayerMarkProps) -> Html {
    html! {
        <svg class={classes!("mark", props.player.name())} viewBox="0 0 100 100" aria-hidden="true">
            { mark_strokes(props.player) }
        </svg>
    }
}
