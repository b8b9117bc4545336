//! The title, the hints switch, the choice of game and the two players.

use super::{
    page::Ui,
    widgets::{self, Choice, element, icons, tag, text},
};
use crate::app::{Action, Seat, Settings, view};
use crate::rules::{Player, Variant};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

pub fn masthead(ui: &Ui) -> Html {
    let settings = ui.app.settings();
    let hints = !settings.hints;
    let toggle = ui.on(Action::Configure(Settings { hints, ..settings }));
    let title = vec![widgets::icon(icons::LOGO), "Ninefold".into()];
    let parts = vec![
        element("h1", "", title),
        widgets::switch("Hints", settings.hints, toggle),
    ];
    element("div", "masthead", parts)
}

pub fn variants(ui: &Ui) -> Html {
    let (current, settings) = (ui.app.variant(), ui.app.settings());
    let offered = [
        (Variant::Classic, Variant::Classic),
        (Variant::Nested, Variant::Nested),
        (Variant::Ultimate, settings.ultimate()),
    ];
    let choices = offered.map(|(family, variant)| Choice {
        label: view::title(family),
        chosen: current == family || current == variant,
        choose: ui.on(Action::Switch(variant)),
    });
    let option = choices[2].chosen.then(|| {
        let counts = current == Variant::UltimateCount;
        let toggle = ui.on(Action::CountGrids(!counts));
        let switch = widgets::switch("With no line, most grids wins", counts, toggle);
        element("div", "variant-option", vec![switch])
    });
    Html::from_iter([
        widgets::choices("Game", choices),
        option.unwrap_or_default(),
    ])
}

pub fn players(ui: &Ui) -> Html {
    let score = ui.app.score();
    let draws = match score.draws {
        1 => "1 draw".to_owned(),
        draws => format!("{draws} draws"),
    };
    let spoken = format!("Score: X {}, O {}, {draws}", score.x, score.o);
    let figures = [
        text("b", "", &format!("{} – {}", score.x, score.o)),
        text("small", "", &draws),
    ];
    let attributes = [("class", "score"), ("role", "img"), ("aria-label", &spoken)];
    let [x, o] = Player::ALL.map(|player| html! { <SeatPicker ui={ui.clone()} {player} /> });
    let score = tag("div", &attributes, Html::from_iter(figures));
    element("div", "players", vec![x, score, o])
}

#[derive(PartialEq, Properties)]
struct SeatProps {
    ui: Ui,
    player: Player,
}

#[component]
fn SeatPicker(&SeatProps { ref ui, player }: &SeatProps) -> Html {
    let (settings, variant) = (ui.app.settings(), ui.app.variant());
    let seat = settings.seats.of(player);

    // Once a person has picked an option, the browser ignores `selected` attributes.
    let select = use_node_ref();
    let shown = select.clone();
    use_effect_with(seat, move |seat| {
        if let Some(select) = shown.cast::<HtmlSelectElement>() {
            select.set_value(seat.name());
        }
    });
    let onchange = ui.on_some(move |event: Event| {
        let picked = Seat::named(&event.target_unchecked_into::<HtmlSelectElement>().value())?;
        let seats = settings.seats.with(player, picked);
        Some(Action::Configure(Settings { seats, ..settings }))
    });

    let option = |seat: Seat| {
        tag(
            "option",
            &[("value", seat.name())],
            seat.label(variant).into(),
        )
    };
    let levels = Seat::all().skip(1).map(option).collect();
    let caption = match seat {
        Seat::Person => format!("Player {player}"),
        Seat::Computer(_) => "Computer".to_owned(),
    };
    let to_move = ui.app.shown().turn() == Some(player);
    let class = format!(
        "seat {} {}",
        player.name(),
        if to_move { "to-move" } else { "" }
    );
    let picker = html! {
        <select ref={select} aria-label={format!("{player} is played by")} {onchange}>
            { option(Seat::Person) }
            { tag("optgroup", &[("label", "Computer")], levels) }
        </select>
    };
    let parts = vec![widgets::mark(player), text("small", "", &caption), picker];
    element("div", &class, parts)
}
