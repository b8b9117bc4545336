use crate::app::common::{Command, Step};
use crate::app::screens::analyse::{Action, Controls};
use crate::text::t;
use crate::web::components::Button;
use crate::web::context::use_dispatch;
use crate::web::layout::{StepButtons, WhyControls};
use yew::prelude::*;

const STEPS: &[Step] = &[Step::First, Step::Back, Step::Forward, Step::Last];

#[derive(Properties, PartialEq)]
pub struct AnalyseControlsProps {
    pub controls: Controls,
}

/// The buttons under the board.
#[function_component]
pub fn AnalyseControls(props: &AnalyseControlsProps) -> Html {
    let dispatch = use_dispatch();
    let play_on = |enabled: bool| {
        html! {
            <Button label={t!("analyse-play-on")} {enabled} onclick={dispatch.on(Action::PlayOn)} />
        }
    };
    let done = html! { <Button label={t!("review-done")} onclick={dispatch.on(Command::Leave)} /> };

    match props.controls {
        Controls::Why(shown) => html! { <WhyControls steps={STEPS} {shown} /> },
        Controls::Stepping {
            can_go_back,
            can_go_on,
            is_open,
        } => html! {
            <>
                <StepButtons {can_go_back} {can_go_on} />
                <Button label={t!("analyse-why")} enabled={is_open} onclick={dispatch.on(Command::Why(None))} />
                { play_on(is_open) }
            </>
        },
        Controls::Guide => done,
        Controls::Mistake { has_tried, better } => {
            let (label, onclick) = match better {
                Some(_) => (t!("analyse-why"), dispatch.on(Command::Why(better))),
                None => (t!("review-show-better"), dispatch.on(Action::ShowBetter)),
            };
            html! {
                <>
                    { done }
                    <Button {label} {onclick} />
                    if has_tried {
                        { play_on(true) }
                    } else {
                        <Button class="primary" label={t!("review-try-again")} onclick={dispatch.on(Action::TryAgain)} />
                    }
                    <Button
                        class={classes!(has_tried.then_some("primary"))}
                        label={t!("review-next")}
                        onclick={dispatch.on(Action::NextMistake)}
                    />
                </>
            }
        }
    }
}
