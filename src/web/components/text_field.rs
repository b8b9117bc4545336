use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct TextFieldProps {
    pub label: AttrValue,
    pub value: AttrValue,
    /// Without this, the field can only be read.
    #[prop_or_default]
    pub oninput: Option<Callback<String>>,
    /// Enter was pressed.
    #[prop_or_default]
    pub onsubmit: Callback<()>,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    #[prop_or_default]
    pub maxlength: Option<usize>,
}

/// One line of text, under its label.
#[function_component]
pub fn TextField(props: &TextFieldProps) -> Html {
    let oninput = props.oninput.as_ref().map(|oninput| {
        oninput
            .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value())
    });
    let onkeydown = {
        let onsubmit = props.onsubmit.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Enter" && !event.is_composing() {
                // Otherwise the key would go on to press whatever takes the focus next.
                event.prevent_default();
                onsubmit.emit(());
            }
        }
    };
    html! {
        <label class="labelled">
            <span>{ &props.label }</span>
            <input
                type="text"
                autocomplete="off"
                value={&props.value}
                placeholder={&props.placeholder}
                maxlength={props.maxlength.map(|letters| letters.to_string())}
                readonly={props.oninput.is_none()}
                {oninput}
                {onkeydown}
            />
        </label>
    }
}
