//! The title, the hints switch, the choice of game and the two players.

use super::{
    page::Ui,
    widgets::{self, Choice, element, tag, text},
};
use crate::app::{Action, Change, Flag, Seat, view};
use crate::rules::{Player, Variant};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

pub fn masthead(ui: &Ui) -> Html {
    let title = vec![html! { <img src="icon.svg" alt="" /> }, "Ninefold".into()];
    let parts = vec![
        element("h1", "", title),
        flag_switch(ui, "Hints", Flag::Hints),
    ];
    element("div", "masthead", parts)
}

pub fn flag_switch(ui: &Ui, label: &str, flag: Flag) -> Html {
    let toggle = ui.on(Action::Configure(Change::Toggle(flag)));
    widgets::switch(label, ui.app.settings().is_on(flag), toggle)
}

pub fn variants(ui: &Ui) -> Html {
    let counts = ui.app.variant() == Variant::UltimateCount;
    let current = if counts {
        Variant::Ultimate
    } else {
        ui.app.variant()
    };
    let choices = [Variant::Classic, Variant::Nested, Variant::Ultimate].map(|variant| Choice {
        label: view::title(variant),
        chosen: current == variant,
        choose: ui.on(Action::Switch(variant)),
    });
    let option = (current == Variant::Ultimate).then(|| {
        let toggle = ui.on(Action::ToggleCountGrids);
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
        Some(Action::Configure(Change::Seat(player, picked)))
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
