//! The controls that more than one screen has.

use crate::app::common::{Command, Step, WhyStep};
use crate::text::t;
use crate::web::components::{Button, Switch, Symbol};
use crate::web::context::use_dispatch;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct HintsSwitchProps {
    pub checked: bool,
    #[prop_or_default]
    pub disabled: bool,
}

#[function_component]
pub fn HintsSwitch(props: &HintsSwitchProps) -> Html {
    let onchange = use_dispatch().on(Command::ToggleHints);
    html! { <Switch label={t!("hints-switch")} checked={props.checked} disabled={props.disabled} {onchange} /> }
}

#[derive(Properties, PartialEq)]
struct StepButtonProps {
    pub step: Step,
    pub enabled: bool,
}

#[function_component]
fn StepButton(props: &StepButtonProps) -> Html {
    let onclick = use_dispatch().on(Command::Step(props.step));
    let (label, icon) = match props.step {
        Step::First => (t!("step-first"), Symbol::First),
        Step::Back => (t!("step-back"), Symbol::Back),
        Step::Forward => (t!("step-forward"), Symbol::Forward),
        Step::Last => (t!("step-last"), Symbol::Last),
    };
    html! { <Button class="step-button" {label} {icon} enabled={props.enabled} {onclick} /> }
}

#[derive(Properties, PartialEq)]
pub struct StepButtonsProps {
    pub can_go_back: bool,
    pub can_go_on: bool,
}

#[function_component]
pub fn StepButtons(props: &StepButtonsProps) -> Html {
    html! {
        <>
            <StepButton step={Step::First} enabled={props.can_go_back} />
            <StepButton step={Step::Back} enabled={props.can_go_back} />
            <StepButton step={Step::Forward} enabled={props.can_go_on} />
            <StepButton step={Step::Last} enabled={props.can_go_on} />
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct WhyControlsProps {
    pub steps: &'static [Step],
    pub shown: WhyStep,
}

/// The buttons for stepping through the line behind a hint. Done stands where Why? stood.
#[function_component]
pub fn WhyControls(props: &WhyControlsProps) -> Html {
    let onclick = use_dispatch().on(Command::Leave);
    let WhyStep { at, of } = props.shown;
    html! {
        <>
            for &step in props.steps {
                <StepButton {step} enabled={of > 0 && step.apply(at, 1, of) != at} />
            }
            <Button class="primary" label={t!("why-done")} {onclick} />
            <span class="counter">
                if of > 0 {
                    { t!("why-counter", step = at, steps = of) }
                }
            </span>
        </>
    }
}
