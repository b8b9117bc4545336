use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct DialogProps {
    pub open: bool,
    /// The person has pressed Esc, or outside it.
    pub onclose: Callback<()>,
    /// They hold an element with the id `sheet-title`.
    pub children: Html,
}

/// A modal dialog. It stays in the page while closed, so that the browser gives the focus back.
#[function_component]
pub fn Dialog(props: &DialogProps) -> Html {
    let dialog = use_node_ref();
    use_effect_with((props.open, dialog.clone()), |(open, dialog)| match dialog
        .cast::<HtmlDialogElement>()
    {
        Some(dialog) if *open => drop(dialog.show_modal()),
        Some(dialog) => dialog.close(),
        None => {}
    });

    // The event also follows the page's own closing, and may come after another has opened.
    let onclose = {
        let onclose = props.onclose.clone();
        let is_wanted = props.open;
        move |event: Event| {
            if is_wanted && !event.target_unchecked_into::<HtmlDialogElement>().open() {
                onclose.emit(());
            }
        }
    };
    // The sheet fills the dialog, so a press on the dialog itself is one on the backdrop.
    let onclick = {
        let onclose = props.onclose.clone();
        let dialog = dialog.clone();
        move |event: MouseEvent| {
            if event.target_dyn_into::<Element>() == dialog.cast() {
                onclose.emit(());
            }
        }
    };
    html! {
        <dialog ref={dialog} aria-labelledby={props.open.then_some("sheet-title")} {onclose} {onclick}>
            <div class="sheet">{ props.children.clone() }</div>
        </dialog>
    }
}
