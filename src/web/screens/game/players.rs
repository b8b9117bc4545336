use super::clock::Timer;
use crate::app::common::Sheet;
use crate::app::screens::game::Side;
use crate::app::store::{Opponent, Score};
use crate::text::t;
use crate::web::components::{Icon, PlayerMark, Symbol};
use crate::web::layout::SheetButton;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct PlayersProps {
    pub sides: [Side; 2],
    pub score: Option<Score>,
    pub opponent: Opponent,
    pub is_live: bool,
}

/// The row above the board: who is playing, their score, and the button that changes them.
#[function_component]
pub fn Players(props: &PlayersProps) -> Html {
    let [x, o] = &props.sides;
    let arrow = html! { <Icon symbol={Symbol::Down} /> };
    let button = match props.opponent {
        Opponent::Person | Opponent::Friends => html! {
            <SheetButton sheet={Sheet::Players} label={t!("play-computer-or-friend")} />
        },
        Opponent::Computer { .. } | Opponent::Computers { .. } => html! {
            <SheetButton sheet={Sheet::Players} label={t!("play-computer")}>{ arrow }</SheetButton>
        },
        Opponent::Friend { .. } if props.is_live => html! {
            <SheetButton sheet={Sheet::Friend} label={t!("play-live")}>{ arrow }</SheetButton>
        },
        Opponent::Friend { .. } => html! {
            <SheetButton sheet={Sheet::Friend} label={t!("play-by-link")}>{ arrow }</SheetButton>
        },
    };
    html! {
        <div class="players">
            <div class="sides">{ side(x) }{ score(props.score) }{ side(o) }</div>
            { button }
        </div>
    }
}

fn side(side: &Side) -> Html {
    html! {
        <div class={classes!("side", side.is_you.then_some("you"), side.is_to_move.then_some("to-move"))}>
            <PlayerMark player={side.player} />
            <span class="unseen">{ format!("{} ", side.player) }</span>
            <span class="name">
                if let Some(clock) = side.clock {
                    <Timer player={side.player} {clock} />
                    <small>{ &side.name }</small>
                } else {
                    <span>{ &side.name }</span>
                    if let Some(rating) = &side.rating {
                        <small class="rating" aria-hidden="true">{ rating }</small>
                    }
                }
            </span>
            if let Some(rating) = &side.rating {
                <span class="unseen">{ t!("play-rated", rating = rating.as_str()) }</span>
            }
        </div>
    }
}

fn score(score: Option<Score>) -> Html {
    let Some(Score { x, o, draws }) = score else {
        return html! { <div class="score" /> };
    };
    html! {
        <div class="score" role="img" aria-label={t!("play-score", x = x, o = o, draws = draws)}>
            <b>{ format!("{x} – {o}") }</b>
            if draws > 0 {
                <small>{ t!("play-draws", draws = draws) }</small>
            }
        </div>
    }
}
