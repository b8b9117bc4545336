//! Options, help and `perft`.

use crate::program::{rows, run, run_on};

#[test]
fn perft_prints_the_count_alone() {
    let is_quick = |row: &Vec<&str>| row[3].parse::<u64>().unwrap() < 100_000;
    for row in rows(include_str!("../vectors/perft.tsv")).filter(is_quick) {
        let args = format!("perft --variant {} --first x --depth {}", row[0], row[2]);
        assert_eq!(run_on(&args, row[1]).success(), format!("{}\n", row[3]));
    }
    assert_eq!(run("perft --depth 2 x...o....", "").success(), "42\n");
    assert_eq!(run("perft --depth 0 --variant nested", "").success(), "1\n");
    assert_eq!(run("perft --depth 99 .........", "").success(), "0\n");
}

#[test]
fn variant_and_first_may_come_before_the_command() {
    let ran = run("--variant classic --first o analyze --json 22", "");
    assert!(ran.success().contains(r#""turn":"x""#));
}

#[test]
fn a_faulty_command_line_names_its_fault() {
    for (args, cause) in [
        ("--variant chess", "use classic, nested, ultimate or"),
        ("bot --first z", "use x or o"),
        ("bot --level human", "use easy, medium, hard or best"),
        ("play --x robot", "use human, easy"),
        ("analyze --jsno", "--json"),
        ("analyze --time-ms soon", "--time-ms"),
        ("--nodes 5 analyze", "go after the command"),
        ("perft --variant classic", "--depth"),
        ("perft --depth 1", "--variant"),
        ("plya", "play"),
    ] {
        let ran = run(args, "");
        ran.assert_fails(cause);
        assert_eq!(ran.output, "");
    }
}

#[test]
fn every_command_has_help_with_examples() {
    for command in [
        "", "play", "analyze", "review", "draw", "match", "rate", "perft", "bot",
    ] {
        let help = run(&format!("{command} --help"), "").success();
        for part in ["--variant", "--first", &format!("\n  ninefold {command}")] {
            assert!(help.contains(part), "{help}");
        }
    }
    let version = format!("ninefold {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(run("--version", "").success(), version);
}
