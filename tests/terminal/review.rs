//! `review`.

use super::program::{json_lines, rows, run};
use serde_json::json;

const LOST: &str = "11 12 22 33 31 21 13";

#[test]
fn it_names_each_mistake_with_its_reason_and_the_better_move() {
    let output = run(&format!("review --variant classic {LOST}"), "").success();
    let expected = "\
classic, X wins
Accuracy: X 100%, O 4%

Move 2: O's 12 (L6) is an error.
  This move leads to a forced win for X, by a threat to win in two places at once.
  Line: 12 21 31 22 13 23
Better was 22 (D8).
  Line: 22 12 13 31 21 23 32 33

O lost the game at move 2.
";
    assert_eq!(output, expected);
}

#[test]
fn json_has_a_line_for_each_game_and_bad_lines_do_not_stop_it() {
    let ran = run(
        "review --variant classic --json",
        format!("11 22 12 33 13\n11 11\n{LOST}\n"),
    );
    ran.assert_fails("line 2: move 2, 11");
    let games = json_lines(&ran.output);
    assert_eq!((games.len(), &games[0]["accuracy"]["x"]), (2, &json!(100)));
    let reason = "This move lets X win the game at the top-right cell.";
    let error = json!({"move": "33", "judgement": "error", "better": "13", "reason": reason});
    let best = json!({"move": "13", "judgement": "best", "better": null, "reason": null});
    assert_eq!(games[0]["moves"].as_array().unwrap()[3..], [error, best]);
}

#[test]
fn a_game_gets_the_same_review_whatever_came_before() {
    let games: Vec<_> = rows(include_str!("../vectors/played.tsv"))
        .filter(|row| row[0] == "ultimate")
        .map(|row| row[1])
        .collect();
    let input = [games[0], games[1], games[0]].join("\n");
    let reviews =
        json_lines(&run("review --variant ultimate --json --nodes 5000", input).success());
    assert_eq!(reviews[0], reviews[2]);
    let moves = reviews[0]["moves"].as_array().unwrap();
    assert!(
        moves
            .iter()
            .map(|it| it["move"].as_str().unwrap())
            .eq(games[0].split(' '))
    );
    for judged in moves {
        let judgement = judged["judgement"].as_str().unwrap();
        assert_eq!(
            judged["better"].is_null(),
            ["best", "good"].contains(&judgement)
        );
    }
}

#[test]
fn a_position_has_no_moves_to_review() {
    let output = run("review x...o....", "").success();
    assert_eq!(
        output,
        "classic, unfinished\nThere are no moves to review.\n"
    );
}
