//! Several tabs over one storage. `refresh` is a storage event arriving.

use crate::tab::{Tab, X_WINS};
use ninefold::app::{
    common::Command,
    screens::game::Action,
    store::{Flag, Preference, Theme},
};
use ninefold::{Level, Player};

#[test]
fn playing_on_in_another_tabs_win_keeps_both_games() {
    let mut first = Tab::new();
    let mut second = first.press(X_WINS).beside();
    second.act(Command::Undo).press("33 23");
    assert_eq!(first.refresh().stored(), [X_WINS, "11 21 12 22 33 23"]);
    assert_eq!((first.tally(), &*first.moves()), ([1, 0, 0], X_WINS));
}

#[test]
fn the_same_winning_move_in_two_tabs_counts_once() {
    let mut first = Tab::new();
    let mut second = first.press("11 21 12 22").beside();
    first.press("13");
    second.press("13");
    for tab in [first.refresh(), second.refresh()] {
        assert_eq!((tab.tally(), tab.stored().len()), ([1, 0, 0], 1));
    }
}

#[test]
fn one_game_played_two_ways_at_once_becomes_two_games() {
    let mut first = Tab::new();
    let mut second = first.press("11").beside();
    first.press("22");
    second.press("33");
    assert_eq!(
        (&*first.refresh().moves(), &*second.refresh().moves()),
        ("11 22", "11 33")
    );
    assert_eq!(first.stored(), ["11 22", "11 33"]);
}

#[test]
fn a_second_tab_follows_two_computers_and_does_not_play_for_them() {
    let mut first = Tab::new();
    first.watch(Level::Best);
    let mut second = first.answer_once().beside();
    assert_eq!(second.request(), None);
    first.settle();
    assert_eq!(
        (second.refresh().tally(), second.moves()),
        ([0, 0, 1], first.moves())
    );
}

#[test]
fn five_tabs_that_never_hear_of_each_other_lose_no_win() {
    let first = Tab::new();
    let mut tabs: Vec<_> = (0..5).map(|_| first.beside()).collect();
    for _ in 0..4 {
        for name in X_WINS.split(' ') {
            tabs.iter_mut().for_each(|tab| _ = tab.press(name));
        }
        tabs.iter_mut().for_each(|tab| _ = tab.act(Action::NewGame));
    }
    assert_eq!(tabs[0].refresh().tally(), [20, 0, 0]);
}

#[test]
fn an_older_tab_neither_wipes_settings_nor_misses_them() {
    let mut older = Tab::new();
    let mut newer = older.press("11").beside();
    newer
        .act(Preference::HintsFor(Some(Player::O)))
        .set(Flag::Confirm, true);
    newer.act(Preference::Theme(Theme::Dark));
    older.press("22").set(Flag::Sounds, false);
    for store in [
        &older.refresh().context.store.clone(),
        &older.reload().beside().context.store,
    ] {
        assert_eq!(
            (store.theme(), store.hints_for()),
            (Theme::Dark, Some(Player::O))
        );
        assert!(store.is_on(Flag::Confirm) && !store.is_on(Flag::Sounds));
    }
}

#[test]
fn news_from_another_tab_causes_no_write_to_the_store_in_return() {
    let mut first = Tab::new();
    let mut second = first.set(Flag::Hints, true).press("11").settle().beside();
    let items = |tab: &Tab| tab.beside().context.store.backup();
    let before = items(first.press("22").settle());
    assert_eq!(items(second.refresh().settle()), before);
}
