use crate::app::common::Tone;
use crate::rules::Player;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct StatusProps {
    pub headline: AttrValue,
    pub player: Option<Player>,
    pub is_busy: bool,
    pub cheers: bool,
    pub message: AttrValue,
    pub tone: Tone,
}

/// The words under the board.
#[function_component]
pub fn Status(props: &StatusProps) -> Html {
    // A refusal is a new element each time, so that the same words are spoken again.
    let (tone, key) = match props.tone {
        Tone::Quiet => (None, 0),
        Tone::Answer => (Some("answer"), 0),
        Tone::Refusal(number) => (Some("refusal"), number),
    };
    let class = classes!(
        props.player.map(Player::name),
        props.is_busy.then_some("busy"),
        props.cheers.then_some("cheers"),
    );
    // The move comes first here so that it is spoken first; the styles put it second.
    html! {
        <div class="words">
            <p class="message" aria-live="polite" aria-atomic="true">
                <span {key} class={tone}>{ &props.message }</span>
            </p>
            <p {class} role="status">{ &props.headline }</p>
        </div>
    }
}
