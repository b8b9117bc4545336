use crate::protocol::Chances;
use crate::rules::Player;
use crate::text::t;
use yew::prelude::*;

/// A part narrower than this many per cent has no room for its number.
const NUMBERED_FROM: u8 = 7;
/// And a draw narrower than this has none for its word.
const NAMED_FROM: u8 = 26;

#[derive(Properties, PartialEq)]
pub struct ChancesBarProps {
    pub chances: Chances,
    /// Whose chances they are.
    pub player: Player,
    /// Writes each percentage on its part, and speaks them.
    #[prop_or(true)]
    pub is_labelled: bool,
}

/// X's chance of a win from the left, O's from the right, and that of a draw between them.
#[function_component]
pub fn ChancesBar(props: &ChancesBarProps) -> Html {
    let for_x = match props.player {
        Player::X => props.chances,
        Player::O => props.chances.reversed(),
    };
    let [x, draw, o] = for_x.percents();
    let is_proven = [x, draw, o].contains(&100);
    let is_labelled = props.is_labelled && !is_proven;
    let draw_label = if draw >= NAMED_FROM {
        t!("chances-draw", percent = draw)
    } else {
        draw.to_string()
    };
    let part = |class: &'static str, from: u8, width: u8, label: String| {
        let middle = f32::from(from) + f32::from(width) / 2.0;
        html! {
            <g {class}>
                <rect x={format!("{from}%")} width={format!("{width}%")} height="100%" />
                if is_labelled && width >= NUMBERED_FROM {
                    <text x={format!("{middle}%")} y="50%">{ label }</text>
                }
            </g>
        }
    };
    html! {
        <svg
            class={classes!("bar", is_proven.then_some("proven"))}
            role={is_labelled.then_some("img")}
            aria-label={is_labelled.then(|| t!("chances-spoken", x, draw, o))}
            aria-hidden={(!is_labelled).then_some("true")}
        >
            { part("x", 0, x, x.to_string()) }
            { part("drawn", x, draw, draw_label) }
            { part("o", x + draw, o, o.to_string()) }
        </svg>
    }
}
