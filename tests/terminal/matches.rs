//! `match`, against outside programs that behave and that do not.
#![cfg(unix)]

use crate::program::{Ran, command, json_lines, run};
use ninefold::Game;
use serde_json::Value;
use std::io::Read;
use std::process::Command;

/// Plays the first move that it is offered.
const FIRST: &str = "while read -r _ && read -r n && read -r move; do \
    while [ $n -gt 1 ]; do read -r _; n=$((n-1)); done; echo \"$move hello\"; done";

fn with_programs(options: &str, programs: &[&str]) -> Command {
    let mut command = command(&format!("match {options}"));
    command.args(programs.iter().map(|it| format!("run:{it}")));
    command
}

fn json(options: &str, programs: &[&str]) -> Value {
    let child = with_programs(&format!("--json {options}"), programs).spawn();
    json_lines(&Ran::of(child.unwrap()).success()).remove(0)
}

fn games(result: &Value) -> Vec<Game> {
    let replay = |game: &Value| game["link"].as_str().unwrap().parse().unwrap();
    result["games"]
        .as_array()
        .unwrap()
        .iter()
        .map(replay)
        .collect()
}

#[test]
fn two_hundred_games_in_two_jobs_replay_to_their_results() {
    let result = json(
        "--games 200 --jobs 2 --margin-ms 60000 --nodes 20 easy",
        &[FIRST],
    );
    let (games, mut counts) = (games(&result), [0; 3]);
    for (game, entry) in games.iter().zip(result["games"].as_array().unwrap()) {
        let winner = game.outcome().unwrap().winner();
        let index = winner.map_or(1, |it| if it.name() == entry["side"] { 0 } else { 2 });
        assert_eq!(entry["result"], ["win", "draw", "loss"][index]);
        counts[index] += 1;
    }
    assert_eq!(games.len(), 200);
    assert_eq!(
        ["wins", "draws", "losses"].map(|it| result[it].as_u64().unwrap()),
        counts
    );
    assert!(
        result["elo_interval"][0].as_f64().unwrap() > 0.0,
        "{counts:?}"
    );
    for (pair, entries) in games
        .chunks(2)
        .zip(result["games"].as_array().unwrap().chunks(2))
    {
        assert_eq!(pair[0].moves()[..4], pair[1].moves()[..4]);
        assert_ne!(entries[0]["side"], entries[1]["side"]);
    }
    assert_ne!(games[0].moves()[..4], games[2].moves()[..4]);
}

#[test]
fn a_seed_gives_the_same_match_in_any_number_of_jobs() {
    let play = |more: &str| {
        run(
            &format!("match best easy --variant classic --first o --games 21 --json {more}"),
            "",
        )
        .success()
    };
    let result = play("--seed 5");
    assert_eq!(result, play("--seed 5 --jobs 3"));
    assert_ne!(result, play("--seed 6"));
    let result = json_lines(&result).remove(0);
    assert_eq!((games(&result).len(), &result["losses"]), (21, &0.into()));
}

#[test]
fn our_own_bot_is_a_program_like_any_other() {
    let bot = format!(
        "'{}' bot --level easy --nodes 20",
        env!("CARGO_BIN_EXE_ninefold")
    );
    let result = json("--games 2 --margin-ms 60000", &[&bot, FIRST]);
    assert!(games(&result).iter().all(|game| game.outcome().is_some()));
}

#[test]
fn a_faulty_program_loses_each_game_with_the_cause_named() {
    for (program, cause) in [
        ("echo oops >&2; exit 3", "B crashed (exit status: 3): oops"),
        ("kill -s SEGV $$", "B crashed"),
        ("true", "B ended without answering"),
        ("no-such-program", "not found"),
        ("exec >&-; sleep 60", "B closed its output"),
        ("yes", "B answered \"y\""),
        ("yes 4 4", "B played an illegal move, \"4 4\""),
        ("yes | tr -d '\\n'", "B answered \"yyy"),
        ("echo -1 9", "off the board"),
        (
            "printf '\\377\\033[2J\\n'",
            "which is not a row and a column",
        ),
    ] {
        let result = json("--games 2 --margin-ms 60000 --nodes 20 easy", &[program]);
        assert_eq!(result["wins"], 2, "{program}");
        for game in result["games"].as_array().unwrap() {
            let said = game["cause"].as_str().unwrap();
            assert!(
                said.contains(cause) && !said.contains(char::is_control),
                "{program}: {said}"
            );
        }
    }
}

#[test]
fn a_program_that_hangs_runs_out_of_time_whatever_else_it_prints() {
    for program in [
        "sleep 600",
        "while :; do echo; echo busy >&2; sleep 0.1; done",
    ] {
        let result = json(
            "--games 2 --jobs 2 --time-ms 10 --margin-ms 0 easy",
            &[program],
        );
        assert_eq!(
            result["games"][1]["cause"],
            "B ran out of time: no answer in 2010 ms"
        );
    }
}

#[test]
fn a_program_that_ignores_the_list_may_leave_the_opening() {
    let program = "for move in '1 1' '0 0' '0 1'; do read -r _; echo $move; done";
    let child = with_programs(
        "--games 1 --variant classic --seed 1 --margin-ms 60000",
        &[program, FIRST],
    )
    .spawn();
    let printed = Ran::of(child.unwrap()).success();
    assert!(printed.contains("&moves=22-11\n"), "{printed}");
    assert!(
        printed.contains("Openings that A left for a legal move not listed: 1"),
        "{printed}"
    );
    assert!(printed.contains("A: wins 0, draws 0, losses 1") && printed.contains("95% interval"));
}

/// The program's child holds a pipe open for ten minutes, so the pipe's end shows that it was ended.
#[test]
fn no_process_outlives_its_game_or_a_killed_match() {
    for is_killed in [false, true] {
        let pipe = format!(
            "{}/match-{}-{is_killed}",
            env!("CARGO_TARGET_TMPDIR"),
            std::process::id()
        );
        assert!(
            Command::new("mkfifo")
                .arg(&pipe)
                .status()
                .unwrap()
                .success()
        );
        let then = if is_killed { "sleep 600" } else { FIRST };
        let program = format!("exec 3>'{pipe}'; trap '' TERM; sleep 600 & echo >&3; {then}");
        let options = "--games 1 --variant classic --margin-ms 600000 easy";
        let mut child = with_programs(options, &[&program]).spawn().unwrap();
        let mut held = std::fs::File::open(&pipe).unwrap();
        held.read_exact(&mut [0]).unwrap();
        if is_killed {
            child.kill().unwrap();
        }
        child.wait().unwrap();
        let (sender, ended) = std::sync::mpsc::channel();
        std::thread::spawn(move || sender.send(held.read(&mut [0]).unwrap()));
        assert_eq!(
            ended.recv_timeout(std::time::Duration::from_secs(120)),
            Ok(0)
        );
        std::fs::remove_file(pipe).unwrap();
    }
}

#[test]
fn a_faulty_command_line_is_named() {
    for (args, cause) in [
        ("match easy ./bot", "run:COMMAND"),
        ("match easy run:", "needs a command"),
        ("match easy easy --games 0", "--games"),
        ("match easy easy --jobs 0", "--jobs"),
    ] {
        run(args, "").assert_fails(cause);
    }
}
