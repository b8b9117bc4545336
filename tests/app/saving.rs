//! Saved format 2, damage to it, and storage that is full.

use crate::browser::Browser;
use crate::games::list;
use crate::restoring::{backup, restore};
use crate::tab::{DRAWN, Tab, X_WINS};
use ninefold::app::{
    Action, Notice,
    common::Effect,
    screens::game,
    shared_key,
    store::{Flag, Seats, Subject, Theme, score},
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
    restore(&mut from_file, VERSION_2);
    for tab in [Tab::open(&browser(), ""), from_file] {
        let rows = tab.games.view(&tab.context).rows.into_iter();
        let rows: Vec<_> = rows
            .map(|it| format!("{}; {}", it.heading, it.details.join(", ")))
            .collect();
        let expected = [
            "Draw; Classic, 9 moves",
            "X won; Classic, 1 move, unscored",
            "Unfinished: Best against Tough; Ultimate, most grids, 3 moves, rule changed, players changed",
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
        assert_eq!(tab.stored().len(), 4);
        assert_eq!(
            list(&tab).damage,
            [
                "1 stored game could not be read.",
                "1 setting could not be read."
            ]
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
    restore(&mut elsewhere, &backup(tab.refresh()));
    assert_eq!(elsewhere.stored(), [X_WINS]);
}

#[test]
fn what_could_not_be_saved_is_saved_once_there_is_room() {
    let mut tab = Tab::new();
    tab.press("11 21").browser().is_full.set(true);
    tab.press("12 22 13")
        .act(game::Action::NewGame)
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

#[test]
fn damage_stays_announced_beside_just_what_rests_on_it() {
    use Subject::{Progress, PuzzleRating, Rating, Score, Settings, Streak};
    let subjects = [Score, Rating, PuzzleRating, Streak, Progress, Settings];
    for (key, touched) in [
        ("game.1.1", &[Score, Rating][..]),
        ("reset.classic person person", &[Score]),
        ("balance.1", &[Score]),
        ("puzzle.a", &[PuzzleRating]),
        ("daily.1", &[Streak]),
        ("review.1", &[Progress]),
        ("error.a", &[Progress]),
        ("pref.sounds", &[Settings]),
        ("study.1.1-1", &[]),
    ] {
        let browser = Browser::default();
        browser.set(&shared_key(key), Some("?"));
        let mut tab = Tab::open(&browser, "");
        assert_eq!(tab.act(Action::Dismiss(Notice::Damaged)).notices(), []);
        let is_warned = |it: &Subject| tab.context.store.warning(*it).is_some();
        let warned: Vec<_> = subjects.into_iter().filter(is_warned).collect();
        assert_eq!((&*warned, list(&tab).damage.len()), (touched, 1), "{key}");
        assert_eq!(tab.reload().notices(), [Notice::Damaged], "{key}");
    }
}

#[test]
fn a_game_that_was_not_saved_is_stored_once_after_a_reload() {
    let mut tab = Tab::new();
    tab.press("11 21").browser().is_full.set(true);
    assert_eq!(tab.press("12").reload().stored(), ["11 21 12"]);
    let warning = |tab: &Tab| tab.context.store.warning(Subject::Score);
    assert_eq!(warning(&tab), None);
    let unsaved = "This score counts a result that is not saved.";
    assert_eq!(warning(tab.press("22 13").reload()).unwrap(), unsaved);
    tab.browser().is_full.set(false);
    assert_eq!(tab.reload().beside().stored(), [X_WINS]);
    assert_eq!((warning(&tab), tab.notices()), (None, &[][..]));
}

#[test]
fn a_site_that_has_moved_is_followed_at_once_only_with_nothing_to_lose() {
    let leaves = |tab: &Tab| tab.effects.contains(&Effect::Leave);
    assert!(leaves(
        Tab::new().set(Flag::Sounds, false).act(Action::Moved)
    ));
    let mut tab = Tab::new();
    assert_eq!(
        tab.press("11").act(Action::Moved).notices(),
        [Notice::Moved]
    );
    assert!(!leaves(&tab) && leaves(tab.act(Action::Leave)));
}
