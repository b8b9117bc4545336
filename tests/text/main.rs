//! The `t!` calls in `src` and the messages in `locales/en` agree.
#![cfg(any(feature = "app", feature = "cli"))]

mod calls;
mod messages;
mod translations;

use calls::Call;
use messages::Messages;
use std::{collections::BTreeSet, fs, path::Path};

/// What the terminal program carries, and so all that its code may ask for.
const TERMINAL_FILES: [&str; 2] = ["locales/en/coach.ftl", "locales/en/places.ftl"];
const TERMINAL_CODE: [&str; 3] = ["src/coach", "src/terminal", "src/text"];

/// A path from the project's root, and the file's text.
type File = (String, String);

fn files(folder: &str, extension: &str) -> Vec<File> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut found = Vec::new();
    for entry in root.join(folder).read_dir().unwrap().map(Result::unwrap) {
        let path = format!("{folder}/{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            found.extend(files(&path, extension));
        } else if path.ends_with(extension) {
            found.push((path, fs::read_to_string(entry.path()).unwrap()));
        }
    }
    found.sort();
    found
}

fn call_faults(call: &Call, messages: &Messages) -> Vec<String> {
    let Call { place, id, .. } = call;
    let Some(message) = messages.get(id) else {
        return vec![format!("{place}: there is no message {id}")];
    };
    let (used, defined) = (messages.variables(id), &message.place);
    let missing = used
        .difference(&call.variables)
        .map(|name| format!("{place}: give {name}, which {id} uses ({defined})"));
    let extra = call
        .variables
        .difference(&used)
        .map(|name| format!("{place}: drop {name}, which {id} does not use ({defined})"));
    let is_out_of_reach = TERMINAL_CODE.iter().any(|it| place.starts_with(it))
        && !TERMINAL_FILES.iter().any(|it| defined.starts_with(it));
    let misplaced = is_out_of_reach.then(|| {
        format!("{place}: move {id} to coach.ftl: the terminal lacks its file ({defined})")
    });
    missing.chain(extra).chain(misplaced).collect()
}

/// What to mend, a line each.
fn faults(code: &[File], locale: &[File]) -> Vec<String> {
    let mut faults = Vec::new();
    let messages = Messages::read(locale, &mut faults);
    let mut used = BTreeSet::new();
    for call in calls::read(code, &mut faults) {
        faults.extend(call_faults(&call, &messages));
        used.extend(messages.reached_from(&call.id));
    }
    for (id, message) in messages.all().filter(|(id, _)| !used.contains(*id)) {
        faults.push(format!("{}: nothing uses {id}", message.place));
    }
    faults
}

#[test]
fn every_call_fits_its_message_and_every_message_is_used() {
    // The lessons' ids are data, which tests/app/lessons/ holds against their file.
    let mut locale = files("locales/en", ".ftl");
    locale.retain(|(path, _)| path != "locales/en/lessons.ftl");
    let faults = faults(&files("src", ".rs"), &locale);
    assert!(faults.is_empty(), "\n\n{}\n\n", faults.join("\n"));
}

#[test]
fn every_file_is_loaded() {
    let loader = include_str!("../../src/text/mod.rs");
    for (path, _) in files("locales/en", ".ftl") {
        assert!(loader.contains(&path), "add {path} to src/text/mod.rs");
    }
}

#[test]
fn each_fault_is_named_with_its_place() {
    let code = r#"
fn view() {
    html! { <p title={t!("turn", player = pick(a, b::<C, D>(e == f)), grid)}>{ t!("lost") }</p> };
    t!("turn", player = t!("grid-name"), size = 3);
    t!(id);
    // t!("spare")
}"#;
    let locale = "\
turn = { $player ->
    [you] Your turn
   *[other] { $player } plays in the { grid-name }
}
grid-name = { $grid } { -brand }
spare = { nowhere }
spare = Again
broken = { $
";
    let code = [
        ("src/web/a.rs".into(), code.into()),
        ("src/coach/b.rs".into(), r#"t!("grid-name", grid);"#.into()),
    ];
    let expected = [
        "x.ftl:8: this does not parse",
        "x.ftl:7: spare is defined twice (x.ftl:6)",
        "x.ftl:5: there is no message -brand",
        "x.ftl:6: there is no message nowhere",
        "src/web/a.rs:5: the id of a message must be a literal",
        "src/web/a.rs:3: there is no message lost",
        "src/web/a.rs:4: give grid, which turn uses (x.ftl:1)",
        "src/web/a.rs:4: drop size, which turn does not use (x.ftl:1)",
        "src/web/a.rs:4: give grid, which grid-name uses (x.ftl:5)",
        "src/coach/b.rs:1: move grid-name to coach.ftl: the terminal lacks its file (x.ftl:5)",
        "x.ftl:6: nothing uses spare",
    ];
    let found = faults(&code, &[("x.ftl".into(), locale.into())]);
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    for (found, expected) in found.iter().zip(expected) {
        assert!(found.starts_with(expected), "{found}\n{expected}");
    }
}
