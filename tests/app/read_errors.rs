//! The page's words for a refused text say what the library's do.

use ninefold::Variant;
use ninefold::app::common::read_error::cause;
use ninefold::notation::Reader;
use std::collections::BTreeSet;

const SAMPLES: [&str; 9] = [
    r#"[Variant "classic"] [First "x"] 1. 11 22! {Holds.} (12? 33) 2. 33 1-0"#,
    "#variant=ultimate&first=x&moves=55-46-19&hints=on",
    "O;....@....;........./........./........./........./....X..../........./........./........./.........",
    "/init?actions=x40o38",
    "1. 5-5 5-3",
    "ee ec",
    "4 4 3 5",
    "x.o.x....",
    "x|.|o\n.|x|.\n.|.|.",
];

/// `text` with one character left out, doubled or replaced.
fn slips(text: &str) -> impl Iterator<Item = String> {
    (0..text.len()).flat_map(move |at| {
        let doubled = text[at..=at].repeat(2);
        let signs = ["", &doubled, "x", "o", "1", "9", "z", "(", ";", "\n"];
        signs.map(|sign| [&text[..at], sign, &text[at + 1..]].concat())
    })
}

#[test]
fn every_slip_is_refused_in_the_librarys_words() {
    let mut kinds = BTreeSet::new();
    for text in SAMPLES.into_iter().flat_map(slips) {
        for reader in [Reader::new(), Reader::new().variant(Variant::Ultimate)] {
            let Err(error) = reader.read_studies(&text) else {
                continue;
            };
            let (page, library) = (cause(&error), error.to_string());
            // Only the library goes on to say how a grid's cells contradict its state.
            let is_shortened = page.contains("contradicts its cells");
            assert!(page == library || is_shortened, "{text}\n{page}\n{library}");
            let name = format!("{error:?}").replace("Unreadable(", "");
            kinds.insert(name.split(['(', ')', ' ']).next().unwrap().to_owned());
        }
    }
    assert!(kinds.len() >= 25, "{kinds:?}");
}
