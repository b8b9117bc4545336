//! Saves of format 1, also while a tab that writes it stays open.

use crate::browser::{Browser, Window};
use crate::tab::{Tab, X_WINS, link};
use ninefold::app::{
    Notice,
    common::Command,
    screens::{game, games},
    store::{Flag, Preference, Seats, Theme},
};
use ninefold::{Level, Player, Variant};
use serde_json::{Value, json};

const KEY: &str = "ninefold";
const VERSION_1: &str = include_str!("fixtures/version-1.json");

fn document() -> Value {
    serde_json::from_str(VERSION_1).unwrap()
}

fn over(document: &Value) -> Tab {
    let browser = Browser::default();
    browser.set(KEY, Some(&document.to_string()));
    Tab::open(&browser, "")
}

fn classic(id: u32, moves: &str, time: u32) -> Value {
    json!({ "id": id, "link": link("classic", moves), "undone": 0, "seats": "person person",
            "played": true, "counted": moves == X_WINS, "time": time })
}

fn two_people(game: Value, wins: u32) -> Value {
    let mut document = document();
    document["settings"]["seats"] = json!("person person");
    document["settings"]["confirm"] = json!(false);
    document["settings"]["winner_starts"] = json!(true);
    (document["game"], document["games"]) = (game, json!([]));
    document["scores"] =
        json!([{ "variant": "classic", "seats": "person person", "x": wins, "o": 0, "draws": 0 }]);
    document
}

#[test]
fn version_1_opens_whole_and_is_left_as_it_was() {
    let mut tab = over(&document());
    for _ in 0..2 {
        let (store, view) = (&tab.context.store, tab.view());
        assert_eq!(
            (view.variant, &*tab.moves()),
            (Variant::UltimateCount, "55 46")
        );
        assert_eq!(
            (tab.game.record().seats, tab.tally()),
            (Seats::against(Level::Hard, Player::X), [2, 5, 1])
        );
        assert_eq!(tab.stored(), ["11", "55 46"]);
        assert_eq!(
            (store.theme(), store.hints_for()),
            (Theme::Dark, Some(Player::X))
        );
        let flags = [true, true, true, false, true, true, true];
        assert_eq!(
            (Flag::ALL.map(|it| store.is_on(it)), tab.notices()),
            (flags, &[][..])
        );
        tab.reload();
    }
    assert_eq!(tab.act(Command::Redo).moves(), "55 46 19 28");
    assert_eq!(tab.browser().get(KEY), Some(document().to_string()));
}

#[test]
fn a_tab_that_reloads_into_this_release_keeps_its_own_game() {
    let first = over(&document());
    let own = two_people(classic(9, "11 22", 1_700_000_200), 0).to_string();
    let window = Window::new(first.browser());
    window.own.borrow_mut().insert(KEY.to_owned(), own);
    let mut tab = Tab::start(window, "");
    assert_eq!(tab.moves(), "11 22");
    assert_eq!(tab.press("33 33").reload().moves(), "11 22 33");
    assert_eq!(tab.stored(), ["11", "55 46", "11 22 33"]);
}

#[test]
fn games_of_one_second_keep_their_order_through_a_reload() {
    let mut document = two_people(classic(5, "33", 1_700_000_200), 0);
    document["games"] = [(5, "33"), (9, "22"), (2, "11")]
        .map(|(id, moves)| classic(id, moves, 1_700_000_200))
        .into();
    let mut tab = over(&document);
    assert_eq!(tab.stored(), ["11", "22", "33"]);
    assert_eq!(tab.reload().stored(), ["11", "22", "33"]);
}

#[test]
fn a_finished_game_is_in_the_carried_score_once() {
    let mut tab = over(&two_people(classic(9, X_WINS, 1_700_000_200), 3));
    assert_eq!(tab.act(Command::Undo).act(Command::Redo).tally(), [3, 0, 0]);
    assert_eq!(
        tab.act(game::Action::NewGame).press(X_WINS).tally(),
        [4, 0, 0]
    );
}

#[test]
fn what_an_old_tab_goes_on_to_play_arrives_once_and_changes_no_preference() {
    let mut tab = over(&two_people(classic(9, "11 21", 1_700_000_200), 3));
    tab.act(Preference::Theme(Theme::Light));
    let later = two_people(classic(9, X_WINS, 1_700_000_300), 4);
    tab.browser().set(KEY, Some(&later.to_string()));
    let mut other = tab.beside();
    for tab in [tab.refresh(), other.refresh()] {
        assert_eq!(
            (tab.stored(), tab.tally()),
            (vec![X_WINS.to_owned()], [4, 0, 0])
        );
        assert_eq!(tab.context.store.theme(), Theme::Light);
    }
}

#[test]
fn a_game_finished_alike_in_both_releases_counts_once() {
    let mut tab = over(&two_people(classic(9, "11 21 12 22", 1_700_000_200), 3));
    let later = two_people(classic(9, X_WINS, 1_700_000_300), 4);
    tab.press("13").browser().set(KEY, Some(&later.to_string()));
    assert_eq!((tab.refresh().stored().len(), tab.tally()), (1, [4, 0, 0]));
}

#[test]
fn a_game_deleted_since_does_not_come_back() {
    let mut tab = over(&document());
    let key = tab.context.store.games()[0].key;
    let mut later = document();
    later["game"]["undone"] = json!(0);
    tab.act(games::Action::Delete(key))
        .browser()
        .set(KEY, Some(&later.to_string()));
    assert_eq!(tab.reload().stored(), ["55 46 19 28"]);
}

#[test]
fn one_damaged_item_costs_that_item_alone() {
    let mut document = document();
    document["games"][0]["link"] = json!(link("classic", "11 11"));
    document["settings"]["theme"] = json!("sepia");
    let mut tab = over(&document);
    assert_eq!(
        (tab.stored(), tab.tally()),
        (vec!["55 46".to_owned()], [2, 5, 1])
    );
    assert_eq!(tab.notices(), [Notice::DamagedSave]);
    assert!(tab.context.store.is_on(Flag::Confirm));
    assert_eq!(tab.reload().notices(), [Notice::DamagedSave]);
    tab.act(ninefold::app::Action::Dismiss(Notice::DamagedSave));
    assert_eq!(tab.reload().notices(), []);
}
