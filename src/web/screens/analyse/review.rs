//! A review's accuracies, with its graph between them.

use crate::app::common::words;
use crate::app::screens::analyse::{Accuracy, Action, GraphColumn, ReviewView};
use crate::coach::Judgement;
use crate::text::{paragraph, t};
use crate::web::context::use_dispatch;
use yew::prelude::*;

/// The graph has a unit of height for each thousandth of X's expected score.
const HEIGHT: u16 = 1000;
const MIDDLE: u16 = HEIGHT / 2;
/// Half the height of a proven draw's bar.
const EVEN: u16 = 60;
const COLUMN_WIDTH: usize = 10;

#[derive(Properties, PartialEq)]
pub struct ReviewProps {
    pub view: ReviewView,
}

#[function_component]
pub fn ReviewSummary(props: &ReviewProps) -> Html {
    let view = &props.view;
    let [x, o] = &view.accuracy;
    html! {
        <section class="review" aria-label={t!("review-title")}>
            { accuracy(x) }
            <div class="plot">
                <Graph view={view.clone()} />
                if let Some((done, all)) = view.progress {
                    <progress value={done.to_string()} max={all.to_string()} aria-label={t!("review-progress")} />
                }
            </div>
            { accuracy(o) }
            <p class="verdict">{ view.verdict.clone() }</p>
            if view.is_outdated {
                <p class="note">{ t!("review-outdated") }</p>
            }
        </section>
    }
}

fn accuracy(accuracy: &Accuracy) -> Html {
    let figure = accuracy
        .percent
        .map(|percent| t!("review-percent", percent));
    html! {
        <p class={classes!("accuracy", accuracy.side.name())}>
            <b>{ &accuracy.name }</b>
            <span>{ figure.unwrap_or_else(|| "…".to_owned()) }</span>
            <small>{ t!("review-accuracy") }</small>
        </p>
    }
}

/// Up from the middle is good for X, and down for O. The page's arrow keys step it as a slider.
#[function_component]
fn Graph(props: &ReviewProps) -> Html {
    let dispatch = use_dispatch();
    let view = &props.view;
    let width = COLUMN_WIDTH * view.graph.len();
    let last = view.moves.len();
    let shown = view.shown.unwrap_or(last);
    let standing = view.graph[shown]
        .standing
        .map(|it| words::standing(it, None));
    let spoken = paragraph([
        t!("review-after-move", number = shown),
        standing.unwrap_or_default(),
    ]);
    html! {
        <div
            class="graph"
            role="slider"
            tabindex="0"
            aria-label={t!("review-graph")}
            aria-valuemin="0"
            aria-valuemax={last.to_string()}
            aria-valuenow={shown.to_string()}
            aria-valuetext={spoken}
        >
            <svg viewBox={format!("0 0 {width} {HEIGHT}")} preserveAspectRatio="none" aria-hidden="true">
                <path class="axis" d={format!("M0 {MIDDLE}H{width}")} />
                // Later columns come first, so that no bar hides the dot on the next one's edge.
                for (ply, &content) in view.graph.iter().enumerate().rev() {
                    <g key={ply} onclick={dispatch.on(Action::Show(view.moves[..ply].to_vec()))}>
                        { column(content, COLUMN_WIDTH * ply, view.shown == Some(ply)) }
                    </g>
                }
            </svg>
        </div>
    }
}

fn column(content: GraphColumn, left: usize, is_shown: bool) -> Html {
    let span = |top: u16, bottom: u16| format!("M{left} {top}h{COLUMN_WIDTH}V{bottom}H{left}z");
    let level = content.standing.map_or(MIDDLE, |it| HEIGHT - it.x_permille);
    let bar = content.standing.map(|standing| {
        let (side, d) = match level {
            MIDDLE if standing.proven => ("even", span(MIDDLE - EVEN, MIDDLE + EVEN)),
            MIDDLE.. => ("o", span(MIDDLE, level)),
            _ => ("x", span(level, MIDDLE)),
        };
        let kind = if standing.proven {
            "proven"
        } else {
            "estimated"
        };
        html! { <path class={classes!(kind, side)} {d} /> }
    });
    let dot = content.mistake.map(Judgement::name);
    html! {
        <>
            { bar }
            <path class={classes!("column", is_shown.then_some("shown"))} d={span(0, HEIGHT)} />
            if let Some(class) = dot.or(content.is_drop.then_some("drop")) {
                <path {class} d={format!("M{} {level}h0", left + COLUMN_WIDTH / 2)} />
            }
        </>
    }
}
