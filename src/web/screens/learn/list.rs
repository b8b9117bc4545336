use crate::app::Route;
use crate::app::screens::learn::{Entry, Part};
use crate::text::t;
use crate::web::components::{Icon, Symbol, Thumbnail};
use crate::web::context::use_dispatch;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct LessonListProps {
    pub entries: Vec<Entry>,
    pub is_link_broken: bool,
    pub warning: Option<String>,
}

/// Each part is a course of its own, and points out its first lesson still to do.
#[function_component]
pub fn LessonList(props: &LessonListProps) -> Html {
    let part = |entries: &[Entry]| {
        let next = entries.iter().position(|it| !it.is_done);
        let heading = match entries[0].lesson.part {
            Part::Classic => t!("learn-part-classic"),
            Part::BigBoard => t!("learn-part-big-board"),
            Part::Tactics => t!("learn-part-tactics"),
        };
        html! {
            <>
                <h3>{ heading }</h3>
                for (place, &entry) in entries.iter().enumerate() {
                    <LessonRow key={place} {entry} is_next={next == Some(place)} />
                }
            </>
        }
    };
    html! {
        <div class="lessons">
            if props.is_link_broken {
                <p class="fault">{ t!("learn-no-such-lesson") }</p>
            }
            if let Some(warning) = &props.warning {
                <p class="fault">{ warning }</p>
            }
            { for props.entries.chunk_by(|a, b| a.lesson.part == b.lesson.part).map(part) }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct LessonRowProps {
    entry: Entry,
    is_next: bool,
}

#[function_component]
fn LessonRow(props: &LessonRowProps) -> Html {
    let Entry { lesson, is_done } = props.entry;
    let onclick = use_dispatch().on(Route::Lesson(lesson.name.clone()));
    html! {
        <button type="button" class="lesson" {onclick}>
            if let Some(position) = lesson.picture() {
                <Thumbnail {position} />
            }
            <b>{ lesson.title() }</b>
            <small>{ lesson.gist() }</small>
            <span class="state">
                if is_done {
                    <Icon symbol={Symbol::Tick} />
                    <span class="unseen">{ t!("learn-done") }</span>
                } else if props.is_next {
                    <span class="button inviting">{ t!("learn-start") }</span>
                }
            </span>
        </button>
    }
}
