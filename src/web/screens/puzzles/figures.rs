use crate::app::Route;
use crate::app::screens::puzzles::DailyView;
use crate::app::store::Rating;
use crate::text::t;
use crate::web::platform::locale;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct FiguresProps {
    pub rating: Rating,
    pub change: Option<i32>,
    pub daily: DailyView,
    pub id: Option<String>,
}

/// The row above the board: the rating, and then the date and the streak, or the puzzle's link.
#[function_component]
pub fn Figures(props: &FiguresProps) -> Html {
    let points = props.rating.points();
    let rating = if props.rating.is_provisional() {
        t!("progress-provisional-points", points)
    } else {
        t!("progress-points", points)
    };
    let change = props.change.map(|points| match points {
        0.. => html! { <span class="gain">{ " " }{ t!("puzzles-gain", points) }</span> },
        _ => html! { <span class="drop">{ " " }{ t!("puzzles-drop", points = -points) }</span> },
    });
    html! {
        <div class="figures">
            <p class="rating">{ t!("puzzles-rating") }{ " " }<b>{ rating }</b>{ change }</p>
            if let Some(day) = props.daily.shown {
                <p class="date">{ locale::day_and_month(day) }</p>
                <p class="streak">
                    { t!("puzzles-streak") }{ " " }
                    <b>{ t!("puzzles-streak-days", days = props.daily.streak) }</b>
                </p>
            } else if let Some(id) = props.id.clone() {
                <a href={Route::Puzzle(id.clone()).to_string()}>{ t!("puzzles-link", id) }</a>
            }
        </div>
    }
}
