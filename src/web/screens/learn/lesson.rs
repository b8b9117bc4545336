use crate::app::Route;
use crate::app::common::{Command, Step};
use crate::app::screens::learn::{Action, LessonView, Practice};
use crate::text::t;
use crate::web::components::Button;
use crate::web::context::use_dispatch;
use crate::web::layout::BoardLayout;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct LessonBoardProps {
    pub view: LessonView,
}

#[function_component]
pub fn LessonBoard(props: &LessonBoardProps) -> Html {
    let dispatch = use_dispatch();
    let view = &props.view;
    let lesson = view.lesson;
    let top = html! {
        <>
            <h2 class="title">{ lesson.title() }</h2>
            <Button label={t!("learn-all-lessons")} onclick={dispatch.on(Route::Lessons)} />
        </>
    };
    let strip = html! {
        <Steps step={view.step} steps={lesson.exercises.len()} is_solved={view.is_solved} />
    };
    let (onward, route) = match lesson.next() {
        Some(next) => (t!("learn-next-lesson"), Route::Lesson(next.name.clone())),
        None => (t!("learn-progress"), Route::Progress),
    };
    let practice = match lesson.practice {
        Practice::Game(_) | Practice::GameWithHints(_) => t!("learn-play-game"),
        Practice::Puzzles(_) => t!("learn-try-puzzles"),
    };
    html! {
        <BoardLayout class={classes!("teaching")} panel={view.panel.clone()} {top} {strip}>
            <Button
                label={t!("learn-back")}
                enabled={view.step > 0 || view.is_solved}
                onclick={dispatch.on(Command::Step(Step::Back))}
            />
            if view.is_finished {
                <Button label={onward} onclick={dispatch.on(route)} />
                <Button class="primary" label={practice} onclick={dispatch.on(Action::Practise)} />
            } else {
                <Button label={t!("learn-show-me")} enabled={!view.is_solved} onclick={dispatch.on(Action::Reveal)} />
                <Button
                    class={classes!(view.is_solved.then_some("primary"))}
                    label={t!("learn-next")}
                    enabled={view.can_go_on}
                    onclick={dispatch.on(Command::Step(Step::Forward))}
                />
            }
        </BoardLayout>
    }
}

#[derive(Properties, PartialEq)]
struct StepsProps {
    /// From 0.
    step: usize,
    steps: usize,
    is_solved: bool,
}

#[function_component]
fn Steps(
    &StepsProps {
        step,
        steps,
        is_solved,
    }: &StepsProps,
) -> Html {
    let passed = step + usize::from(is_solved);
    html! {
        <div class="steps">
            <div class="row">
                for place in 0..steps {
                    <i key={place} class={classes!((place < passed).then_some("passed"), (place == step).then_some("current"))} />
                }
            </div>
            <span class="counter">
                if passed == steps {
                    { t!("learn-done") }
                } else {
                    { t!("learn-step", step = step + 1, steps) }
                }
            </span>
        </div>
    }
}
