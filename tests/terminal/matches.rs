//! `match`, against outside programs that behave and that do not.
#![cfg(unix)]

use crate::program::{Ran, command, json_lines, run};
use ninefold::Game;
use serde_json::Value;
use std::collections::BTreeSet;
use std::io::Read;
use std::process::Command;

/// Plays the first move that it is offered.
pub const FIRST: &str = "while read -r _ && read -r n && read -r move; do \
    while [ $n -gt 1 ]; do read -r _; n=$((n-1)); done; echo \"$move hello\"; done";

pub fn with_programs(options: &str, programs: &[&str]) -> Command {
    let mut command = command(&format!("match {options}"));
    command.args(programs.iter().map(|it| format!("run:{it}")));
    command
}

pub fn json(options: &str, programs: &[&str]) -> Value {
    let child = with_programs(&format!("--json {options}"), programs).spawn();
    json_lines(&Ran::of(child.unwrap()).success()).remove(0)
}

pub fn games(result: &Value) -> Vec<Game> {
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
        (
            "read -r _; echo oops >&2; exit 3",
            "B crashed (exit status: 3): oops",
        ),
        (
            "read -r _; printf 'TypeError: x\\n at f (node:errors)\\nNode.js v20\\n' >&2; exit 1",
            ": TypeError: x",
        ),
        ("exit 3", "B crashed (exit status: 3)"),
        ("kill -s SEGV $$", "B crashed"),
        ("true", "B ended without answering"),
        ("read -r _; no-such-program", "not found"),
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
    let program = "read -r _; echo 1 1";
    let child = with_programs(
        "--games 1 --variant classic --seed 1 --margin-ms 60000",
        &[program, FIRST],
    )
    .spawn();
    let printed = Ran::of(child.unwrap()).success();
    assert!(printed.contains("&moves=22-"), "{printed}");
    assert!(
        printed.contains("Openings that A left for a legal move not listed: 1"),
        "{printed}"
    );
    assert!(printed.contains("A: wins 0, draws 0, losses 1") && printed.contains("95% interval"));
}

/// A path that nothing has yet.
pub fn scratch(name: &str) -> String {
    let folder = env!("CARGO_TARGET_TMPDIR");
    let path = format!("{folder}/match-{}-{name}", std::process::id());
    let _ = std::fs::remove_file(&path);
    path
}

/// The program's child holds a pipe open for ten minutes, so the pipe's end shows that it was ended.
#[test]
fn no_process_outlives_its_game_or_a_killed_match() {
    // `set -m` gives the child a process group of its own, as `timeout` does.
    for child in ["sleep 600 &", "bash -c 'set -m; sleep 600 & wait' &"] {
        for is_killed in [false, true] {
            let pipe = scratch("pipe");
            let made = Command::new("mkfifo").arg(&pipe).status();
            assert!(made.unwrap().success());
            let then = if is_killed { "sleep 600" } else { FIRST };
            let program =
                format!("exec 3<>'{pipe}'; trap '' TERM; {child} sleep 0.3; echo >&3; {then}");
            let options = "--games 1 --variant classic --margin-ms 600000 easy";
            let mut referee = with_programs(options, &[&program]).spawn().unwrap();
            let mut held = std::fs::File::open(&pipe).unwrap();
            held.read_exact(&mut [0]).unwrap();
            if is_killed {
                referee.kill().unwrap();
            }
            referee.wait().unwrap();
            let (sender, ended) = std::sync::mpsc::channel();
            std::thread::spawn(move || sender.send(held.read_to_end(&mut Vec::new()).is_ok()));
            let ended = ended.recv_timeout(std::time::Duration::from_secs(120));
            assert_eq!(ended, Ok(true), "{child}");
            std::fs::remove_file(pipe).unwrap();
        }
    }
}

