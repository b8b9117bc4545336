use super::sheet::SheetButton;
use crate::app::Action;
use crate::app::common::{Command, EngineHealth, EvalBar, Sheet, Thinking};
use crate::coach::Standing;
use crate::protocol::Chances;
use crate::rules::Player;
use crate::text::t;
use crate::web::components::{Button, ChancesBar, Symbol};
use crate::web::context::use_dispatch;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct EvalBarProps {
    pub bar: EvalBar,
    pub engine: EngineHealth,
}

/// Who stands better, and how the engine is getting on.
#[function_component]
pub fn EvalBarDisplay(props: &EvalBarProps) -> Html {
    let dispatch = use_dispatch();
    let bar = &props.bar;
    let progress = match (props.engine, bar.thinking) {
        (EngineHealth::KeepsFailing, _) => html! {
            <Button class="plain" label={t!("engine-restart")} onclick={dispatch.on(Action::RestartEngine)} />
        },
        (_, None) | (EngineHealth::Slow, _) => Html::default(),
        (_, Some(Thinking::Running)) => {
            html! { <span class="busy">{ t!("engine-running") }</span> }
        }
        (_, Some(Thinking::AllExact)) => html! { <span>{ t!("engine-all-exact") }</span> },
        (_, Some(Thinking::FromBook)) => html! { <span>{ t!("engine-from-book") }</span> },
        (_, Some(Thinking::Resting)) => html! {
            <Button class="plain" label={t!("engine-think-longer")} onclick={dispatch.on(Command::ThinkLonger)} />
        },
    };
    html! {
        <div class="gauge">
            if let Some(chances) = bar.chances.or(bar.standing.map(shares)) {
                <ChancesBar {chances} player={Player::X} is_labelled={bar.chances.is_some()} />
            }
            <span class="standing">{ &bar.text }</span>
            { progress }
            if bar.thinking.is_some() {
                <SheetButton sheet={Sheet::Legend} label={t!("legend-open")} icon={Symbol::Question} />
            }
        </div>
    }
}

/// The chances that an expected score stands for, where no more is known.
fn shares(standing: Standing) -> Chances {
    let draw = if standing.proven && standing.x_permille == 500 {
        1000
    } else {
        0
    };
    let win = standing.x_permille - draw / 2;
    Chances {
        win,
        draw,
        loss: 1000 - win - draw,
    }
}
