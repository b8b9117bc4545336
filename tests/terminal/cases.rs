//! Games and boards that take several lines, on standard input and as an argument.

#[path = "../vectors/cases.rs"]
mod vectors;

use crate::program::{Dialogue, json_lines, rows, run, run_on};
use vectors::{CASES, Right};

const JSON: &str = "analyze --json --nodes 500";

fn case(wanted: &str) -> &'static str {
    CASES.iter().find(|(name, ..)| *name == wanted).unwrap().1
}

/// The answers to clean texts, one on each line.
fn answers(options: &str, clean: &[&str]) -> String {
    let answer = |text: &&str| run_on(&format!("{JSON} {options}"), text).success();
    clean.iter().map(answer).collect()
}

#[test]
fn every_case_gives_its_right_result() {
    for (name, text, right) in CASES {
        let options = match right {
            Right::After(variant, _) => {
                format!("--variant {variant}")
            }
            _ => String::new(),
        };
        let args = format!("{JSON} {options}");
        for ran in [run(&args, text), run_on(&args, text)] {
            match right {
                Right::After(_, clean) | Right::Position(clean) => {
                    assert_eq!(ran.output, answers(&options, &[clean]), "{name}: {ran:?}");
                    ran.success();
                }
                Right::Refused(cause) => {
                    ran.assert_fails(cause);
                    assert_eq!(
                        (ran.output.as_str(), ran.errors.lines().count()),
                        ("", 1),
                        "{name}"
                    );
                }
            }
        }
    }
}

#[test]
fn codingame_moves_are_read_on_request() {
    let (text, game) = (case("codingame-moves"), "74 33 98 96 87 43 39 88 46 18");
    let expected = answers("--variant ultimate-count", &[game]);
    let args = format!("{JSON} --zero-based");
    assert_eq!(run_on(&args, text).success(), expected);
    let two_games = format!("-1 -1\n{text}-1 -1\n{text}\n{text}");
    assert_eq!(run(&args, two_games).success(), expected.repeat(3));
    run("analyze --variant ultimate", "4 4\n3 5\n1 7\n").assert_fails("add --zero-based");
    for lines in ["0 0 1 1\n1 1 0 0\n", "0 | 0 | 1 | 1\n1 | 1 | 0 | 0\n"] {
        let ran = run(&format!("{args} --variant classic"), lines);
        assert_eq!(
            ran.success(),
            answers("--variant classic", &["11 22", "22 11"])
        );
    }
    let openings = run(&format!("{JSON} --variant classic"), "1 1\n2 2\n").success();
    assert_eq!(openings, answers("--variant classic", &["11", "22"]));
}

#[test]
fn codingame_moves_are_judged_by_codingames_rule() {
    let text = include_str!("../vectors/cases/codingame-count.txt");
    for (options, outcome) in [("", "x"), ("--variant ultimate", "draw")] {
        let args = format!("{JSON} --zero-based {options}");
        for ran in [run(&args, text), run_on(&args, text)] {
            assert_eq!(json_lines(&ran.success())[0]["outcome"], outcome);
        }
    }
}

#[test]
fn other_names_for_cells_are_an_unknown_form() {
    for (variant, text) in [
        ("classic", include_str!("../vectors/cases/cell-numbers.txt")),
        ("ultimate", include_str!("../vectors/cases/index-list.txt")),
        (
            "ultimate",
            include_str!("../vectors/cases/compass-moves.txt"),
        ),
    ] {
        let args = format!("{JSON} --variant {variant}");
        run_on(&args, text).assert_fails("unknown form");
        run(&args, text).assert_fails("unknown form");
    }
}

#[test]
fn each_of_several_games_is_answered() {
    let args = format!("{JSON} --variant classic");
    let expected = answers("--variant classic", &["11 22", "22 11"]);
    for text in [
        include_str!("../vectors/cases/two-games.txt"),
        "1. 11 22 * 1. 22 11 *",
        "1. 11\n1... 22 *\n1. 22 ; best\n1. ... 11 0-1",
    ] {
        assert_eq!(run(&args, text).success(), expected, "{text}");
        assert_eq!(run_on(&args, text).success(), expected, "{text}");
    }
}

#[test]
fn boards_side_by_side_are_never_taken_for_other_positions() {
    let ruled = "X|.|.   X|O|.\n-+-+-   -+-+-\n.|.|.   .|.|.\n-+-+-   -+-+-\n.|.|.   .|.|.\n";
    let compact = "x..\txo.\txo.\n...\t...\t.x.\n...\t...\t...\n";
    for text in [case("side-by-side"), ruled, compact] {
        for args in [JSON, "analyze --variant classic"] {
            let ran = run(args, text);
            ran.assert_fails("side by side");
            assert_eq!(ran.output, "");
        }
    }
}

#[test]
fn rows_of_a_data_set_are_positions() {
    let ran = run(JSON, include_str!("../vectors/cases/uci-rows.txt"));
    assert_eq!(ran.success(), answers("", &["o.x.xox..", "oooxx..x."]));
}

#[test]
fn boards_one_under_another_get_one_answer_each() {
    let clean = ["x........", "......o..", ".........", "x...o...."];
    for (empty, between_cells, rule) in [
        ("-", "", ""),
        ("-", " ", ""),
        (" ", "|", ""),
        (" ", " | ", "--+---+--\n"),
        ("_", ",", ""),
    ] {
        for gap in ["", "\n", "\n# next\n"] {
            let draw = |board: &str| {
                let row = |at: usize| {
                    Vec::from_iter(board[at..at + 3].chars().map(String::from)).join(between_cells)
                        + "\n"
                };
                [0, 3, 6].map(row).join(rule).replace('.', empty)
            };
            let input = clean.map(draw).join(gap);
            assert_eq!(run(JSON, &input).output, answers("", &clean), "{input}");
        }
    }
}

