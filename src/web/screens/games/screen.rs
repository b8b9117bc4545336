use super::backup::{BackupPanel, DamagePanel};
use super::row::ListRow;
use crate::app::common::words;
use crate::app::screens::games::{Action, Category, Filter, GamesView};
use crate::rules::Variant;
use crate::text::t;
use crate::web::components::{Button, Section, Select};
use crate::web::context::use_dispatch;
use std::iter;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct GamesScreenProps {
    pub view: GamesView,
}

#[function_component]
pub fn GamesScreen(GamesScreenProps { view }: &GamesScreenProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <div class="scroller" tabindex="-1">
            <div class="list">
                <div class="list-head">
                    <h2>{ t!("games-title") }</h2>
                    <span class="note">{ &view.count }</span>
                </div>
                <BackupPanel restoring={view.restoring.clone()} />
                if !view.damage.is_empty() {
                    <DamagePanel damage={view.damage.clone()} />
                }
                <Filters filter={view.filter} />
                if let Some(vacancy) = &view.vacancy {
                    <p class="note vacancy">{ vacancy }</p>
                } else {
                    <ul class="games">
                        for row in &view.rows {
                            <ListRow key={row.id.clone()} row={row.clone()} />
                        }
                    </ul>
                }
                if view.has_more {
                    <Button label={t!("games-show-more")} onclick={dispatch.on(Action::ShowMore)} />
                }
                <Section heading={t!("games-keeping")}>
                    <p class="note">{ t!("games-keeping-here") }</p>
                    <p class="note">{ t!("games-keeping-safari") }</p>
                    <Button
                        class="plain flush"
                        label={t!("games-delete-listed")}
                        enabled={view.lists_games}
                        popup=true
                        onclick={dispatch.on(Action::DeleteListed)}
                    />
                </Section>
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct FiltersProps {
    filter: Filter,
}

#[function_component]
fn Filters(props: &FiltersProps) -> Html {
    let dispatch = use_dispatch();
    let variants = Variant::ALL.iter().map(|&it| (Some(it), words::title(it)));
    let variants = iter::once((None, t!("games-all-variants"))).chain(variants);
    let categories = Category::ALL.map(|it| (Some(it), it.title()));
    let categories = iter::once((None, t!("games-all-results"))).chain(categories);
    html! {
        <div class="row filters">
            <Select<Option<Variant>>
                label={t!("games-variant")}
                options={variants.collect::<Vec<_>>()}
                value={props.filter.variant}
                onchange={dispatch.map(Action::Variant)}
            />
            <Select<Option<Category>>
                label={t!("games-result")}
                options={categories.collect::<Vec<_>>()}
                value={props.filter.category}
                onchange={dispatch.map(Action::Category)}
            />
        </div>
    }
}
