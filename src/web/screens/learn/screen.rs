use super::{lesson::LessonBoard, list::LessonList, progress::Progress};
use crate::app::Route;
use crate::app::screens::learn::LearnView;
use crate::text::t;
use crate::web::components::Segmented;
use crate::web::context::use_dispatch;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Half {
    Lessons,
    Progress,
}

#[derive(Properties, PartialEq)]
pub struct LearnScreenProps {
    pub view: LearnView,
}

#[function_component]
pub fn LearnScreen(props: &LearnScreenProps) -> Html {
    let onchange = use_dispatch().map(|half| match half {
        Half::Lessons => Route::Lessons,
        Half::Progress => Route::Progress,
    });
    let (half, body) = match props.view.clone() {
        LearnView::Lesson(view) => return html! { <LessonBoard view={*view} /> },
        LearnView::Lessons {
            entries,
            is_link_broken,
            warning,
        } => (
            Half::Lessons,
            html! { <LessonList {entries} {is_link_broken} {warning} /> },
        ),
        LearnView::Progress(view) => (Half::Progress, html! { <Progress {view} /> }),
    };
    let options = vec![
        (Half::Lessons, t!("learn-lessons")),
        (Half::Progress, t!("learn-progress")),
    ];
    html! {
        <div class="scroller" tabindex="-1">
            <div class="list learning">
                <h2 class="unseen">{ t!("learn-title") }</h2>
                <Segmented<Half> label={t!("learn-title")} {options} value={half} {onchange} />
                { body }
            </div>
        </div>
    }
}
