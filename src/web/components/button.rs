use super::icon::{Icon, Symbol};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ButtonProps {
    pub label: AttrValue,
    pub onclick: Callback<()>,
    /// `primary` fills it, `plain` draws it as a link, and `wide` gives it two places in a row.
    #[prop_or_default]
    pub class: Classes,
    /// Shown alone, leaving the label to screen readers and the tooltip.
    #[prop_or_default]
    pub icon: Option<Symbol>,
    /// A greyed button does nothing, but keeps the focus, which a disabled one would drop.
    #[prop_or(true)]
    pub enabled: bool,
    /// It is the one chosen, of several.
    #[prop_or_default]
    pub current: bool,
    /// It opens a sheet.
    #[prop_or_default]
    pub popup: bool,
    /// Follow the label.
    #[prop_or_default]
    pub children: Html,
}

#[function_component]
pub fn Button(props: &ButtonProps) -> Html {
    html! {
        <button
            type="button"
            class={classes!("button", props.icon.map(|_| "icon-button"), props.class.clone())}
            title={props.icon.map(|_| props.label.clone())}
            aria-disabled={(!props.enabled).then_some("true")}
            aria-current={props.current.then_some("true")}
            aria-haspopup={props.popup.then_some("dialog")}
            onclick={props.enabled.then(|| props.onclick.reform(|_| ()))}
        >
            if let Some(symbol) = props.icon {
                <Icon {symbol} />
            }
            <span class={props.icon.map(|_| "unseen")}>{ &props.label }</span>
            { props.children.clone() }
        </button>
    }
}
