use crate::protocol::Verdict;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct HintBadgeProps {
    pub verdict: Verdict,
    pub text: AttrValue,
    #[prop_or_default]
    pub class: Classes,
}

/// A filled badge if the hint is proven, and plain text if not.
#[function_component]
pub fn HintBadge(props: &HintBadgeProps) -> Html {
    let kind = match props.verdict {
        Verdict::Win { .. } => "win",
        Verdict::Draw { .. } => "draw",
        Verdict::Loss { .. } => "loss",
        Verdict::Estimate { .. } => "estimate",
    };
    let length = format!("length-{}", props.text.chars().count());
    // The signs are set apart so that the styles can fit them to a small cell.
    let text = match (props.text.strip_suffix('%'), props.text.split_once('≤')) {
        (Some(number), _) => html! { <>{ number }<small>{ "%" }</small></> },
        (_, Some((result, plies))) => html! { <>{ result }<small>{ "≤" }{ plies }</small></> },
        _ => html! { &props.text },
    };
    let is_bound = props.text.contains('≤');
    html! {
        <span
            class={classes!("hint", kind, length, is_bound.then_some("bound"), props.class.clone())}
            translate="no"
        >
            { text }
        </span>
    }
}
