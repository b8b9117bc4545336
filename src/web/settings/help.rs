//! The rules, the legend and the keys.

use crate::app::common::words;
use crate::protocol::Verdict;
use crate::rules::Variant;
use crate::web::{
    keys,
    parts::{self, Html, element, section, text},
};

fn definition(term: Html, meaning: &str) -> Html {
    element(
        "div",
        "",
        vec![element("dt", "", vec![term]), text("dd", "", meaning)],
    )
}

pub fn rules(variant: Variant) -> Html {
    let lines = words::rules(variant).iter().map(|it| text("li", "", it));
    let heading = format!("Rules of {}", words::title(variant));
    section(&heading, vec![element("ul", "rules", lines.collect())])
}

pub fn legend(variant: Variant) -> Html {
    let win = |plies, exact| Verdict::Win { plies, exact };
    let (plies, exact) = (4, true);
    let entry = |verdict: Verdict, class, meaning| {
        definition(parts::hint(verdict, &verdict.to_string(), class), meaning)
    };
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
        // Nested has no draws, and its early wins have no known length.
        let bare = if variant == Variant::Nested {
            let badge = parts::hint(win(81, false), "W", "");
            definition(badge, "Wins with best play, length unknown.")
        } else {
            entry(Verdict::Draw { plies: None }, "", "Draws with best play.")
        };
        entries.extend([
            bare,
            entry(win(9, false), "", "Wins within 9 marks, perhaps sooner."),
            entry(estimate, "", "The expected score. Only badges are proven."),
        ]);
    }
    entries.push(entry(win(1, true), "best", "The ring marks the best move."));
    section(
        "What the hints mean",
        vec![element("dl", "legend", entries)],
    )
}

pub fn keys() -> Html {
    let keys =
        (keys::LISTED.iter()).map(|(key, meaning)| definition(text("kbd", "", key), meaning));
    let notation = "A move is written as its row, then its column: 23 is row 2, column 3.";
    section(
        "Keys",
        vec![
            element("dl", "keys", keys.collect()),
            text("p", "note", notation),
        ],
    )
}
