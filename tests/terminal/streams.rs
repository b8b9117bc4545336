//! Standard input and output: untidy, overlong, endless and closed.

use crate::program::{Dialogue, Ran, json_lines, rows, run, spawn};
use ninefold::terminal::{self, Console};
use std::io::{BufReader, Write};
use std::thread;

const CLEAN: &str = "x...o....\n#variant=classic&moves=22\n";

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let mut analysis = Dialogue::start("analyze --json");
    for (line, turn) in [("x........\n", "o"), ("x...o....\r", "x")] {
        analysis.say(line);
        assert_eq!(json_lines(&analysis.hear())[0]["turn"], turn);
    }
    assert_eq!(analysis.finish().success(), "");
}

#[test]
fn a_bad_line_is_reported_with_its_number_and_the_rest_go_on() {
    let long = "x".repeat(200_000);
    let input = format!("x...o....\r\n\r\n# note\r\nxx.......\r\n{long}\r\nx..\r\n....x....");
    let ran = run("analyze --json", input);
    assert_eq!(ran.output, run("analyze --json", CLEAN).success());
    assert_eq!(
        ran.errors.lines().collect::<Vec<_>>(),
        [
            "error: line 4: impossible position: X has 2 marks and O has 0, but players alternate",
            "error: line 5: the text is too long: one game or position may take 64 KiB",
            "error: line 6: a 3x3 position needs 9 cells, not 3",
        ]
    );
    assert_eq!(ran.status, Some(1));
}

#[test]
fn untidy_files_give_the_clean_answers_however_their_bytes_arrive() {
    let expected = run("analyze --json", CLEAN).success();
    // In UTF-16 the two letters of the remark hold the bytes of LF and CR.
    let text = "# Ċ č\r\n\r\nX - -\r\n- 0 -\r\n- - -\r\n\"#variant=classic&moves=22\"";
    for text in [text.to_owned(), format!("\u{FEFF}{text}\r\n")] {
        let utf16 = |to_bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(to_bytes).collect();
        let utf8 = text.as_bytes().to_vec();
        for bytes in [utf8, utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert_eq!(run("analyze --json", &bytes).success(), expected);
            for chunk in [1, 3] {
                let output = in_process("analyze --json", &bytes, chunk, false);
                assert_eq!(output, expected);
            }
        }
    }
}

#[test]
fn an_answer_owes_nothing_to_the_lines_before() {
    let file = rows(include_str!("../vectors/middlegames.tsv"));
    let links = file
        .step_by(60)
        .map(|row| format!("#variant={}&first=x&moves={}\n", row[0], row[1]));
    let analyze = |input: &str| run("analyze --json --nodes 20000", input).success();
    let (mut input, mut expected) = (String::new(), String::new());
    for link in links {
        input += &link.repeat(2);
        expected += &analyze(&link).repeat(2);
    }
    assert_eq!(analyze(&input), expected);
}

#[test]
fn a_record_may_go_on_over_several_lines() {
    let cells = |answer: &serde_json::Value| answer["moves"][0]["move"].clone();
    let input = "1. 5-5 5-3\n2. 3-9 9-1\n1. 5-5\n";
    let answers = json_lines(&run("analyze --json --nodes 100", input).success());
    assert_eq!(
        Vec::from_iter(answers.iter().map(cells)),
        ["17", "11", "44"]
    );
    run("analyze", "2. 3-9 9-1").assert_fails("line 1: move 1, \"2.\": the next move number");
}

#[test]
fn an_endless_line_is_refused() {
    for (args, cause) in [
        ("analyze", "line 1: the text is too long"),
        ("play", "line 1 does not end"),
        ("bot", "line 1: the line is too long"),
    ] {
        let mut child = spawn(args);
        let mut input = child.stdin.take().unwrap();
        let feeder = thread::spawn(move || while input.write_all(&[b'5'; 1 << 16]).is_ok() {});
        Ran::of(child).assert_fails(cause);
        feeder.join().unwrap();
    }
}

#[test]
fn the_end_of_input_is_quiet() {
    assert_eq!(run("analyze", "").success(), "");
    assert_eq!(run("play", "").success(), "Start a new game? Y or N\n");
    assert!(run("", "y\n55").success().ends_with("X's turn to play.\n"));
}

#[test]
fn a_closed_pipe_is_quiet() {
    for (args, line) in [
        ("analyze", "x........\n"),
        ("analyze --json", "x........\n"),
        ("play --variant classic --x easy --o easy", "y\n"),
        ("bot", "-1 -1\n1\n4 4\n"),
    ] {
        let mut child = spawn(args);
        drop(child.stdout.take());
        let mut input = child.stdin.take().unwrap();
        // Only the closed output can end this.
        while input.write_all(line.as_bytes()).is_ok() {}
        assert_eq!(Ran::of(child).success(), "");
    }
}

#[test]
fn colour_changes_no_character() {
    let typed = "y\n55\n14\n56\n15\n54\nhint\n";
    let coloured = in_process("play --nodes 100", typed.as_bytes(), 64, true);
    let mut pieces = coloured.split('\u{1B}');
    let start = pieces.next().unwrap().to_owned();
    let stripped = pieces.fold(start, |text, piece| text + piece.split_once('m').unwrap().1);
    assert_ne!(stripped, coloured);
    assert_eq!(stripped, run("play --nodes 100", typed).success());
}

/// The output, with `input` arriving `chunk` bytes at a time.
fn in_process(args: &str, input: &[u8], chunk: usize, colour: bool) -> String {
    let (mut output, mut errors) = (Vec::new(), Vec::new());
    let console = Console {
        input: &mut BufReader::with_capacity(chunk, input),
        output: &mut output,
        errors: &mut errors,
        typed_input: false,
        colour,
    };
    let args = ["ninefold"].into_iter().chain(args.split(' '));
    terminal::run(args.map(Into::into), console);
    assert_eq!(String::from_utf8_lossy(&errors), "");
    String::from_utf8(output).unwrap()
}
