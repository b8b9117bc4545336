use super::chart::Chart;
use crate::app::Route;
use crate::app::common::words;
use crate::app::screens::learn::{Action, Habit, ProgressView, RatingView};
use crate::rules::Variant;
use crate::text::t;
use crate::web::components::{Button, Section, VariantChooser};
use crate::web::context::use_dispatch;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ProgressProps {
    pub view: ProgressView,
}

/// The rating, the accuracy and the commonest mistakes in one variant.
#[function_component]
pub fn Progress(props: &ProgressProps) -> Html {
    let onchange = use_dispatch().map(Action::Chart);
    let view = &props.view;
    let variant = view.variant;
    html! {
        <>
            <VariantChooser value={variant} {onchange} />
            if let Some(warning) = &view.warning {
                <p class="fault">{ warning }</p>
            }
            <Section heading={t!("progress-rating")}>
                if let Some(rating) = view.rating.clone() {
                    <Rating {variant} {rating} />
                } else {
                    <p class="note">{ t!("progress-unrated") }</p>
                }
            </Section>
            <Section heading={t!("progress-accuracy")}>
                if view.accuracy.is_empty() {
                    <p class="note">{ t!("progress-no-reviews") }</p>
                }
                <Accuracy values={view.accuracy.clone()} />
            </Section>
            if !view.habits.is_empty() {
                <Section heading={t!("progress-habits")}>
                    <ul class="habits">
                        for &habit in &view.habits {
                            <HabitRow key={habit.theme.name()} {variant} {habit} />
                        }
                    </ul>
                </Section>
            }
            if !view.earlier_accuracy.is_empty() {
                <Section heading={t!("progress-earlier-accuracy")}>
                    <Accuracy values={view.earlier_accuracy.clone()} />
                    <p class="note">{ t!("progress-earlier-scale") }</p>
                </Section>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct RatingProps {
    variant: Variant,
    rating: RatingView,
}

#[function_component]
fn Rating(
    &RatingProps {
        variant,
        ref rating,
    }: &RatingProps,
) -> Html {
    let onclick = use_dispatch().on(Action::Challenge(variant, rating.suggested));
    let level = words::level(rating.suggested, variant);
    let games = rating.games;
    let charted = rating.points.len();
    html! {
        <>
            if let Some(&points) = rating.points.last() {
                <p class="figure">
                    if rating.is_provisional {
                        <b>{ t!("progress-provisional-points", points) }</b>
                        <span class="note">{ t!("progress-settling", games) }</span>
                    } else {
                        <b>{ t!("progress-points", points) }</b>
                        <span class="note">{ t!("progress-settled", games) }</span>
                    }
                </p>
                <Chart
                    values={rating.points.clone()}
                    round={50}
                    format={|points: u16| t!("progress-points", points)}
                    describe={move |(first, last): (u16, u16)| t!("progress-rating-chart", games = charted, first, last)}
                />
                <p class="note">{ t!("progress-nearest", level = level.clone()) }</p>
            } else {
                <p class="note">{ t!("progress-no-rating") }</p>
            }
            <Button class="primary" label={t!("progress-challenge", level)} {onclick} />
        </>
    }
}

#[derive(Properties, PartialEq)]
struct AccuracyProps {
    values: Vec<u16>,
}

#[function_component]
fn Accuracy(props: &AccuracyProps) -> Html {
    let games = props.values.len();
    let sum: usize = props.values.iter().copied().map(usize::from).sum();
    html! {
        if let Some(mean) = (sum + games / 2).checked_div(games) {
            <p class="figure">
                <b>{ t!("progress-percent", percent = mean) }</b>
                <span class="note">{ t!("progress-mean", games) }</span>
            </p>
            <Chart
                values={props.values.clone()}
                round={10}
                format={|percent: u16| t!("progress-percent", percent)}
                describe={move |(first, last): (u16, u16)| t!("progress-accuracy-chart", games, first, last)}
            />
        }
    }
}

#[derive(Properties, PartialEq)]
struct HabitRowProps {
    variant: Variant,
    habit: Habit,
}

#[function_component]
fn HabitRow(props: &HabitRowProps) -> Html {
    let dispatch = use_dispatch();
    let Habit {
        theme,
        count,
        lesson,
    } = props.habit;
    html! {
        <li>
            <p>
                <b>{ theme.title() }</b>
                <small>{ t!("progress-overlooked", count) }</small>
            </p>
            if let Some(lesson) = lesson {
                <button
                    type="button"
                    class="button"
                    aria-label={t!("progress-lesson-on", theme = theme.title())}
                    onclick={dispatch.on(Route::Lesson(lesson.name.clone()))}
                >
                    { t!("progress-lesson") }
                </button>
            }
            <button
                type="button"
                class="button"
                aria-label={t!("progress-puzzles-on", theme = theme.title())}
                onclick={dispatch.on(Action::Puzzles(props.variant, theme))}
            >
                { t!("progress-puzzles") }
            </button>
        </li>
    }
}
