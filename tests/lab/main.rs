//! The lab's commands, at toy sizes.
#![cfg(feature = "lab")]

mod hints;
mod proofs;
mod puzzles;

use std::path::{Path, PathBuf};
use std::process::Command;

fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join("lab")
        .join(name);
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

/// Standard output, or else standard error. Arguments are separated by spaces.
fn lab(folder: &Path, arguments: &str) -> Result<String, String> {
    let output = Command::new(env!("CARGO_BIN_EXE_lab"))
        .args(arguments.split(' '))
        .current_dir(folder)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() {
        Ok(text(output.stdout))
    } else {
        Err(text(output.stderr))
    }
}

fn number_after(text: &str, words: &str) -> f64 {
    let rest = text.split_once(words).unwrap().1;
    rest.split([' ', '%']).next().unwrap().parse().unwrap()
}

#[test]
fn self_play_that_is_cut_off_carries_on_to_the_same_games_on_any_number_of_threads() {
    let folder = folder("selfplay");
    let play = |threads: u8| {
        let options = "--variant ultimate --out games --games 12 --nodes 200";
        lab(&folder, &format!("selfplay {options} --threads {threads}")).unwrap();
        std::fs::read(folder.join("games")).unwrap()
    };
    let whole = play(1);
    std::fs::write(folder.join("games"), &whole[..whole.len() / 2]).unwrap();
    assert_eq!(play(3), whole);
}

#[test]
fn a_net_trained_from_nothing_beats_the_blank_one() {
    let folder = folder("retrain");
    let variant = "--variant ultimate-count";
    let run = |arguments: &str| lab(&folder, &format!("{arguments} {variant}")).unwrap();
    run("retrain --folder . --rounds 2 --scale 0.1");
    let nets = "--net ultimate-count.net --against ultimate-count-0.net";
    let result = run(&format!("tune {nets} --nodes 500 --games 128"));
    assert!(number_after(&result, "Elo ") > 150.0, "{result}");
}

#[test]
fn tuning_mends_a_constant_that_ruins_the_search() {
    let tune = |constant: &str| {
        let options = "--variant ultimate-count --nodes 300 --games 256";
        lab(&folder("tune"), &format!("tune {constant} {options}"))
    };
    // With so much extension each search follows one line to the end of the game.
    let ruined = tune("singular_extension=9000 most_extension=60").unwrap();
    assert!(number_after(&ruined, "Elo ") < -50.0, "{ruined}");
    let mended = tune("singular_extension=9000 most_extension=30~25").unwrap();
    assert!(
        number_after(&mended.replace('\n', " "), "most_extension=") < 25.0,
        "{mended}"
    );
    assert!(tune("futilty=3").unwrap_err().contains("futilty"));
}

#[test]
fn the_labs_own_players_meet_in_the_common_runner() {
    let players = "random beginner mcts best,nodes=200,futility=40";
    let arguments = format!("match {players} --variant ultimate --games 2 --time-ms 1 --json");
    let result = lab(&folder("match"), &arguments).unwrap();
    let result: serde_json::Value = serde_json::from_str(&result).unwrap();
    let games = result["games"].as_array().unwrap();
    assert!(games.len() == 12 && games.iter().all(|game| game["cause"].is_null()));
    let error = lab(&folder("match"), "match easy,futilty=3 1 --variant nested").unwrap_err();
    assert!(error.contains("futilty"), "{error}");
}

#[test]
fn the_beginner_is_stronger_than_random() {
    let arguments = "match beginner random --variant nested --sprt 20";
    let result = lab(&folder("sprt"), arguments).unwrap();
    assert!(result.contains("SPRT: A is stronger"), "{result}");
}

#[test]
fn an_outside_engine_speaks_the_codingame_protocol() {
    let result = lab(
        &folder("outside"),
        "match easy run:yes\t4\t4 --variant nested --games 1",
    );
    assert!(
        result
            .unwrap()
            .contains("B played an illegal move, \"4 4\"")
    );
}

#[test]
fn solve_fails_on_a_wrong_value() {
    let folder = folder("solve");
    let table = include_str!("../vectors/endgames.tsv")
        .lines()
        .take(2)
        .collect::<Vec<_>>()
        .join("\n");
    std::fs::write(folder.join("right"), &table).unwrap();
    std::fs::write(folder.join("wrong"), table.replace(":W3", ":W5")).unwrap();
    assert!(
        lab(&folder, "solve right")
            .unwrap()
            .contains("all 1 with known values agree")
    );
    assert!(
        lab(&folder, "solve wrong")
            .unwrap_err()
            .contains("expected")
    );
}

#[test]
fn a_bad_row_is_named_with_its_cause() {
    let folder = folder("bad-row");
    for (row, cause) in [
        ("ultimate\t55 55", "move 2, 55: that cell is taken"),
        ("classic\t22", "not a 9x9 game"),
        ("ultimate 55", "a row needs a variant, a tab and moves"),
    ] {
        std::fs::write(folder.join("rows.tsv"), format!("header\n{row}\n")).unwrap();
        let error = lab(&folder, "solve rows.tsv").unwrap_err();
        assert!(error.contains("rows.tsv, line 2"), "{error}");
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Command::new(env!("CARGO_BIN_EXE_lab"))
        .args("match easy random --variant nested --games 2".split(' '))
        .stdout(writer)
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
