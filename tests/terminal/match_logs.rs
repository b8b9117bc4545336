//! Stopping a match with Ctrl-C, and resuming it from its log.
#![cfg(unix)]

use crate::matches::{FIRST, games, json, scratch, with_programs};
use crate::program::{Ran, command, json_lines, run};
use std::process::{Child, Command};
use std::{fs, thread, time::Duration};

/// Presses Ctrl-C once `log` has `games` games.
fn interrupt(mut child: Child, log: &str, games: usize) -> Ran {
    while fs::read_to_string(log).map_or(0, |text| text.lines().count()) <= games {
        assert!(child.try_wait().unwrap().is_none(), "{:?}", Ran::of(child));
        thread::sleep(Duration::from_millis(10));
    }
    let signal = format!("kill -s INT {}", child.id());
    let sent = Command::new("sh").args(["-c", &signal]).status();
    assert!(sent.unwrap().success());
    Ran::of(child)
}

#[test]
fn ctrl_c_gives_the_result_so_far_and_the_log_gives_the_rest() {
    let (log, count) = (scratch("resumed"), scratch("starts"));
    // After its trial and three games, it hangs for as long as the count is there.
    fs::write(&count, "").unwrap();
    let program = format!(
        "[ -e {count} ] && echo >> {count} && [ $(wc -l < {count}) -gt 4 ] && sleep 600; {FIRST}"
    );
    let options = "--variant classic --games 9 --margin-ms 600000 easy";
    let logged = format!("{options} --log {log}");
    let child = with_programs(&format!("--json {logged}"), &[&program]).spawn();
    let ran = interrupt(child.unwrap(), &log, 3);
    let part = json_lines(&ran.output).remove(0);
    assert_eq!(
        (ran.status, &part["interrupted"]),
        (Some(130), &true.into())
    );
    assert_eq!(games(&part).len(), 3);
    let counts = ["wins", "draws", "losses"].map(|it| part[it].as_u64().unwrap());
    assert_eq!(counts.iter().sum::<u64>(), 3);

    fs::remove_file(count).unwrap();
    let whole = json(&format!("{options} --seed {}", part["seed"]), &[&program]);
    assert_eq!(json(&format!("{logged} --jobs 2"), &[&program]), whole);
    assert_eq!(fs::read_to_string(&log).unwrap().lines().count(), 1 + 9);
}

#[test]
fn ctrl_c_does_not_wait_for_a_level_to_move() {
    let log = scratch("thinking");
    let args = format!("match best best --time-ms 6000000 --opening-plies 14 --log {log}");
    let ran = interrupt(command(&args).spawn().unwrap(), &log, 0);
    assert!(
        ran.output.contains("Interrupted; games played: 0"),
        "{ran:?}"
    );
    assert!(!ran.output.contains("Elo"), "{ran:?}");
}

#[test]
fn logged_games_are_not_played_again_but_a_torn_one_is() {
    let log = scratch("torn");
    let options = format!("best 1 --variant classic --seed 3 --log {log} --games");
    let four = json(&format!("{options} 4"), &[]);
    let text = fs::read_to_string(&log).unwrap();
    fs::write(&log, &text[..text.len() - 20]).unwrap();
    let printed = run(&format!("match {options} 6"), "").success();
    assert!(
        printed.contains("Games taken from the log: 3\n"),
        "{printed}"
    );
    assert_eq!(json(&format!("{options} 4"), &[]), four);

    let forfeit = r#"{"players":[0,1],"number":0,"moves":"","seats":[SEAT"hid"},SEATnull}]}"#;
    let seat = r#"{"thought":{"micros":0,"moves":0},"left_opening":false,"forfeit":"#;
    let settings = text.lines().next().unwrap();
    fs::write(
        &log,
        format!("{settings}\n{}\n", forfeit.replace("SEAT", seat)),
    )
    .unwrap();
    assert_eq!(
        json(&format!("{options} 2"), &[])["games"][0]["cause"],
        "A hid"
    );
}

#[test]
fn a_file_that_is_not_this_matchs_log_is_refused_and_left_alone() {
    let log = scratch("other");
    let play = |more: &str| {
        run(
            &format!("match --variant classic --games 2 --log {log} {more}"),
            "",
        )
    };
    play("1 2 --seed 1").success();
    let own = fs::read_to_string(&log).unwrap();
    for (text, options, cause) in [
        (
            own.clone(),
            "1 2 --seed 2",
            "\"seed\" is 1 there, and 2 here",
        ),
        (own.clone(), "1 3", "\"players\""),
        (own.clone(), "1 2 --time-ms 5", "\"time_ms\""),
        (own.replace("moves\":\"", "moves\":\"44 "), "1 2", "line 2"),
        (
            "print('my bot')".to_owned(),
            "1 2",
            "not the log of a match",
        ),
    ] {
        fs::write(&log, &text).unwrap();
        play(options).assert_fails(cause);
        assert_eq!(fs::read_to_string(&log).unwrap(), text);
    }
    let held = fs::File::open(&log).unwrap();
    held.lock().unwrap();
    play("1 2").assert_fails("another match is writing to it");
}
