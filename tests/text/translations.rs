//! Every translation has the messages of the English, with the same variables and choices.

use super::{File, Messages, files};
use ninefold::text::Language;
use std::collections::BTreeSet;
use std::path::Path;

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What to mend in `translation`, a line each. It may add terms and attributes, to inflect with.
fn faults(english: &[File], translation: &[File]) -> Vec<String> {
    let mut faults = Vec::new();
    let english = Messages::read(english, &mut faults);
    let translation = Messages::read(translation, &mut faults);
    let is_message = |id: &&String| !id.starts_with('-');
    for (id, message) in translation.all() {
        if is_message(&id) && english.get(id).is_none() {
            faults.push(format!("{}: English has no {id}", message.place));
        }
    }
    for (id, original) in english.all().filter(|(id, _)| is_message(id)) {
        let Some(message) = translation.get(id) else {
            faults.push(format!("{}: translate {id}", original.place));
            continue;
        };
        let mut compare = |what: &str, wanted: &BTreeSet<String>, found: &BTreeSet<String>| {
            let lacking = wanted.difference(found);
            faults.extend(lacking.map(|it| format!("{}: {id} {what} {it}", message.place)));
        };
        let (given, used) = (english.variables(id), translation.variables(id));
        compare("lacks the variable", &given, &used);
        compare("is not given the variable", &used, &given);
        compare(
            "lacks the attribute",
            &original.attributes,
            &message.attributes,
        );
        let mut choices = original.choices.clone();
        choices.retain(|it| !PLURALS.contains(&it.as_str()));
        compare("lacks the choice", &choices, &translation.choices(id));
    }
    faults
}

#[test]
fn every_language_has_all_that_english_has_and_no_more() {
    let english = files("locales/en", ".ftl");
    for language in Language::ALL {
        let faults = faults(
            &english,
            &files(&format!("locales/{}", language.tag()), ".ftl"),
        );
        assert!(
            faults.is_empty(),
            "{language:?}\n\n{}\n\n",
            faults.join("\n")
        );
    }
}

#[test]
fn every_folder_is_a_language_that_can_be_chosen() {
    let locales = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales");
    let entries = locales.read_dir().unwrap().map(Result::unwrap);
    let folders = entries.filter(|it| it.path().is_dir());
    let names: BTreeSet<_> = folders
        .map(|it| it.file_name().into_string().unwrap())
        .collect();
    assert_eq!(names, Language::ALL.map(|it| it.tag().to_owned()).into());
}

#[test]
fn the_first_of_the_browsers_languages_that_the_page_speaks_is_chosen() {
    for (tags, expected) in [
        ("sv-SE pt-BR en", Language::Portuguese),
        ("en-US de", Language::English),
        ("zh-CN", Language::Chinese),
        ("AR-eg", Language::Arabic),
        ("fry est", Language::English),
        ("", Language::English),
    ] {
        let tags: Vec<_> = tags.split(' ').map(str::to_owned).collect();
        assert_eq!(Language::negotiate(&tags), expected, "{tags:?}");
    }
}

#[test]
fn each_fault_of_a_translation_is_named() {
    let english = "\
turn = { $player ->
    [you] Your turn
   *[other] { $player }'s turn
}
moves = { $count } moves
    .note = So far
draw = Draw
";
    let german = "\
turn = { $player } ist am Zug
moves = { $number } { -move }
-move = Züge
spare = Übrig
";
    let file = |name: &str, text: &str| [(name.to_owned(), text.to_owned())];
    assert_eq!(
        faults(&file("en", english), &file("de", german)),
        [
            "de:4: English has no spare",
            "en:7: translate draw",
            "de:2: moves lacks the variable count",
            "de:2: moves is not given the variable number",
            "de:2: moves lacks the attribute note",
            "de:1: turn lacks the choice you",
        ]
    );
}
