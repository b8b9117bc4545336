use super::choice::Segmented;
use crate::rules::Variant;
use crate::text::t;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct VariantChooserProps {
    pub value: Variant,
    pub onchange: Callback<Variant>,
}

/// All four variants, by names short enough for a phone.
#[function_component]
pub fn VariantChooser(props: &VariantChooserProps) -> Html {
    let option = |&variant: &Variant| (variant, t!("variant-short-title", variant));
    html! {
        <Segmented<Variant>
            label={t!("variant-chooser")}
            options={Variant::ALL.iter().map(option).collect::<Vec<_>>()}
            value={props.value}
            onchange={&props.onchange}
        />
    }
}
