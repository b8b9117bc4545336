//! The console game.

use crate::program::{Dialogue, rows, run};

const X_WINS_CLASSIC: &str = "11 21 12 22 13";
const DRAWN_CLASSIC: &str = "11 22 33 12 32 31 13 23 21";

/// The output after typing each word of `script` on a line.
fn play(args: &str, script: &str) -> String {
    run(args, script.replace(' ', "\n")).success()
}

/// The player named by the last `…'s turn to play.`
fn last_turn(output: &str) -> &str {
    let turn = output.lines().rev();
    (turn.filter_map(|line| line.strip_suffix("'s turn to play.")))
        .next()
        .unwrap()
}

#[test]
fn a_whole_game_of_nested() {
    let typed = "y\n5 5\n2354 534\n5 5\n1 4\n4 1\n5 1\n5 6\n1 5\n5 4\n1 6\n\
                 71\n11\n74\n12\n77\n13\n82\n17\n85\n18\n88\n19\nn\n";
    let output = run("", typed).success();
    let opening = r#"Start a new game? Y or N
Type a row and a column, such as 5 5, or undo, hint, help or quit.

- - - | - - - | - - -
- - - | - - - | - - -
- - - | - - - | - - -
---------------------
- - - | - - - | - - -
- - - | - - - | - - -
- - - | - - - | - - -
---------------------
- - - | - - - | - - -
- - - | - - - | - - -
- - - | - - - | - - -
O's turn to play.

- - - | - - - | - - -
- - - | - - - | - - -
- - - | - - - | - - -
---------------------
- - - | - - - | - - -
- - - | - O - | - - -
- - - | - - - | - - -
---------------------
- - - | - - - | - - -
- - - | - - - | - - -
- - - | - - - | - - -
X's turn to play.
Incorrect format. Rows and columns go from 1 to 9.
X's turn to play.
Illegal move. That cell is taken.
X's turn to play.

- - - | X - - | - - -
"#;
    let two_grids_won = r"X wins grid 2!

- - - | \   / | - - -
- - - |   X   | - - -
- - - | /   \ | - - -
---------------------
O - - | / - \ | - - -
X - - | | O | | - - -
- - - | \ - / | - - -
---------------------
- - - | - - - | - - -
- - - | - - - | - - -
- - - | - - - | - - -
O's turn to play.
";
    let ending = r"X wins grid 3!

\   / | \   / | \   /
  X   |   X   |   X  
/   \ | /   \ | /   \
---------------------
O - - | / - \ | - - -
X - - | | O | | - - -
- - - | \ - / | - - -
---------------------
O - - | O - - | O - -
- O - | - O - | - O -
- - - | - - - | - - -
X wins the game!
Three grids in a line: 1 2 3.
Moves: 55 14 41 51 56 15 54 16 71 11 74 12 77 13 82 17 85 18 88 19
Score: X 1, O 0, draws 0
Start a new game? Y or N
Goodbye!
";
    assert!(output.starts_with(opening), "{output}");
    assert!(output.contains("\nO wins grid 5!\n"), "{output}");
    assert!(output.contains(two_grids_won), "{output}");
    assert!(output.ends_with(ending), "{output}");
    assert_eq!(run("play", typed).success(), output);
}

#[test]
fn every_kind_of_ending_is_announced() {
    for variant in ["nested", "ultimate", "ultimate-count"] {
        let games = rows(include_str!("../vectors/games.tsv")).filter(|row| row[0] == variant);
        for row in games {
            let args = format!("play --variant {variant} --first x");
            let output = play(&args, &format!("y {}", row[1]));
            let result = match row[2] {
                "draw" => "The game is a draw!".to_owned(),
                winner => format!("{} wins the game!", winner.to_uppercase()),
            };
            assert!(output.contains(&result), "{row:?}");
            assert!(!output.contains("Illegal move."), "{row:?}");
        }
    }
}

#[test]
fn the_question_is_asked_until_it_is_answered() {
    let mut game = Dialogue::start("");
    assert_eq!(game.hear(), "Start a new game? Y or N\n");
    game.say("maybe\n");
    assert_eq!(game.hear(), "Incorrect format. Type Y or N.\n");
    assert_eq!(game.hear(), "Start a new game? Y or N\n");
    game.say("N\r\n");
    assert_eq!(game.finish().success(), "Goodbye!\n");
}

#[test]
fn unreadable_input_keeps_the_turn() {
    let long = "5".repeat(70_000);
    let huge = format!("{} 1", "9".repeat(30));
    for typed in [
        "4 1", "0 0", "2", "222", "1 2 3", "-1 1", "a b", "é", "y", &long, &huge,
    ] {
        let output = run("--variant classic", format!("y\n{typed}\n")).success();
        let [.., complaint, turn] = output.lines().collect::<Vec<_>>()[..] else {
            panic!("{output}");
        };
        assert!(complaint.starts_with("Incorrect format. "), "{output}");
        assert_eq!(turn, "X's turn to play.");
    }
}

