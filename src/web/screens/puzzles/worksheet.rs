use crate::app::common::words;
use crate::app::screens::puzzles::{Action, PUZZLES_A_PAGE, WorksheetView, goal_text};
use crate::coach::Puzzle;
use crate::picture;
use crate::rules::{Board, Cell};
use crate::text::t;
use crate::web::components::Button;
use crate::web::context::use_dispatch;
use gloo::utils::window;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct WorksheetProps {
    pub view: WorksheetView,
}

/// The pages as they will print, under the buttons, which do not.
#[function_component]
pub fn Worksheet(props: &WorksheetProps) -> Html {
    let dispatch = use_dispatch();
    let puzzles = &props.view.puzzles;
    html! {
        <div class="scroller" tabindex="-1">
            <div class="list worksheet">
                <div class="controls">
                    <Button label={t!("worksheet-close")} onclick={dispatch.on(Action::Next)} />
                    <Button label={t!("worksheet-add-page")} enabled={props.view.can_add_page} onclick={dispatch.on(Action::AddPage)} />
                    <Button class="primary" label={t!("worksheet-print")} onclick={|()| drop(window().print())} />
                </div>
                for (page, puzzles) in puzzles.chunks(PUZZLES_A_PAGE).enumerate() {
                    <PuzzlePage key={page} first={page * PUZZLES_A_PAGE + 1} puzzles={puzzles.to_vec()} />
                }
                <AnswerPage puzzles={puzzles.clone()} />
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct PuzzlePageProps {
    /// The number of the first.
    first: usize,
    puzzles: Vec<Puzzle>,
}

#[function_component]
fn PuzzlePage(props: &PuzzlePageProps) -> Html {
    let variant = props.puzzles[0].variant;
    let figure = |(number, puzzle): (usize, &Puzzle)| {
        let position = puzzle.position();
        let goal = goal_text(puzzle.goal, position.turn());
        html! {
            <figure key={number}>
                <figcaption>{ t!("worksheet-puzzle", number, goal) }</figcaption>
                // A picture is made from the position alone, and holds nobody's text.
                { Html::from_html_unchecked(picture::svg(&position, None, &[]).into()) }
            </figure>
        }
    };
    html! {
        <article class="paper">
            <header>
                <h2>{ t!("worksheet-title", game = words::title(variant)) }</h2>
                <p class="name">{ t!("worksheet-name") }</p>
            </header>
            <p>{ t!("worksheet-task", variant) }</p>
            <div class="boards">{ for (props.first..).zip(&props.puzzles).map(figure) }</div>
        </article>
    }
}

#[derive(Properties, PartialEq)]
struct AnswerPageProps {
    puzzles: Vec<Puzzle>,
}

#[function_component]
fn AnswerPage(props: &AnswerPageProps) -> Html {
    let answer = |Puzzle {
                      id,
                      variant,
                      solution,
                      ..
                  }: &Puzzle| {
        let (grid, square) = (solution[0].grid(), solution[0].square());
        let line = Vec::from_iter(solution.iter().map(Cell::to_string)).join(" ");
        html! {
            <li key={id.clone()}>
                <b>{ t!("reveal-move", variant = *variant, grid, square) }</b>
                <span dir="ltr">{ line }</span>
            </li>
        }
    };
    html! {
        <article class="paper">
            <h2>{ t!("worksheet-answers") }</h2>
            <p>{ t!("worksheet-answers-key") }</p>
            <ol>{ for props.puzzles.iter().map(answer) }</ol>
        </article>
    }
}
