use crate::app::common::Sheet;
use crate::app::screens::puzzles::{Action, ChooserView, Difficulty, Filter, Topic};
use crate::app::{self, common::words};
use crate::text::t;
use crate::web::components::{Button, Icon, Section, Segmented, Symbol, VariantChooser};
use crate::web::context::use_dispatch;
use crate::web::layout::SheetFrame;
use yew::prelude::*;

fn title(topic: Topic) -> String {
    match topic {
        Topic::All => t!("puzzles-all-themes"),
        Topic::Theme(theme) => theme.title(),
        Topic::Mistakes => t!("puzzles-your-mistakes"),
    }
}

#[derive(Properties, PartialEq)]
pub struct ChooserButtonProps {
    pub filter: Filter,
}

/// Names the list that the puzzle on the board is from, and opens the sheet.
#[function_component]
pub fn ChooserButton(&ChooserButtonProps { filter }: &ChooserButtonProps) -> Html {
    let onclick = use_dispatch().on(app::Action::Sheet(Some(Sheet::Themes)));
    let list = match filter.topic {
        Topic::All => words::title(filter.variant),
        topic => title(topic),
    };
    let list = match filter.difficulty {
        Some(it) => t!("puzzles-list-at-difficulty", list, difficulty = it.name()),
        None => list,
    };
    html! {
        <button
            type="button"
            class="button chooser"
            aria-label={t!("puzzles-choose", list = list.clone())}
            aria-haspopup="dialog"
            {onclick}
        >
            <span>{ list }</span>
            <Icon symbol={Symbol::Down} />
        </button>
    }
}

#[derive(Properties, PartialEq)]
pub struct ChooserSheetProps {
    pub view: ChooserView,
}

#[function_component]
pub fn ChooserSheet(props: &ChooserSheetProps) -> Html {
    let dispatch = use_dispatch();
    let ChooserView {
        filter,
        difficulties,
        topics,
    } = &props.view;
    let named = |&it: &Difficulty| {
        (
            Some(it),
            t!("puzzles-difficulty-name", difficulty = it.name()),
        )
    };
    let options: Vec<_> = [(None, t!("puzzles-any-difficulty"))]
        .into_iter()
        .chain(difficulties.iter().map(named))
        .collect();
    html! {
        <SheetFrame title={t!("puzzles-title")}>
            <VariantChooser value={filter.variant} onchange={dispatch.map(Action::Variant)} />
            if !difficulties.is_empty() {
                <Section heading={t!("puzzles-difficulty")}>
                    <Segmented<Option<Difficulty>>
                        label={t!("puzzles-difficulty")}
                        {options}
                        value={filter.difficulty}
                        onchange={dispatch.map(Action::Difficulty)}
                    />
                </Section>
            }
            <Section heading={t!("puzzles-themes")}>
                <div class="topics">
                    for &(topic, count) in topics {
                        <Button label={title(topic)} current={topic == filter.topic} onclick={dispatch.on(Action::Topic(topic))}>
                            <small>{ " " }{ count }</small>
                        </Button>
                    }
                </div>
            </Section>
            if !difficulties.is_empty() {
                <Button label={t!("worksheet-make")} onclick={dispatch.on(Action::AddPage)} />
            }
        </SheetFrame>
    }
}