#[test]
fn untidy_input_plays_the_same_game() {
    let untidy = "\u{FEFF}YES\r\n\r\n# the centre\r\n 2,2 \r\n\"1\t3\"\r\nQuit\r\n";
    let clean = play("--variant classic", "y 22 13 quit");
    assert!(clean.ends_with("- - O\n- X -\n- - -\nX's turn to play.\nGoodbye!\n"));
    assert_eq!(run("--variant classic", untidy).success(), clean);
}

#[test]
fn ultimate_says_where_to_play() {
    let output = play("--variant ultimate", "y 46 11");
    assert!(output.contains("X's turn to play.\nPlay in any undecided grid.\n"));
    let refusal = "Illegal move. The move must be in grid 3.\nO's turn to play.\n\
                   Play in grid 3 (rows 1-3, columns 7-9).\n";
    assert!(output.ends_with(refusal), "{output}");
}

#[test]
fn undo_takes_back_one_move_or_the_computers_too() {
    let output = play("--variant classic", "y 22 11 undo");
    assert!(output.ends_with("- - -\n- X -\n- - -\nO's turn to play.\n"));
    let output = play("--variant classic --o best", "y 22 undo undo");
    let nothing_left = "- - -\n- - -\n- - -\nX's turn to play.\n\
                        There is no move to take back.\nX's turn to play.\n";
    assert!(output.ends_with(nothing_left), "{output}");
    let output = play("--variant classic --x best", "y undo");
    assert!(output.ends_with("There is no move to take back.\nO's turn to play.\n"));
}

#[test]
fn undoing_the_last_move_takes_back_its_point() {
    let script = format!("y {X_WINS_CLASSIC} undo 33 23 y 11 21 12 22 13");
    let output = play("--variant classic", &script);
    let scores: Vec<_> = (output
        .lines()
        .filter_map(|line| line.strip_prefix("Score: ")))
    .collect();
    let expected = [
        "X 1, O 0, draws 0",
        "X 0, O 1, draws 0",
        "X 0, O 2, draws 0",
    ];
    assert_eq!(scores, expected);
}

#[test]
fn the_settings_choose_who_starts_next() {
    for (flag, game, starter) in [
        ("", X_WINS_CLASSIC, "X"),
        ("--loser-starts", X_WINS_CLASSIC, "O"),
        ("--same-starter-after-draw", X_WINS_CLASSIC, "X"),
        ("", DRAWN_CLASSIC, "O"),
        ("--loser-starts", DRAWN_CLASSIC, "O"),
        ("--same-starter-after-draw", DRAWN_CLASSIC, "X"),
    ] {
        let output = play(&format!("--variant classic {flag}"), &format!("y {game} y"));
        assert_eq!(last_turn(&output), starter, "{flag} {game}");
    }
}

#[test]
fn hint_and_help_keep_the_turn() {
    let output = play("--variant classic", "y 11 hint help");
    assert!(output.contains("Best: 22 (D8)\nO's turn to play.\nThree in a line win."));
    assert_eq!(last_turn(&output), "O");
}

#[test]
fn two_perfect_players_draw() {
    let output = play("play --variant classic --x best --o best", "y y y n");
    assert!(output.contains("Score: X 0, O 0, draws 3\n"), "{output}");
}

#[test]
fn a_seed_replays_games_that_differ_from_each_other() {
    let games = |seed| {
        let args = format!("--variant ultimate -x easy -o medium --nodes 200 --seed {seed}");
        let output = play(&args, "y y");
        let moves = output.lines().filter(|line| line.starts_with("Moves: "));
        moves.map(str::to_owned).collect::<Vec<_>>()
    };
    let first_run = games(1);
    assert_ne!(first_run[0], first_run[1]);
    assert_eq!(games(1), first_run);
    assert_ne!(games(2), first_run);
}

#[test]
fn help_numbers_the_board_and_that_board_reads_back() {
    let output = play("--variant ultimate", "y 55 46 help");
    let (_, numbered) = output.split_once("leave\n\n").unwrap();
    let start = "   1 2 3   4 5 6   7 8 9
1  - - - | - - - | - - -
2  - - - | - - - | - - -
3  - - - | - - - | - - -
   ---------------------
4  - - - | - - O | - - -
5  - - - | - X - | - - -
";
    assert!(numbered.starts_with(start), "{numbered}");
    let draw = |text| crate::program::run("draw --variant ultimate", text).success();
    let position = ninefold::notation::Reader::new()
        .read("ee ec")
        .unwrap()
        .game;
    assert_eq!(draw(numbered), draw(&position.to_string()));
}
