//! A game as stored text, and the boards that release `ba023c3` left in a tab.

use crate::browser::{Browser, Window};
use crate::tab::{Tab, X_WINS};
use ninefold::app::{
    common::Command,
    screens::game::Action,
    shared_key,
    store::{GameKey, Opponent, Record},
    tab_key,
};
use ninefold::{Player, Variant};

const BY_LINK: &str = "variant=ultimate&first=x&players=friend person&moves=5546&time=7\
                       &x=QW5u&o=Qm9i&ow=d2&post=unsent";

fn read(text: &str) -> Option<Record> {
    Record::read(GameKey::default(), text)
}

#[test]
fn every_kind_of_stored_game_is_written_again_letter_for_letter() {
    for text in [
        "variant=classic&first=o&players=person person&moves=&time=0",
        "variant=ultimate&first=x&players=person hard&moves=554619&time=1700000000000&hints=1",
        "variant=ultimate-count&first=x&players=best 7&moves=554619&by=p70&undone=1&time=5\
         &paused=1&undo=1&rule-changed=1",
        "variant=classic&first=x&position=x.x.o.o..&players=person easy&moves=12&by=g&time=5\
         &unscored=1",
        "variant=classic&first=x&players=person person&moves=1121122213&time=5&carried=1",
        BY_LINK,
    ] {
        assert_eq!(read(text).expect(text).text(), text);
    }
}

#[test]
fn a_set_up_9x9_position_is_stored_without_escapes() {
    let board = Tab::at("#variant=ultimate&moves=55-46")
        .game
        .record()
        .position();
    let record = Record::new(board, Default::default());
    assert!(record.text().contains(&format!("&position={board}&")));
    assert_eq!(read(&record.text()), Some(record));
}

#[test]
fn unknown_fields_are_passed_over_and_impossible_ones_refused() {
    let text = "variant=classic&first=x&players=person person&moves=1122&time=5";
    assert_eq!(read(&format!("weather=3&{text}")), read(text));
    for (from, to) in [
        ("1122", "1111"),
        ("1122", "112"),
        ("1122", "1122&by=p"),
        ("1122", "1122&undone=3"),
        ("&time=5", ""),
        ("classic", "gomoku"),
    ] {
        assert_eq!(read(&text.replace(from, to)), None, "{to}");
    }
}

/// A tab that release `ba023c3` left with these views, and with `game` stored as `game.a.1`.
fn upgraded(game: &str, views: &[(&str, String)]) -> Tab {
    let browser = Browser::default();
    browser.set(&shared_key("game.a.1"), Some(game));
    let window = Window::new(&browser);
    let views = views
        .iter()
        .map(|(screen, text)| (tab_key(screen), text.clone()));
    window.own.borrow_mut().extend(views);
    Tab::start(window, "")
}

#[test]
fn a_game_whose_players_and_rule_changed_midway_plays_on_and_scores_for_nobody() {
    let game = "variant=ultimate-count&first=x&players=person easy&moves=5546&by=pp&time=5\
                &rule-changed=1";
    let mut tab = upgraded(game, &[("play", format!("{game}&key=game.a.1&tie=own"))]);
    assert_eq!(
        (tab.view().variant, &*tab.moves()),
        (Variant::UltimateCount, "55 46")
    );
    assert_eq!(
        (tab.play_badly().tally(), tab.stored().len()),
        ([0, 0, 0], 1)
    );
}

#[test]
fn a_finished_game_left_on_the_board_no_longer_changes() {
    let game = "variant=classic&first=x&players=person person&moves=1121122213&time=5";
    let mut tab = upgraded(game, &[("play", format!("{game}&key=game.a.1&tie=own"))]);
    assert_eq!(tab.act(Command::Undo).tally(), [1, 0, 0]);
    assert_eq!(tab.press("33").stored(), [X_WINS, "11 21 12 22 33"]);
}

#[test]
fn a_game_that_had_found_no_room_is_stored_now() {
    let game = "variant=nested&first=x&players=person person&moves=11&time=5";
    let unsaved = "variant=classic&first=x&players=person person&moves=22&time=6";
    let mut tab = upgraded(
        game,
        &[("play", format!("{unsaved}&key=game.b.1&tie=fresh"))],
    );
    assert_eq!(tab.reload().beside().stored(), ["11", "22"]);
}

#[test]
fn the_game_by_link_that_was_on_show_is_on_show_once() {
    let mut tab = upgraded(BY_LINK, &[("friend", format!("{BY_LINK}&key=game.a.1"))]);
    assert_eq!(tab.view().opponent, Opponent::Friend { you: Player::O });
    assert_eq!(tab.view().friend.unwrap().names, ["Bob", "Ann"]);
    tab.act(Action::TwoPeople).reload();
    assert_eq!(tab.view().opponent, Opponent::Person);
}