#[test]
fn a_program_that_cannot_be_started_stops_the_match_with_no_result() {
    let log = scratch("unstarted");
    for (program, cause) in [
        ("./no-such-bot", "no-such-bot"),
        ("./no-such-bot 2>/dev/null", "not found"),
        ("./no-such-bot | cat", "no-such-bot"),
        ("./Cargo.toml", "denied"),
        ("sh no-such-script", "no-such-script"),
        ("if then", "yntax error"),
    ] {
        let options = format!("--json --margin-ms 60000 --log {log} easy medium");
        let ran = Ran::of(with_programs(&options, &[program]).spawn().unwrap());
        assert_eq!((ran.status, ran.output.as_str()), (Some(1), ""), "{ran:?}");
        let (_, said) = ran.errors.split_once(" cannot be started: ").unwrap();
        assert!(said.contains(cause), "{ran:?}");
        assert!(!std::fs::exists(&log).unwrap());
    }
}

#[test]
fn the_listed_moves_are_shuffled() {
    let options = "--games 40 --variant classic --opening-plies 0 --seed 1 --margin-ms 60000";
    let games = games(&json(options, &[FIRST, FIRST]));
    let first_moves = BTreeSet::from_iter(games.iter().map(|game| game.moves()[0]));
    assert!(first_moves.len() >= 7, "{first_moves:?}");
}

#[test]
fn a_message_of_any_length_may_follow_the_move() {
    let talker = FIRST.replace("hello", &"4 ".repeat(5000));
    let result = json(
        "--games 2 --variant classic --margin-ms 60000 1",
        &[&talker],
    );
    assert!(games(&result).iter().all(|game| game.outcome().is_some()));
}

#[test]
fn a_program_that_buffers_its_output_plays_or_is_told_to_flush() {
    // Like any C program, `cut` writes each line at once only to a terminal.
    let unflushed = format!("{FIRST} | cut -c 1-3");
    let options = "--games 1 --variant classic --time-ms 2000 easy";
    assert!(json(options, &[&unflushed])["games"][0]["cause"].is_null());
    let result = json(options, &[&format!("{unflushed} | cat")]);
    let cause = result["games"][0]["cause"].as_str().unwrap();
    assert!(cause.contains("seems not to flush"), "{cause}");
}

#[test]
fn the_sequential_test_stops_early_either_way() {
    for (players, is_stronger) in [("best 1", true), ("1 best", false)] {
        let result = json(
            &format!("{players} --variant classic --sprt 20 --seed 1"),
            &[],
        );
        assert_eq!(result["sprt"]["stronger"], is_stronger);
        let played = games(&result).len();
        assert!((40..200).contains(&played) && played.is_multiple_of(2));
    }
    let cut_short = run("match best 1 --variant classic --sprt 20 --games 6", "");
    assert!(cut_short.success().contains("SPRT: undecided"));
}

#[test]
fn three_players_play_a_round_robin_and_get_a_table() {
    let options = "1 best medium --variant classic --games 41 --seed 1 --jobs 2";
    let result = json(options, &[]);
    for pairing in [["A", "B"], ["A", "C"], ["B", "C"]] {
        let games = result["games"].as_array().unwrap().iter();
        let played = games.filter(|game| game["players"] == Value::from(pairing));
        assert_eq!(played.count(), 41);
    }
    let table = result["ratings"].as_array().unwrap();
    let column = |field: &'static str| table.iter().map(move |row| &row[field]);
    assert!(column("name").eq(["best", "medium", "1"].iter()));
    let sum = |field| column(field).map(|it| it.as_i64().unwrap()).sum::<i64>();
    assert!(sum("rating").abs() <= 1 && sum("wins") == sum("losses"));
    assert_eq!(sum("wins") + sum("draws") / 2, 3 * 41);
    assert_eq!(result["wins"], table[2]["wins"]);
    let printed = run(&format!("match {options}"), "").success();
    let best = printed
        .lines()
        .find(|line| line.ends_with("B best"))
        .unwrap();
    assert!(
        best.trim()
            .starts_with(&format!("+{} ", table[0]["rating"]))
    );
}

#[test]
fn a_faulty_command_line_is_named() {
    for (args, cause) in [
        ("match easy ./bot", "run:COMMAND"),
        ("match easy", "2 to 26 players"),
        ("match 1 2 3 --sprt 20", "two players"),
        ("match 1 2 --sprt 0", "gain in Elo"),
        ("match 1 2 --sprt nan", "gain in Elo"),
        ("match easy run:", "needs a command"),
        ("match easy easy --games 0", "--games"),
        ("match easy easy --jobs 0", "--jobs"),
    ] {
        run(args, "").assert_fails(cause);
    }
}
