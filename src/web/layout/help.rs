//! The rules, the legend and the keys.

use crate::app::common::words;
use crate::protocol::Verdict;
use crate::rules::Variant;
use crate::text::t;
use crate::web::components::{HintBadge, Section};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct HelpProps {
    pub variant: Variant,
}

#[function_component]
pub fn Rules(props: &HelpProps) -> Html {
    html! {
        <Section heading={t!("rules-heading", variant = props.variant)}>
            <ul class="rules">
                for rule in words::rules(props.variant) {
                    <li>{ rule.to_string() }</li>
                }
            </ul>
        </Section>
    }
}

/// What the hints mean.
#[function_component]
pub fn Legend(props: &HelpProps) -> Html {
    let badge = |verdict: Verdict| html! { <HintBadge {verdict} text={verdict.to_string()} /> };
    let win = |plies, exact| Verdict::Win { plies, exact };
    let loss = Verdict::Loss {
        plies: 4,
        exact: true,
    };
    let tints = html! {
        <span class="swatches"><i class="tint-1" /><i class="tint-2" /><i class="tint-3" /></span>
    };
    html! {
        <dl class="legend">
            { definition(badge(win(3, true)), t!("legend-win")) }
            { definition(badge(loss), t!("legend-loss")) }
            if props.variant == Variant::Classic {
                { definition(badge(Verdict::Draw { plies: Some(6) }), t!("legend-classic-draw")) }
                { definition(html! { <HintBadge verdict={Verdict::Draw { plies: Some(6) }} text="D6" class="trap" /> }, t!("legend-trap")) }
            } else {
                // Nested has no draws, and its early wins have no known length.
                if !props.variant.has_draws() {
                    { definition(html! { <HintBadge verdict={win(81, false)} text="W" /> }, t!("legend-bare-win")) }
                } else {
                    { definition(badge(Verdict::Draw { plies: None }), t!("legend-draw")) }
                }
                { definition(badge(win(9, false)), t!("legend-bound")) }
                { definition(badge(Verdict::Estimate { permille: 620 }), t!("legend-estimate")) }
                { definition(tints, t!("legend-tints")) }
            }
            { definition(html! { <HintBadge verdict={win(1, true)} text="W1" class="best" /> }, t!("legend-best")) }
        </dl>
    }
}

#[function_component]
pub fn Keys() -> Html {
    let keys = [
        (t!("keys-arrows"), t!("keys-arrows-meaning")),
        (t!("keys-enter"), t!("keys-enter-meaning")),
        ("H".to_owned(), t!("keys-hints-meaning")),
        (t!("keys-undo"), t!("keys-undo-meaning")),
        (t!("keys-redo"), t!("keys-redo-meaning")),
        ("W".to_owned(), t!("keys-why-meaning")),
        ("[ ]".to_owned(), t!("keys-step-meaning")),
        (t!("keys-escape"), t!("keys-escape-meaning")),
    ];
    html! {
        <Section heading={t!("keys-heading")}>
            <dl class="keys">
                for (key, meaning) in keys {
                    { definition(html! { <kbd>{ key }</kbd> }, meaning) }
                }
            </dl>
            <p class="note">{ t!("keys-notation") }</p>
        </Section>
    }
}

fn definition(term: Html, meaning: String) -> Html {
    html! { <div><dt>{ term }</dt><dd>{ meaning }</dd></div> }
}
