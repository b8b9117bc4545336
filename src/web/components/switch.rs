use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct SwitchProps {
    pub label: AttrValue,
    pub checked: bool,
    /// Told what the switch should become.
    pub onchange: Callback<bool>,
    #[prop_or_default]
    pub disabled: bool,
}

#[function_component]
pub fn Switch(props: &SwitchProps) -> Html {
    let checked = props.checked;
    html! {
        <label class="switch">
            <span>{ &props.label }</span>
            <input
                type="checkbox"
                role="switch"
                {checked}
                disabled={props.disabled}
                onchange={props.onchange.reform(move |_| !checked)}
            />
        </label>
    }
}
