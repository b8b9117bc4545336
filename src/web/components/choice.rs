//! Two ways to choose one of several values.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ChoiceProps<T: PartialEq> {
    /// For screen readers.
    pub label: AttrValue,
    /// Each value with its label.
    pub options: Vec<(T, String)>,
    pub value: T,
    pub onchange: Callback<T>,
}

/// Radio buttons drawn as one control.
#[function_component]
pub fn Segmented<T: Copy + PartialEq + 'static>(props: &ChoiceProps<T>) -> Html {
    html! {
        <div class="choices" role="radiogroup" aria-label={&props.label}>
            for (index, &(value, ref label)) in props.options.iter().enumerate() {
                <label key={index}>
                    <input
                        type="radio"
                        name={&props.label}
                        checked={value == props.value}
                        onchange={props.onchange.reform(move |_| value)}
                    />
                    <span>{ label }</span>
                </label>
            }
        </div>
    }
}

/// A drop-down list.
#[function_component]
pub fn Select<T: Copy + PartialEq + 'static>(props: &ChoiceProps<T>) -> Html {
    let select = use_node_ref();
    let values: Vec<T> = props.options.iter().map(|option| option.0).collect();

    // Once a list has been used, it no longer follows its options' `selected` attributes.
    let chosen = values.iter().position(|&value| value == props.value);
    use_effect({
        let select = select.clone();
        move || {
            if let Some(select) = select.cast::<HtmlSelectElement>() {
                select.set_selected_index(chosen.unwrap_or(0) as i32);
            }
        }
    });

    let onchange = {
        let onchange = props.onchange.clone();
        move |event: Event| {
            let select: HtmlSelectElement = event.target_unchecked_into();
            if let Some(&value) = values.get(select.selected_index() as usize) {
                onchange.emit(value);
            }
        }
    };
    html! {
        <select ref={select} aria-label={&props.label} {onchange}>
            for (index, (_, label)) in props.options.iter().enumerate() {
                <option key={index} selected={chosen == Some(index)}>{ label }</option>
            }
        </select>
    }
}
