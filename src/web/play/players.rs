//! Who is playing: the row above the board, and the sheet that changes it.

use crate::app::{
    self,
    common::{Sheet, words},
    play::{Action, PlayView, Side},
    store::{Score, Seat, Seats},
};
use crate::protocol::Level;
use crate::rules::{Player, Variant};
use crate::web::{
    browser::dom,
    parts::{
        Button, Html, On, choices, classes, element, fragment, icon, icons, mark, menu, section,
        tag, text,
    },
    settings::count_switch,
    ui::Ui,
};

fn side(side: &Side) -> Html {
    let rating = (!side.rating.is_empty()).then(|| {
        let spoken = text("span", "unseen", ", rated ");
        element("small", "rating", vec![spoken, side.rating.as_str().into()])
    });
    let parts = vec![
        mark(side.player),
        text("span", "unseen", &format!("{} ", side.player)),
        element(
            "span",
            "name",
            vec![
                side.name.as_str().into(),
                fragment(rating.into_iter().collect()),
            ],
        ),
    ];
    element(
        "div",
        &classes(&[
            ("side", true),
            ("you", side.name == "You"),
            ("to-move", side.is_to_move),
        ]),
        parts,
    )
}

fn score(score: Option<Score>) -> Html {
    let Some(Score { x, o, draws }) = score else {
        return text("div", "score", "");
    };
    let drawn = words::count(draws as usize, "draw");
    let figures = vec![
        text("b", "", &format!("{x} – {o}")),
        text("small", "", if draws > 0 { &drawn } else { "" }),
    ];
    let spoken = format!("Score: X {x}, O {o}, {drawn}");
    (tag("div", "score")
        .set("role", "img")
        .set("aria-label", &spoken))
    .with(figures)
}

pub fn strip(ui: &Ui, view: &PlayView) -> Html {
    let opener = match view.seats == Seats::default() {
        true => ("Computer or friend", true, Sheet::Players),
        false => ("Computer", false, Sheet::Players),
    };
    row(ui, &view.sides, view.score, opener)
}

/// The sides, then a button: its label, whether it stands out, and the sheet that it opens.
pub fn row(
    ui: &Ui,
    [x, o]: &[Side; 2],
    tally: Option<Score>,
    (label, is_inviting, sheet): (&str, bool, Sheet),
) -> Html {
    let (class, arrow) = match is_inviting {
        true => ("button inviting", Html::default()),
        false => ("button", icon(icons::DOWN)),
    };
    let button = tag("button", class)
        .set("aria-haspopup", "dialog")
        .on(On::onclick, ui.on(app::Action::Sheet(Some(sheet))))
        .with(vec![label.into(), arrow]);
    let sides = vec![side(x), score(tally), side(o)];
    element(
        "div",
        "players",
        vec![element("div", "sides", sides), button],
    )
}

fn levels(variant: Variant) -> &'static [Level] {
    match variant {
        Variant::Classic => Level::ALL,
        _ => Level::LADDER,
    }
}

fn level_button(ui: &Ui, level: Level, view: &PlayView) -> Html {
    let is_chosen = view.seats.challenge().is_some_and(|it| it.1 == level);
    let name = words::level(level, view.variant);
    let rating = level.rating(view.variant).map(|it| format!(" {it}"));
    tag("button", "button level")
        .set_if(is_chosen, "aria-current", "true")
        .on(On::onclick, ui.on(Action::Challenge(level)))
        .with(vec![
            name.into(),
            text("small", "", &rating.unwrap_or_default()),
        ])
}

fn level_menu(ui: &Ui, side: Player, view: &PlayView) -> Html {
    let (seats, levels) = (view.seats, levels(view.variant));
    let names: Vec<_> = levels
        .iter()
        .map(|&it| words::level(it, view.variant))
        .collect();
    let names: Vec<_> = names.iter().map(String::as_str).collect();
    let chosen = levels
        .iter()
        .position(|&it| Some(it) >= seats.of(side).level());
    let change = ui.on_some(Box::new(move |_| {
        let level = *levels.get(dom::chosen(side.name())?)?;
        Some(Action::Level(side, level).into())
    }));
    let label = format!("{side}'s level");
    let menu = menu(side.name(), &label, &names, chosen.unwrap_or(0), change);
    element("div", "side", vec![mark(side), menu])
}

pub fn sheet(ui: &Ui) -> (&'static str, Vec<Html>) {
    let view = ui.app.play.view(&ui.app.context);
    let seats = view.seats;
    let buttons = levels(view.variant)
        .iter()
        .map(|&it| level_button(ui, it, &view));
    let sides = seats.challenge().map(|(you, level)| {
        let choice = |label, side| {
            (
                label,
                side == you,
                ui.on(Action::Seat(Seats::against(level, side))),
            )
        };
        let choices = choices(
            "Your side",
            &[choice("X", Player::X), choice("O", Player::O)],
        );
        section("Your side", vec![choices])
    });
    let level = Seat::Computer(seats.x.level().or(seats.o.level()).unwrap_or(Level::Medium));
    let other = |label, is_chosen, action| {
        let button = tag("button", "button").set_if(is_chosen, "aria-current", "true");
        button.on(On::onclick, ui.on(action)).text(label)
    };
    let computers = if seats.are_two_computers() {
        seats
    } else {
        Seats { x: level, o: level }
    };
    let others = vec![
        other("Two people", seats == Seats::default(), Action::TwoPeople),
        other(
            "Watch two computers",
            seats.are_two_computers(),
            Action::Seat(computers),
        ),
    ];
    let invite = ui.on(app::Action::Sheet(Some(Sheet::Invitation)));
    let by_link = Button::new("A friend, by link", invite);
    let menus = seats.are_two_computers().then(|| {
        element(
            "div",
            "row",
            Player::ALL.map(|side| level_menu(ui, side, &view)).into(),
        )
    });
    let is_ultimate = matches!(view.variant, Variant::Ultimate | Variant::UltimateCount);
    let reset = Button::new("Reset the score", ui.on(Action::ResetScore))
        .enabled(view.score.is_some_and(|it| it != Score::default()));
    let advice = view.even_match.map(|level| {
        let level = words::level(level, view.variant);
        text("p", "note", &format!("{level} is your nearest match."))
    });
    let body = vec![
        section(
            "The computer",
            vec![
                element("div", "levels", buttons.collect()),
                advice.unwrap_or_default(),
            ],
        ),
        sides.unwrap_or_default(),
        section(
            "Or",
            vec![
                by_link.view(),
                element("div", "row", others),
                menus.unwrap_or_default(),
            ],
        ),
        fragment(
            is_ultimate
                .then(|| count_switch(ui, &view))
                .into_iter()
                .collect(),
        ),
        reset.class("plain").view(),
    ];
    ("Choose an opponent", body)
}
