//! A sheet is a panel over the page. At most one is open, in the root's dialog.

use crate::app::Action;
use crate::app::common::Sheet;
use crate::text::t;
use crate::web::components::{Button, Symbol};
use crate::web::context::use_dispatch;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct SheetFrameProps {
    pub title: AttrValue,
    pub children: Html,
}

#[function_component]
pub fn SheetFrame(props: &SheetFrameProps) -> Html {
    let onclick = use_dispatch().on(Action::Sheet(None));
    html! {
        <>
            <div class="sheet-head">
                <h2 id="sheet-title">{ &props.title }</h2>
                <Button class="quiet" label={t!("sheet-close")} icon={Symbol::Close} {onclick} />
            </div>
            <div class="sheet-body">{ props.children.clone() }</div>
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct SheetButtonProps {
    pub sheet: Sheet,
    pub label: AttrValue,
    /// Makes it a quiet button, with no words on it.
    #[prop_or_default]
    pub icon: Option<Symbol>,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or(true)]
    pub enabled: bool,
    #[prop_or_default]
    pub children: Html,
}

/// Opens a sheet.
#[function_component]
pub fn SheetButton(props: &SheetButtonProps) -> Html {
    let onclick = use_dispatch().on(Action::Sheet(Some(props.sheet)));
    html! {
        <Button
            class={classes!(props.icon.map(|_| "quiet"), props.class.clone())}
            label={&props.label}
            icon={props.icon}
            enabled={props.enabled}
            popup=true
            {onclick}
        >
            { props.children.clone() }
        </Button>
    }
}
