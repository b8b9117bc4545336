//! The backup file, and restoring it.

use crate::browser::Browser;
use crate::games::{headings, list, new_study, revise, three_games};
use crate::tab::{DRAWN, Tab, X_WINS};
use ninefold::app::{
    common::{Command, Effect},
    screens::game,
    screens::games::{Action, Restoring},
    shared_key,
    store::{Flag, Preference, Theme},
};
use serde_json::json;

pub fn backup(tab: &mut Tab) -> String {
    match tab.act(Action::SaveBackup).effects.pop() {
        Some(Effect::Download(text)) => text,
        other => panic!("{other:?}"),
    }
}

/// What the screen says afterwards.
pub fn restore(tab: &mut Tab, file: &str) -> Vec<String> {
    tab.act(Action::Restore(file.to_owned())).catch_up();
    match list(tab).restoring {
        Restoring::Ended(report) => report,
        other => panic!("{other:?}"),
    }
}

fn file(items: &[(&str, &str)]) -> String {
    json!({ "ninefold": 2, "items": items }).to_string()
}

fn classic(moves: &str, time: usize) -> String {
    let moves = moves.replace(' ', "");
    format!("variant=classic&first=x&players=person person&moves={moves}&time={time}")
}

/// A file of `count` wins for X, whose keys are in no order of time.
fn many_games(count: usize) -> String {
    let item = |time: usize| {
        (
            format!("game.{:x}.1", time * 7919 % 65537),
            classic(X_WINS, time),
        )
    };
    let items: Vec<_> = (1..=count).map(item).collect();
    json!({ "ninefold": 2, "items": items }).to_string()
}

/// A tab of a browser whose clock is far behind.
fn in_1970() -> Tab {
    let browser = Browser::default();
    browser.set_clock(1000);
    Tab::open(&browser, "")
}

fn over(items: &[(&str, &str)]) -> Tab {
    let browser = Browser::default();
    for (key, text) in items {
        browser.set(&shared_key(key), Some(text));
    }
    Tab::open(&browser, "")
}

#[test]
fn a_backup_restores_games_studies_scores_and_settings_once() {
    let mut source = three_games();
    let study = new_study(&mut source, "11! {A corner.} 22 (12?) 33");
    source.act(Preference::Theme(Theme::Dark));
    let file = backup(source.set(Flag::Sounds, false));
    let mut tab = Tab::new();
    tab.browser().wait(60_000);
    tab.set(Flag::Sounds, true).press(X_WINS);
    let left = "Left out 1 item that has changed here. It stays as it is.";
    assert_eq!(
        restore(&mut tab, &file),
        [
            "Restored 3 games.",
            "Restored 1 study.",
            "Restored 1 setting.",
            left
        ]
    );
    assert_eq!(
        restore(&mut tab, &file),
        ["Nothing was restored.", left, "5 items were here already."]
    );
    assert_eq!((tab.reload().tally(), tab.stored().len()), ([2, 0, 1], 4));
    let store = &tab.context.store;
    assert_eq!(
        (store.theme(), store.study(study.id)),
        (Theme::Dark, Some(&study))
    );
    assert!(store.is_on(Flag::Sounds));
    assert_eq!(
        restore(&mut source, &file),
        ["Everything in that file is here already."]
    );
}

#[test]
fn a_file_that_adds_only_moves_puzzles_or_settings_or_holds_only_damage_says_so() {
    let (begun, further) = (classic("11 21", 5), classic("11 21 12", 6));
    for (item, said) in [
        (("game.1.2", &*further), &["Brought 1 game up to date."][..]),
        (
            ("puzzle.a", "time=1&difficulty=2"),
            &["Restored 1 puzzle result."],
        ),
        (
            ("daily.9", "time=1&zone=-60"),
            &["Restored 1 day of your streak."],
        ),
        (("pref.sounds", "false"), &["Restored 1 setting."]),
        (
            ("game.2.1", "variant=classic&fir"),
            &[
                "Nothing was restored.",
                "Left out 1 item that is damaged in the file.",
            ],
        ),
    ] {
        let mut tab = over(&[("game.1.1", &begun)]);
        assert_eq!(restore(&mut tab, &file(&[item])), said);
        assert_eq!((tab.reload().stored().len(), tab.notices()), (1, &[][..]));
    }
    assert_eq!(
        restore(&mut Tab::new(), &file(&[])),
        ["That backup file is empty."]
    );
}

