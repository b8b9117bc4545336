//! A cap on memory makes the tables smaller.

use crate::program::Ran;
use std::process::{Command, Stdio};

#[test]
fn analyze_runs_under_any_reasonable_cap() {
    let hard = include_str!("../vectors/middlegames.tsv")
        .lines()
        .map(|line| line.split('\t').collect::<Vec<_>>())
        .find(|row| row[0] == "ultimate" && row[2] == "43")
        .unwrap()[1];
    let easy = [64, 100, 160, 180, 200].map(|megabytes| (megabytes, 1_000, "55"));
    for (megabytes, nodes, moves) in easy.into_iter().chain([(96, 2_000_000, hard)]) {
        let script = format!(
            "ulimit -v {}; exec \"$0\" analyze --variant ultimate --nodes {nodes} {moves}",
            megabytes << 10
        );
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_ninefold")]);
        shell.stdout(Stdio::piped()).stderr(Stdio::piped());
        let output = Ran::of(shell.spawn().unwrap()).success();
        assert!(output.contains("to play"), "{megabytes} MB: {output}");
    }
}
