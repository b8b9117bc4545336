//! The rules, the legend and the keys.

use crate::app::view;
use crate::protocol::Verdict;
use crate::rules::Variant;
use crate::web::{
    keys,
    page::Ui,
    widgets::{self, element, text},
};
use yew::prelude::*;

pub fn view(ui: &Ui) -> Html {
    let keys = (keys::LISTED.iter()).map(|(key, meaning)| (text("kbd", "", key), *meaning));
    let keys = section("Keys", definitions("keys", keys.collect()));
    let variant = ui.app.variant();
    let notation = "A move is written as its row, then its column: 23 is row 2, column 3.";
    let notation = text("p", "note", notation);
    Html::from_iter([rules(variant), notation, legend(variant), keys])
}

pub fn section(heading: &str, body: Html) -> Html {
    element("section", "", vec![text("h2", "", heading), body])
}

fn definitions(class: &str, entries: Vec<(Html, &str)>) -> Html {
    let entry = |(term, meaning)| [element("dt", "", vec![term]), text("dd", "", meaning)];
    element("dl", class, entries.into_iter().flat_map(entry).collect())
}

pub fn rules(variant: Variant) -> Html {
    let lines = view::rules(variant).iter().map(|it| text("li", "", it));
    section(
        view::title(variant),
        element("ul", "rules", lines.collect()),
    )
}

pub fn legend(variant: Variant) -> Html {
    let win = |plies, exact| Verdict::Win { plies, exact };
    let (plies, exact) = (4, true);
    let entry = |verdict, class, meaning| (widgets::hint(verdict, class), meaning);
    let mut entries = vec![
        entry(
            win(3, true),
            "",
            "Wins in 3 marks, counting both players' and this one.",
        ),
        entry(
            Verdict::Loss { plies, exact },
            "",
            "Loses in 4 marks against best play.",
        ),
    ];
    if variant == Variant::Classic {
        let draw = Verdict::Draw { plies: Some(6) };
        entries.push(entry(draw, "", "Draws with best play, with 6 marks left."));
    } else {
        let estimate = Verdict::Estimate { permille: 620 };
        entries.extend([
            entry(Verdict::Draw { plies: None }, "", "Draws with best play."),
            entry(win(9, false), "", "Wins within 9 marks, perhaps sooner."),
            entry(estimate, "", "The expected score. Only badges are proven."),
        ]);
    }
    entries.push(entry(win(1, true), "best", "The ring marks the best move."));
    section("What the hints mean", definitions("legend", entries))
}
