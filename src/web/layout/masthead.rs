use super::sheet::SheetButton;
use crate::app::common::Sheet;
use crate::app::{Action, Destination};
use crate::text::t;
use crate::web::components::{Icon, Symbol};
use crate::web::context::use_dispatch;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct MastheadProps {
    pub tab: Destination,
}

/// The name, the tabs, and the button for settings and help.
#[function_component]
pub fn Masthead(props: &MastheadProps) -> Html {
    let dispatch = use_dispatch();
    let link = |tab: Destination, symbol: Symbol, label: String| {
        let dispatch = dispatch.clone();
        let onclick = move |event: MouseEvent| {
            let is_for_new_tab = event.ctrl_key() || event.meta_key() || event.shift_key();
            if !is_for_new_tab {
                event.prevent_default();
                dispatch.send(Action::Go(tab));
            }
        };
        html! {
            <a href={format!("#{}", tab.name())} aria-current={(tab == props.tab).then_some("page")} {onclick}>
                <Icon {symbol} />
                <span>{ label }</span>
            </a>
        }
    };
    html! {
        <header class="masthead">
            <h1 translate="no"><img src="icon.svg" role="none" />{ t!("product-name") }</h1>
            <nav aria-label={t!("tabs-label")}>
                { link(Destination::Play, Symbol::Board, t!("tab-play")) }
                { link(Destination::Learn, Symbol::Book, t!("tab-learn")) }
                { link(Destination::Puzzles, Symbol::Bulb, t!("tab-puzzles")) }
                { link(Destination::Analyse, Symbol::Magnifier, t!("tab-analyse")) }
                { link(Destination::Games, Symbol::List, t!("tab-games")) }
            </nav>
            <SheetButton sheet={Sheet::Settings} label={t!("settings-title")} icon={Symbol::Settings} />
        </header>
    }
}