#[test]
fn no_row_of_a_9x9_board_is_answered_as_classic() {
    let own = case("picture-9x9-own");
    let unruled = own.replace("---------------------\n", "");
    let compact = unruled.replace([' ', '|'], "");
    let ruled = |rule: &str| {
        own.replace([' ', '|'], "")
            .replace("---------------------", rule)
    };
    let expected = answers("--variant ultimate", &["74 33 98 96 87 43 39 88 46 18"]);
    for picture in [
        own.to_owned(),
        own.replace("---------------------", ""),
        own.replace("- ", "  ")
            .replace(" -\n", "  \n")
            .replace("---------------------", "------+-------+------"),
        unruled.replace(' ', ""),
        unruled.replace("| ", ""),
        unruled.replace("| ", "").replace(' ', ","),
        unruled.replace("| ", "").replace(' ', ",").replace('-', ""),
        compact.replace('-', "."),
        ruled(""),
        ruled("---------"),
        ruled("========="),
        compact,
        unruled,
    ] {
        for options in ["", "--variant ultimate"] {
            let ran = run(&format!("{JSON} {options}"), &picture);
            assert_eq!(
                (ran.output.as_str(), ran.errors.lines().count()),
                ("", 1),
                "{picture}"
            );
            assert!(ran.errors.contains("9x9 board"), "{picture}{ran:?}");
        }
        let captioned = format!("{picture}X to play in grid 2\n").repeat(2);
        let ran = run(&format!("{JSON} --variant ultimate"), &captioned);
        assert_eq!(ran.output, expected.repeat(2), "{captioned}{ran:?}");
    }
    let cut_short: String = own.split_inclusive('\n').take(7).collect();
    assert_eq!(run(JSON, cut_short).output, "");
}

#[test]
fn positions_on_lines_of_their_own_stay_apart() {
    for (count, options) in [(8, ""), (10, ""), (30, ""), (9, "--variant classic")] {
        let input = "x...o....\n".repeat(count);
        let ran = run(&format!("{JSON} {options}"), input);
        assert_eq!(json_lines(&ran.success()).len(), count);
    }
    let junk = run(JSON, "x...o....\n,,\n---\n| |\n;;\n");
    assert_eq!(json_lines(&junk.success()).len(), 1);
    let nine = run(JSON, "x........\n".repeat(9));
    assert_eq!(json_lines(&nine.success()).len(), 9);
    let mut analysis = Dialogue::start(JSON);
    for text in [
        "x,.,.,.,.,.,.,.,.\n",
        "x..\n...\n...\n",
        "[Variant \"classic\"] 11\n",
    ] {
        analysis.say(text);
        assert_eq!(analysis.hear(), answers("", &["x........"]));
    }
}

#[test]
fn records_and_annotations_may_run_over_lines() {
    let record = case("utn-record");
    let wrapped = record.replace(" 3. ", " {a\n\ncomment} (8-7\n7-7)\n3. ");
    let input =
        format!("{record}\n{wrapped}```\n{record}```\n55 {{one\ntwo}} 46\n*\n55 (\n55 46\n");
    let game = "74 33 98 96 87 43 39 88 46 18";
    let ran = run(&format!("{JSON} --variant ultimate"), input);
    assert_eq!(
        ran.output,
        answers("--variant ultimate", &[game, game, game, "55 46", "55 46"])
    );
    assert_eq!(ran.errors.lines().count(), 1, "{ran:?}");
}

#[test]
fn what_analyze_prints_reads_back_or_says_why_not() {
    let (mut links, mut lost) = (String::new(), 0);
    for row in rows(include_str!("../vectors/games.tsv")).step_by(15) {
        let moves: Vec<_> = row[1].split(' ').collect();
        for (first, length) in [("x", 0), ("o", 6), ("x", 9), ("o", 30), ("o", 81)] {
            let moves = moves[..length.min(moves.len())].join("-");
            links += &format!("#variant={}&first={first}&moves={moves}\n", row[0]);
        }
    }
    links +=
        "#variant=classic&first=o&moves=11-22\n#variant=classic&first=o&moves=11-21-12-22-33-23\n";
    let printed = run("analyze --nodes 500", &links).success();
    let (direct, mut expected) = (run(JSON, &links).success(), String::new());
    for (drawing, answer) in printed.split("\n\n").zip(direct.split_inclusive('\n')) {
        match drawing.contains('\\') {
            true => lost += 1,
            false => expected += answer,
        }
    }
    let ran = run(JSON, printed);
    assert_eq!(
        ran.errors
            .lines()
            .filter(|line| !line.contains("one large mark"))
            .collect::<Vec<_>>(),
        [""; 0]
    );
    assert_eq!((ran.output, ran.errors.lines().count()), (expected, lost));
}

#[test]
fn what_play_prints_reads_back_whoever_started() {
    let printed = run(
        "play --variant classic --first o",
        "y\n11\n21\n12\n22\n13\nn\n",
    )
    .success();
    let moves = printed
        .lines()
        .find(|line| line.starts_with("Moves:"))
        .unwrap();
    assert_eq!(
        answers("--variant classic", &[moves]),
        answers("", &["oooxx...."])
    );
    let after_two = printed.split("\n\n").nth(3).unwrap();
    assert_eq!(
        answers("", &[after_two]),
        answers("--first o", &["o..x....."])
    );
}
