use super::controls::AnalyseControls;
use super::explorer::Explorer;
use super::move_tree::MoveTree;
use super::review::ReviewSummary;
use super::study::StudyButton;
use crate::app::common::{Sheet, words};
use crate::app::screens::analyse::{Action, AnalyseView, Controls};
use crate::text::t;
use crate::web::components::{Button, Symbol};
use crate::web::context::use_dispatch;
use crate::web::layout::{BoardLayout, HintsSwitch, SheetButton};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct AnalyseScreenProps {
    pub view: AnalyseView,
}

#[function_component]
pub fn AnalyseScreen(props: &AnalyseScreenProps) -> Html {
    let dispatch = use_dispatch();
    let view = &props.view;
    let title = view.review.as_ref().and_then(|it| it.title.as_ref());
    let is_exploring = view.explorer.is_some();
    let top = html! {
        <>
            if let Some(title) = title {
                <h2 class="title">{ title }</h2>
            } else {
                <div class="row">
                    <Button label={t!("analyse-review")} enabled={view.can_review} onclick={dispatch.on(Action::Review)} />
                    <SheetButton sheet={Sheet::Open} label={t!("analyse-open")} />
                    <Button label={t!("analyse-edit")} onclick={dispatch.on(Action::OpenEditor)} />
                    <SheetButton sheet={Sheet::Share} label={t!("analyse-share")} />
                </div>
            }
            <HintsSwitch checked={view.hints_on} />
        </>
    };
    let strip = html! {
        <div class="tree">
            <MoveTree
                variant={view.variant}
                opening_comment={view.opening_comment.clone()}
                moves={view.moves.clone()}
                marked={view.marked.clone()}
            />
            <SheetButton
                sheet={Sheet::Move}
                label={t!("analyse-edit-move")}
                icon={Symbol::More}
                enabled={!matches!(view.controls, Controls::Mistake { .. })}
            />
        </div>
    };
    let extra = html! {
        <>
            if let Some(review) = &view.review {
                <ReviewSummary view={review.clone()} />
            }
            if title.is_none() {
                <div class="study-bar">
                    <StudyButton view={view.study.clone()} />
                    if view.is_comment_cut {
                        <SheetButton class="plain read-on" sheet={Sheet::Move} label={t!("analyse-read-comment")} />
                    }
                    <button
                        type="button"
                        class="button plain"
                        aria-expanded={is_exploring.to_string()}
                        onclick={dispatch.on(Action::Explore(!is_exploring))}
                    >
                        { t!("explorer-title") }
                    </button>
                </div>
            }
            if let Some(warning) = &view.study.warning {
                <p class="fault">{ warning }</p>
            }
            if let Some(explorer) = &view.explorer {
                <Explorer view={explorer.clone()} />
            }
        </>
    };
    let class = classes!(
        "analyse",
        view.review.is_some().then_some("reviewed"),
        is_exploring.then_some("exploring"),
        (view.hints_on && title.is_none() && !is_exploring).then_some("hinted"),
    );
    html! {
        <BoardLayout
            {class}
            panel={view.panel.clone()}
            rule={words::rule(view.variant)}
            has_steps={!matches!(view.controls, Controls::Why(step) if step.of == 0)}
            {top}
            {strip}
            {extra}
        >
            <AnalyseControls controls={view.controls} />
        </BoardLayout>
    }
}
