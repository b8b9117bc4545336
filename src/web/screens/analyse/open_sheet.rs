use super::editor::variant_options;
use crate::app::common::Request;
use crate::app::screens::analyse::{Action, Paste};
use crate::rules::Variant;
use crate::text::t;
use crate::web::components::{Button, Select, Switch};
use crate::web::context::use_dispatch;
use crate::web::layout::SheetFrame;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct OpenSheetProps {
    /// That of the board on show.
    pub variant: Variant,
    /// Why the latest text could not be opened.
    pub fault: Option<String>,
}

/// Opens pasted text. Its choices are its own state, so none outlasts the text that it was for.
#[function_component]
pub fn OpenSheet(props: &OpenSheetProps) -> Html {
    let dispatch = use_dispatch();
    let text = use_state(String::new);
    let chosen = use_state(|| None);
    let zero_based = use_state(|| false);
    let has_tried = use_state(|| false);

    // Moves that count from 0 are CodinGame's, and so is their rule unless another is chosen.
    let variant = match *chosen {
        Some(variant) => variant,
        None if *zero_based && props.variant != Variant::Classic => Variant::UltimateCount,
        None => props.variant,
    };
    let fault = props.fault.as_ref().filter(|_| *has_tried);

    let oninput = {
        let text = text.clone();
        move |event: InputEvent| {
            text.set(event.target_unchecked_into::<HtmlTextAreaElement>().value());
        }
    };
    let onvariant = Callback::from(move |variant| chosen.set(Some(variant)));
    let onzero = {
        let zero_based = zero_based.clone();
        Callback::from(move |is_on| zero_based.set(is_on))
    };
    let paste = Paste {
        text: String::clone(&text),
        variant,
        zero_based: *zero_based,
    };
    let onopen = dispatch.map(move |()| {
        has_tried.set(true);
        Action::Paste(paste.clone())
    });
    html! {
        <SheetFrame title={t!("open-title")}>
            <div id="paste-error">
                if let Some(fault) = fault {
                    <p class="fault" role="alert">{ fault }</p>
                }
            </div>
            <textarea
                rows="4"
                spellcheck="false"
                autocapitalize="off"
                aria-label={t!("open-text")}
                aria-describedby="paste-error"
                aria-invalid={fault.map(|_| "true")}
                placeholder={t!("open-placeholder")}
                value={String::clone(&text)}
                {oninput}
            />
            <Select<Variant> label={t!("open-variant")} options={variant_options()} value={variant} onchange={onvariant} />
            <Switch label={t!("open-zero-based")} checked={*zero_based} onchange={onzero} />
            <div class="row">
                <Button label={t!("open-game-in-play")} onclick={dispatch.on(Request::AnalyseGameInPlay)} />
                <Button label={t!("open-empty")} onclick={dispatch.on(Action::Empty(variant))} />
                <Button class="primary" label={t!("analyse-open")} onclick={onopen} />
            </div>
        </SheetFrame>
    }
}
