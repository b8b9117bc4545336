//! `analyze` on one position, and its answers against the vectors.

use crate::program::{json_lines, rows, run, run_on};
use serde_json::{Value, json};

/// A position's moves as the vectors write them, such as `11:W3 12:D6`.
fn values(answer: &Value) -> String {
    let value = |hint: &Value| {
        assert_eq!(hint["exact"], true);
        let (letter, score) = match hint["result"].as_str().unwrap() {
            "win" => ('W', 1.0),
            "draw" => ('D', 0.5),
            "loss" => ('L', 0.0),
            other => panic!("{other}"),
        };
        assert_eq!(hint["score"], score);
        let plies = hint["plies"].as_u64().map(|plies| plies.to_string());
        let cell = hint["move"].as_str().unwrap();
        format!("{cell}:{letter}{}", plies.unwrap_or_default())
    };
    let hints = answer["moves"].as_array().unwrap();
    hints.iter().map(value).collect::<Vec<_>>().join(" ")
}

#[test]
fn json_has_its_fields_in_order() {
    let expected = r#"{"variant":"classic","turn":"x","outcome":null,"moves":[{"move":"33","result":"draw","plies":1,"exact":true,"score":0.5,"chances":{"win":0.0,"draw":1.0,"loss":0.0},"book":false}]}"#;
    let output = run("analyze --json xoxxooox.", "").success();
    assert_eq!(output, format!("{expected}\n"));
}

#[test]
fn a_finished_game_has_an_outcome_and_no_moves() {
    for (board, outcome) in [
        ("xxxoo....", "x"),
        ("xx.ooox..", "o"),
        ("xoxxoooxx", "draw"),
    ] {
        let expected = json!({"variant": "classic", "turn": null, "outcome": outcome, "moves": []});
        let output = run_on("analyze --json", board).success();
        assert_eq!(json_lines(&output), [expected]);
    }
    let output = run("analyze xxxxooxoo", "").success();
    assert!(output.ends_with("X wins the game!\nThree in a line: 11 12 13 and 11 21 31.\n"));
}

#[test]
fn estimates_cover_every_legal_move_and_do_not_look_proven() {
    let output = run("analyze --json --variant ultimate --nodes 2000 55 46", "").success();
    let answer = &json_lines(&output)[0];
    let hints = answer["moves"].as_array().unwrap();
    let cells: Vec<_> = hints.iter().map(|hint| hint["move"].clone()).collect();
    assert_eq!(
        cells,
        ["17", "18", "19", "27", "28", "29", "37", "38", "39"]
    );
    for hint in hints {
        let claim = json!([hint["result"], hint["plies"], hint["exact"]]);
        assert_eq!(claim, json!(["unknown", null, false]));
        assert!((0.01..=0.99).contains(&hint["score"].as_f64().unwrap()));
        let [win, draw, loss] =
            ["win", "draw", "loss"].map(|it| hint["chances"][it].as_f64().unwrap());
        assert!((win + draw + loss - 1.0).abs() < 1e-9);
        assert!((win + draw / 2.0 - hint["score"].as_f64().unwrap()).abs() < 1e-9);
    }
}

#[test]
fn the_drawing_puts_each_hint_on_its_cell() {
    let expected = "\
classic, X to play
    1      2      3
1   X      L4     O
2   X      W3     W3
3  [W1]    O      W3
Best: 31 (W1)
";
    let output = run("analyze x.ox...o.", "").success();
    assert_eq!(output, expected);
}

#[test]
fn every_classic_position_matches_the_vectors() {
    for turn in ["x", "o"] {
        let file = rows(include_str!("../vectors/classic.tsv"));
        let (boards, expected): (Vec<_>, Vec<_>) = (file
            .filter(|row| row[1] == turn)
            .map(|row| (row[0], row[2])))
        .unzip();
        let output = run(&format!("analyze --json --first {turn}"), boards.join("\n")).success();
        let answers: Vec<_> = json_lines(&output).iter().map(values).collect();
        assert_eq!(answers, expected);
    }
}

#[test]
fn small_endgames_match_the_vectors_long_before_the_time_is_up() {
    let is_small = |row: &Vec<&str>| row[2].parse::<u32>().unwrap() <= 12;
    let link = |row: &[&str]| format!("#variant={}&first=x&moves={}", row[0], row[1]);
    let file = rows(include_str!("../vectors/endgames.tsv"));
    let (links, expected): (Vec<_>, Vec<_>) =
        (file.filter(is_small).map(|row| (link(&row), row[3]))).unzip();
    let output = run("analyze --json --time-ms 3600000", links.join("\n")).success();
    let answers: Vec<_> = json_lines(&output).iter().map(values).collect();
    assert!(answers.len() > 50);
    assert_eq!(answers, expected);
}

#[test]
fn a_position_that_starts_with_a_dash_is_not_an_option() {
    let clean = run("analyze ....x.... --json", "").success();
    assert_eq!(run("analyze ----x---- --json", "").success(), clean);
    assert_eq!(run_on("analyze --json", "---\n-X-\n---").success(), clean);
    assert_eq!(run("analyze --json -- ----x----", "").success(), clean);
}

#[test]
fn faults_go_to_standard_error() {
    for (args, text, cause) in [
        ("analyze", "55 46", "add --variant"),
        (
            "analyze --variant nested",
            "55 55",
            "move 2, 55: that cell is",
        ),
        ("analyze --json", "xxxooo...", "both sides have a line"),
        ("analyze --variant nested", "#variant=classic", "not nested"),
        ("analyze", &"55 ".repeat(22_000), "64 KiB"),
    ] {
        let ran = run_on(args, text);
        ran.assert_fails(cause);
        assert_eq!(ran.output, "");
    }
}

#[test]
fn lines_start_with_their_move_and_end_as_their_hints_say() {
    let small = rows(include_str!("../vectors/endgames.tsv"))
        .filter(|row| row[2].parse::<u8>().unwrap() < 14);
    let mut links: Vec<_> = (small
        .step_by(9)
        .map(|row| format!("#variant={}&first=x&moves={}", row[0], row[1])))
    .collect();
    links.push("#variant=classic&moves=11-12".to_owned());
    let answers = run(
        "analyze --json --lines --threads 2 --nodes 1000000",
        links.join("\n"),
    )
    .success();
    for (link, answer) in links.iter().zip(json_lines(&answers)) {
        for hint in answer["moves"].as_array().unwrap() {
            let line: Vec<_> = (hint["line"]
                .as_array()
                .unwrap()
                .iter()
                .map(|it| it.as_str().unwrap()))
            .collect();
            assert_eq!(line[0], hint["move"]);
            assert!(
                hint["plies"].is_null() || hint["plies"] == line.len(),
                "{link}: {hint}"
            );
            let end: ninefold::Game = format!("{link} {}", line.join(" ")).parse().unwrap();
            let result = match end.outcome().unwrap().winner() {
                None => "draw",
                Some(winner) if winner.name() == answer["turn"] => "win",
                Some(_) => "loss",
            };
            assert_eq!(hint["result"], result, "{link}: {hint}");
        }
    }
    let drawn = run("analyze --lines x.ox...o.", "").success();
    assert!(drawn.ends_with("Best: 31 (W1)\nLine: 31 (W1)\n"), "{drawn}");
    assert!(
        !run("analyze --json x.ox...o.", "")
            .success()
            .contains("line")
    );
}
