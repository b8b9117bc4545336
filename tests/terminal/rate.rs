//! `rate`.
#![cfg(unix)]

use crate::matches::scratch;
use crate::program::{Ran, json_lines, run, run_on};
use ninefold::{Level, Variant};

fn rate(options: &str, program: &str) -> Ran {
    let args = format!("rate --margin-ms 60000 --jobs 2 {options}");
    run_on(&args, &format!("run:{program}"))
}

#[test]
fn a_level_run_as_an_outside_program_is_rated_near_its_rung() {
    let ninefold = env!("CARGO_BIN_EXE_ninefold");
    let bot = format!("'{ninefold}' bot --level 3 --nodes 100000 --seed 1");
    let result = json_lines(&rate("--json --seed 1", &bot).success()).remove(0);
    let rung = i64::from(Level::Three.rating(Variant::UltimateCount).unwrap());
    let rating = result["rating"].as_i64().unwrap();
    let [low, high] = [0, 1].map(|end| result["interval"][end].as_i64().unwrap());
    assert!((rating - rung).abs() <= 100, "{rating} against {rung}");
    assert!(low < rating && rating < high && high - low < 200);
}

#[test]
fn a_rating_is_the_same_in_any_number_of_jobs_and_when_resumed() {
    let log = scratch("rating");
    let rating = |more: &str| run(&format!("rate 1 --seed 4 --json {more}"), "").success();
    rating(&format!("--games 7 --log {log}"));
    let resumed = rating(&format!("--games 20 --jobs 3 --log {log}"));
    assert_eq!(resumed, rating("--games 20"));
    let printed = run(&format!("rate 1 --games 20 --log {log}"), "").success();
    let rating = &json_lines(&resumed)[0]["rating"];
    assert!(printed.contains(&format!("Rating of A: {rating} (95% interval ")));
}

#[test]
fn what_cannot_be_rated_gets_no_rating() {
    for (options, program, cause) in [
        ("--json", "./no-such-bot", "cannot be started"),
        ("--json", "yes", "forfeits every game: it answered \"y\""),
        ("--variant classic", "yes", "classic has no ladder"),
    ] {
        let ran = rate(options, program);
        ran.assert_fails(cause);
        assert_eq!(ran.output, "");
    }
}