#[test]
fn an_older_backup_of_a_game_that_has_gone_on_adds_nothing() {
    let mut tab = Tab::new();
    let file = backup(tab.press("11 21"));
    restore(tab.press("12 22 13"), &file);
    assert_eq!(tab.reload().stored(), [X_WINS]);
    assert_eq!(tab.tally(), [1, 0, 0]);
}

#[test]
fn an_older_backup_does_not_revive_undone_moves() {
    let mut tab = Tab::new();
    let file = backup(tab.press("11 21 12"));
    restore(tab.act(Command::Undo).act(Command::Undo), &file);
    assert_eq!(tab.reload().stored(), ["11"]);
    restore(tab.press("33"), &file);
    assert_eq!(tab.reload().stored(), ["11 33"]);
}

#[test]
fn a_win_that_an_earlier_release_played_over_does_not_count_twice() {
    let win = classic(X_WINS, 5);
    let loss = classic("11 21 12 22 33 23", 9) + "&undo=1";
    for (held, filed, score) in [(&loss, &win, [0, 1, 0]), (&win, &loss, [1, 0, 0])] {
        let mut tab = over(&[("game.1.a", held)]);
        restore(&mut tab, &file(&[("game.1.b", filed)]));
        assert_eq!((tab.reload().tally(), tab.stored().len()), (score, 1));
    }
}

#[test]
fn a_game_finished_two_ways_in_two_browsers_is_two_games() {
    let mut tab = over(&[("game.1.a", &classic("11 21 12 22 33 23", 9))]);
    let said = restore(&mut tab, &file(&[("game.1.b", &classic(X_WINS, 5))]));
    assert_eq!(said, ["Restored 1 game."]);
    assert_eq!(tab.reload().tally(), [1, 1, 0]);
}

#[test]
fn a_copy_of_a_game_is_not_counted_as_another() {
    let (begun, won) = (classic("11 21", 5), classic(X_WINS, 9));
    let said = restore(
        &mut Tab::new(),
        &file(&[("game.1.a", &begun), ("game.1.b", &won)]),
    );
    assert_eq!(said, ["Restored 1 game.", "1 item was here already."]);
}

#[test]
fn a_deleted_game_comes_back() {
    let mut tab = three_games();
    let file = backup(&mut tab);
    tab.act(Action::DeleteListed).act(Action::Answer(true));
    assert_eq!(restore(&mut tab, &file), ["Restored 3 games."]);
    assert_eq!(headings(tab.reload()), ["Unfinished", "Draw", "X won"]);
}

#[test]
fn a_reset_made_elsewhere_does_not_hide_the_score_here() {
    let reset = file(&[("reset.classic person person", "7")]);
    let mut tab = over(&[("game.1.a", &classic(X_WINS, 5))]);
    restore(&mut tab, &reset);
    assert_eq!(tab.reload().tally(), [1, 0, 0]);

    let mut source = Tab::new();
    source.press(X_WINS).act(game::Action::ResetScore);
    let file = backup(source.act(game::Action::NewGame).press(DRAWN));
    let mut empty = Tab::new();
    restore(&mut empty, &file);
    assert_eq!(empty.tally(), [0, 0, 1]);
}

#[test]
fn a_study_goes_forward_but_never_back_whatever_the_clocks_say() {
    let (mut home, mut away) = (Tab::new(), in_1970());
    let mut study = new_study(&mut home, "11 (22)");
    let first = backup(&mut home);
    restore(&mut away, &first);
    revise(&mut away, &mut study, "11 12 (13)");
    assert_eq!(restore(&mut away, &first)[0], "Nothing was restored.");
    assert_eq!(
        restore(&mut home, &backup(&mut away)),
        ["Brought 1 study up to date."]
    );
    for tab in [home.reload(), away.reload()] {
        assert_eq!(tab.context.store.studies(), [study.clone().into()]);
    }
}

#[test]
fn a_study_changed_in_two_browsers_keeps_both_changes() {
    let (mut home, mut away) = (Tab::new(), in_1970());
    let study = new_study(&mut home, "11 (22)");
    restore(&mut away, &backup(&mut home));
    revise(&mut home, &mut study.clone(), "11 {Here.} (22)");
    revise(&mut away, &mut study.clone(), "11 {There.} (22)");
    assert_eq!(
        restore(&mut home, &backup(&mut away)),
        ["Restored 1 study."]
    );
    assert_eq!(home.reload().context.store.studies().len(), 2);
}

