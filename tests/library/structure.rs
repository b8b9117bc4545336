//! `rules` and `game` neither mutate nor panic. Clippy adds the ban on indexing.

use std::path::Path;

/// The lines of code below `folder`, without comments, each with its file.
fn code(folder: &Path) -> Vec<(String, String)> {
    let mut lines = Vec::new();
    for path in folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        if path.is_dir() {
            lines.extend(code(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = std::fs::read_to_string(&path).unwrap();
            lines.extend(text.lines().map(|line| {
                (
                    path.display().to_string(),
                    line.split("//").next().unwrap().to_owned(),
                )
            }));
        }
    }
    assert!(!lines.is_empty(), "no code in {}", folder.display());
    lines
}

fn module(name: &str) -> Vec<(String, String)> {
    code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(name))
}

fn is_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

fn mutates_or_panics(line: &str) -> bool {
    let line = line.replace("&mut fmt::Formatter", "");
    let words = [
        "mut",
        "unsafe",
        "unwrap",
        "expect",
        "panic",
        "unreachable",
        "todo",
        "unimplemented",
        "RefCell",
        "Mutex",
        "RwLock",
    ];
    let banned = |word: &str| {
        words.contains(&word)
            || ["assert", "Atomic", "Once", "Lazy"]
                .iter()
                .any(|start| word.starts_with(start))
    };
    let is_attribute = line.trim_start().starts_with('#') || line.contains("clippy::");
    !is_attribute
        && (line.contains("std::cell") || line.split(|letter| !is_word(letter)).any(banned))
}

#[test]
fn rules_and_game_neither_mutate_nor_panic() {
    assert!(
        [
            "let mut x = 1;",
            "x.unwrap()",
            "use std::cell::Cell;",
            "assert_eq!(a, b);"
        ]
        .into_iter()
        .all(mutates_or_panics)
    );
    for (file, line) in ["rules", "game"].into_iter().flat_map(module) {
        assert!(!mutates_or_panics(&line), "{file}: {line}");
    }
}
