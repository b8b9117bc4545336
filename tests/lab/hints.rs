//! The commands that make the book and fit the chances.

use crate::{folder, lab};

/// Runs `command`, which writes `out`, cuts that file short, and runs it again.
fn carries_on_to_the_same_file(name: &str, command: &str) -> std::path::PathBuf {
    let folder = folder(name);
    let run = || {
        lab(&folder, command).unwrap();
        std::fs::read_to_string(folder.join("out")).unwrap()
    };
    let whole = run();
    let half = whole[..whole.len() / 2]
        .rfind("\n1\t3\t")
        .map_or(whole.len() / 2, |end| end + 4);
    std::fs::write(folder.join("out"), &whole[..half]).unwrap();
    assert_eq!(run(), whole);
    folder
}

#[test]
fn a_book_that_is_cut_off_carries_on_to_the_same_book() {
    let options = "--nodes 2000 --positions 30 --all-plies 1 --main-lines 1 --main-plies 4";
    let folder = carries_on_to_the_same_file(
        "book",
        &format!("book --variant ultimate --out out {options}"),
    );
    assert!(
        std::fs::read_to_string(folder.join("out"))
            .unwrap()
            .lines()
            .count()
            > 30
    );
    std::fs::write(folder.join("notes"), "my notes").unwrap();
    let error = lab(&folder, "book --variant ultimate --out notes").unwrap_err();
    assert!(error.contains("some other kind of file"), "{error}");
    assert_eq!(
        std::fs::read_to_string(folder.join("notes")).unwrap(),
        "my notes"
    );
}

#[test]
fn trials_are_resumed_fitted_and_checked() {
    let command = "calibrate play --variant ultimate --out out --positions 8 --nodes 20000";
    let folder = carries_on_to_the_same_file("calibrate", command);
    assert!(
        lab(&folder, "calibrate fit --variant ultimate out")
            .unwrap()
            .contains("draw: Some(")
    );
    assert!(
        lab(&folder, "calibrate check --variant ultimate out --fewest 1")
            .unwrap()
            .contains('±')
    );
    let error = lab(&folder, "calibrate fit --variant nested out").unwrap_err();
    assert!(error.contains("not trials of nested"), "{error}");
}

#[test]
fn nothing_that_ships_is_overwritten_unasked() {
    for command in ["nested train", "nested table", "book --variant ultimate"] {
        let error = lab(&folder("unasked"), command).unwrap_err();
        assert!(error.contains("--out"), "{error}");
    }
}