#[test]
fn damage_is_repaired_even_before_the_tab_has_seen_it() {
    for is_reloaded in [false, true] {
        let mut tab = three_games();
        new_study(&mut tab, "11 (22)");
        let file = backup(tab.set(Flag::Confirm, true));
        let keys: Vec<_> = tab
            .context
            .store
            .with_prefix("")
            .map(|it| shared_key(it.0))
            .collect();
        for key in keys {
            tab.browser().set(&key, Some("?"));
        }
        if is_reloaded {
            tab.reload();
        }
        assert_eq!(
            restore(&mut tab, &file),
            [
                "Repaired 3 games.",
                "Repaired 1 study.",
                "Repaired 1 setting."
            ]
        );
        assert_eq!((tab.notices(), backup(&mut tab.beside())), (&[][..], file));
    }
}

#[test]
fn an_item_that_has_lost_its_end_and_still_reads_is_repaired() {
    let (game, puzzle) = (classic(X_WINS, 1234), "time=1&difficulty=2&solved=1");
    let mut tab = over(&[
        ("game.1.1", &game[..game.len() - 2]),
        ("puzzle.a", &puzzle[..19]),
    ]);
    assert_eq!(
        restore(
            &mut tab,
            &file(&[("game.1.1", &game), ("puzzle.a", puzzle)])
        ),
        ["Repaired 1 game.", "Repaired 1 puzzle result."]
    );
}

#[test]
fn a_large_file_is_restored_in_slices_between_which_the_page_plays() {
    let mut tab = Tab::new();
    tab.act(Action::Restore(many_games(2000)));
    let (mut moves, mut percents) = (DRAWN.split(' '), Vec::new());
    while let Restoring::Percent(percent) = list(&tab).restoring {
        let before = tab.stored().len();
        assert!(tab.carry_on().stored().len() <= before + 250);
        tab.press(moves.next().unwrap_or_default());
        percents.push(percent);
    }
    assert!(percents.is_sorted() && percents[0] == 0 && percents.last() > Some(&90));
    assert_eq!(
        list(&tab).restoring,
        Restoring::Ended(vec!["Restored 2000 games.".into()])
    );
    assert_eq!(tab.reload().tally(), [2000, 0, 1]);
}

#[test]
fn where_not_all_fit_the_newest_are_kept_with_room_to_play_on() {
    let mut tab = Tab::new();
    tab.browser().room.set(Some(150_000));
    let said = restore(&mut tab, &many_games(2000));
    let times: Vec<_> = tab
        .beside()
        .context
        .store
        .games()
        .iter()
        .map(|it| it.time)
        .collect();
    let (kept, left) = (times.len(), 2000 - times.len());
    assert!((900..1100).contains(&kept), "{kept}");
    assert!(times.into_iter().eq(left as u64 + 1..=2000));
    assert_eq!(
        said[..2],
        [
            format!("Restored {kept} games."),
            format!("There was no room for the {left} oldest games.")
        ]
    );
    assert_eq!(
        (tab.stored().len(), tab.press(DRAWN).notices()),
        (kept, &[][..])
    );

    tab.browser().room.set(None);
    assert_eq!(
        restore(&mut tab, &many_games(2000))[0],
        format!("Restored {left} games.")
    );
}

#[test]
fn a_restore_that_a_reload_interrupts_says_so_and_can_be_finished() {
    let mut tab = Tab::at("#games");
    tab.act(Action::Restore(many_games(600)));
    while tab.stored().is_empty() {
        tab.carry_on();
    }
    let said = "The restore was interrupted. Choose the file again to finish it.";
    assert_eq!(
        list(tab.reload()).restoring,
        Restoring::Ended(vec![said.into()])
    );
    assert_eq!(
        restore(&mut tab, &many_games(600)),
        ["Restored 350 games.", "250 items were here already."]
    );
}

#[test]
fn a_backup_that_an_editor_has_saved_again_restores() {
    let file = backup(&mut three_games()).replace('\n', "\r\n\t");
    assert_eq!(
        restore(&mut Tab::new(), &format!("\u{feff}{file}")),
        ["Restored 3 games."]
    );
}

#[test]
fn a_file_that_cannot_be_restored_is_named_for_what_it_is() {
    let file = backup(&mut three_games());
    for (text, cause) in [
        (&file[..file.len() / 2], "cut off"),
        (&*file.replacen("],", "]", 1), "garbled"),
        (&*file.replacen('2', "3", 1), "newer"),
        ("", "not a Ninefold backup"),
        ("55 46", "not a Ninefold backup"),
        ("{\"items\": []}", "not a Ninefold backup"),
        ("{\"ninefold\": 2}", "not a Ninefold backup"),
    ] {
        let mut tab = Tab::new();
        assert!(restore(&mut tab, text)[0].contains(cause), "{text}");
        assert_eq!(tab.stored().len(), 0);
    }
}
