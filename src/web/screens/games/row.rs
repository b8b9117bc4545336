use crate::app::screens::games::Row;
use crate::text::t;
use crate::web::components::{Button, Symbol, Thumbnail};
use crate::web::context::use_dispatch;
use crate::web::platform::locale;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ListRowProps {
    pub row: Row,
}

/// One game or study.
#[function_component]
pub fn ListRow(ListRowProps { row }: &ListRowProps) -> Html {
    let dispatch = use_dispatch();
    let toggle = dispatch.on(row.toggle.clone());
    let details = if row.is_deleted {
        vec![t!("games-deleted")]
    } else {
        [&row.details[..], &[locale::date(row.time)]].concat()
    };
    html! {
        <li>
            <button
                type="button"
                class="game"
                aria-disabled={row.is_deleted.then_some("true")}
                onclick={(!row.is_deleted).then(|| dispatch.on(row.open.clone()))}
            >
                <Thumbnail position={row.position} />
                <b><bdi>{ &row.heading }</bdi></b>
                <small class="details">
                    for detail in details {
                        <span>{ detail }{ " " }</span>
                    }
                </small>
                if let Some(warning) = row.warning.as_ref().filter(|_| !row.is_deleted) {
                    <small class="fault">{ warning }</small>
                }
            </button>
            if row.is_deleted {
                <Button class="plain" label={t!("games-undo")} onclick={toggle} />
            } else {
                <Button class="quiet" label={t!("games-delete")} icon={Symbol::Bin} onclick={toggle} />
            }
        </li>
    }
}
