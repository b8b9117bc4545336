use super::{chooser::ChooserButton, figures::Figures};
use crate::app::Route;
use crate::app::common::words;
use crate::app::screens::learn::Lesson;
use crate::app::screens::puzzles::{Action, DailyView, PuzzlesView};
use crate::coach::Theme;
use crate::rules::{Board, Variant};
use crate::text::t;
use crate::web::components::{Button, Icon, Symbol};
use crate::web::context::use_dispatch;
use crate::web::layout::{BoardLayout, Rules};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct PuzzlesScreenProps {
    pub view: PuzzlesView,
}

#[function_component]
pub fn PuzzlesScreen(props: &PuzzlesScreenProps) -> Html {
    let dispatch = use_dispatch();
    let view = &props.view;
    let variant = view.panel.board.position.variant();
    let top = html! {
        <>
            <ChooserButton filter={view.filter} />
            <DailyButton daily={view.daily} />
        </>
    };
    let strip = html! {
        <Figures rating={view.rating} change={view.change} daily={view.daily} id={view.id.clone()} />
    };
    let extra = html! {
        <>
            if !view.themes.is_empty() {
                <ThemeLinks {variant} themes={view.themes.clone()} />
            }
            if let Some(warning) = &view.warning {
                <p class="fault">{ warning }</p>
            }
        </>
    };
    html! {
        <BoardLayout
            class={classes!("puzzles", (!view.is_solved).then_some("unsolved"))}
            panel={view.panel.clone()}
            rule={words::rule(variant)}
            aside={html! { <Rules {variant} /> }}
            {top}
            {strip}
            {extra}
        >
            <Button label={t!("puzzles-analyse")} enabled={view.can_analyse} onclick={dispatch.on(Action::Analyse)} />
            <Button label={t!("puzzles-reveal")} enabled={view.can_reveal} onclick={dispatch.on(Action::Reveal)} />
            <Button
                class={classes!((view.can_try_again && !view.panel.is_busy).then_some("primary"))}
                label={t!("puzzles-try-again")}
                enabled={view.can_try_again}
                onclick={dispatch.on(Action::TryAgain)}
            />
            <Button
                class={classes!(view.is_solved.then_some("primary"))}
                label={t!("puzzles-next")}
                onclick={dispatch.on(Action::Next)}
            />
        </BoardLayout>
    }
}

#[derive(Properties, PartialEq)]
struct DailyButtonProps {
    daily: DailyView,
}

#[function_component]
fn DailyButton(&DailyButtonProps { daily }: &DailyButtonProps) -> Html {
    let onclick = use_dispatch().on(Action::Daily);
    html! {
        <button
            type="button"
            class="button"
            aria-label={daily.is_today_solved.then(|| t!("puzzles-daily-solved"))}
            aria-current={daily.shown.map(|_| "true")}
            {onclick}
        >
            <span>{ t!("puzzles-daily") }</span>
            if daily.is_today_solved {
                <span class="tick"><Icon symbol={Symbol::Tick} /></span>
            }
        </button>
    }
}

#[derive(Properties, PartialEq)]
struct ThemeLinksProps {
    variant: Variant,
    themes: Vec<Theme>,
}

/// Each leads to its lesson, if there is one by this variant's rules.
#[function_component]
fn ThemeLinks(props: &ThemeLinksProps) -> Html {
    html! {
        <p class="themes">
            for &theme in &props.themes {
                if let Some(lesson) = Lesson::teaching(theme, props.variant) {
                    <a href={Route::Lesson(lesson.name.clone()).to_string()}>{ theme.title() }</a>
                } else {
                    <span>{ theme.title() }</span>
                }
            }
        </p>
    }
}
