//! Saved format 2, damage to it, and storage that is full.

use crate::browser::Browser;
use crate::games::backup;
use crate::tab::{DRAWN, Tab, X_WINS};
use ninefold::app::{
    Notice, games, play, shared_key,
    store::{Flag, Seats, Theme, score},
};
use ninefold::{Level, Player, Variant};

/// Every later release must open this as it stands.
const VERSION_2: &str = include_str!("fixtures/version-2.json");

fn items() -> Vec<(String, String)> {
    let json: serde_json::Value = serde_json::from_str(VERSION_2).unwrap();
    serde_json::from_value(json["items"].clone()).unwrap()
}

fn browser() -> Browser {
    let browser = Browser::default();
    for (key, text) in items() {
        browser.set(&shared_key(&key), Some(&text));
    }
    browser
}

#[test]
fn version_2_opens_from_storage_and_from_a_file() {
    let mut from_file = Tab::new();
    from_file.act(games::Action::Restore(VERSION_2.to_owned()));
    for tab in [Tab::open(&browser(), ""), from_file] {
        let rows = tab.games.view(&tab.context).rows.into_iter();
        let rows: Vec<_> = rows
            .map(|it| format!("{}; {}", it.heading, it.detail))
            .collect();
        let expected = [
            "Draw; Classic, 9 moves",
            "X won; Classic, 1 move, unscored",
            "Unfinished: Best against Level 7; Ultimate, most grids, 3 moves, rule changed, players changed",
            "You beat Easy; Classic, 5 moves, with hints, with undo",
            "X won; Classic, 5 moves",
        ];
        assert_eq!(rows, expected);
        let store = &tab.context.store;
        assert_eq!(tab.tally(), [5, 2, 1]);
        assert_eq!(
            score(
                store,
                Variant::Ultimate,
                Seats::against(Level::Hard, Player::X)
            )
            .o,
            0
        );
        assert_eq!(
            (store.theme(), store.hints_for()),
            (Theme::Dark, Some(Player::O))
        );
        assert!(store.is_on(Flag::Confirm) && store.games()[2].paused);
    }
}

#[test]
fn what_is_written_today_is_version_2() {
    let mut tab = Tab::open(&browser(), "");
    assert_eq!(backup(&mut tab), VERSION_2);
    for record in tab.context.store.games() {
        assert!(
            items().contains(&(record.key.name(), record.text())),
            "{}",
            record.text()
        );
    }
}

#[test]
fn fields_of_a_later_release_are_passed_over() {
    let (browser, (key, text)) = (browser(), items().remove(1));
    browser.set(
        &shared_key(&key),
        Some(&format!("clock=60&{text}&event=cup")),
    );
    assert_eq!(Tab::open(&browser, "").stored()[0], X_WINS);
}

#[test]
fn a_damaged_item_costs_that_item_alone_and_stays_in_the_backup() {
    let (key, text) = items().remove(1);
    for damaged in [
        &*text.replace("1121", "1111"),
        &text[..30],
        "",
        "\u{0}é&=&moves=é",
    ] {
        let browser = browser();
        browser.set(&shared_key(&key), Some(damaged));
        browser.set(&shared_key("pref.theme"), Some("\"sepia\""));
        browser.set("ninefold.tab.2.play", Some(damaged));
        browser.set("ninefold.tab.2.analyse", Some(damaged));
        let mut tab = Tab::open(&browser, "");
        assert_eq!(
            (tab.stored().len(), tab.games.view(&tab.context).damaged),
            (4, 1)
        );
        assert_eq!(
            (tab.tally(), tab.context.store.theme()),
            ([4, 2, 1], Theme::System)
        );
        assert!(tab.context.store.is_on(Flag::Confirm) && backup(&mut tab).contains(&key));
    }
}

#[test]
fn full_storage_is_reported_and_loses_nothing_that_was_there() {
    let mut tab = Tab::new();
    tab.press("11 21").browser().is_full.set(true);
    assert_eq!(tab.press("12 22 13").notices(), [Notice::NotSaved]);
    assert_eq!(tab.beside().stored(), ["11 21"]);
    let mut elsewhere = Tab::new();
    elsewhere.act(games::Action::Restore(backup(tab.refresh())));
    assert_eq!(elsewhere.stored(), [X_WINS]);
}

#[test]
fn what_could_not_be_saved_is_saved_once_there_is_room() {
    let mut tab = Tab::new();
    tab.press("11 21").browser().is_full.set(true);
    tab.press("12 22 13")
        .act(play::Action::NewGame)
        .browser()
        .is_full
        .set(false);
    assert_eq!(tab.press(DRAWN).notices(), []);
    assert_eq!(tab.beside().stored(), [X_WINS, DRAWN]);
}

#[test]
fn a_game_that_could_not_be_saved_survives_a_reload() {
    let mut tab = Tab::new();
    tab.browser().is_full.set(true);
    assert_eq!(tab.press("11 21").reload().moves(), "11 21");
    assert_eq!(tab.notices(), [Notice::NotSaved]);
}
