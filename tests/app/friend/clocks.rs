//! Clocks: at one screen, against the computer, and live.

use super::relay::{ANN, BOB, Relay};
use crate::tab::Tab;
use ninefold::app::{
    common::Command,
    screens::game::{Action, FriendAction},
    store::TimeControl,
};
use ninefold::{Level, Limits, wire::Task};

const LIVE: &str = "variant=classic&clock=60-2";
const YEAR: u64 = 365 * 24 * 3_600_000;

fn on_the_clock(address: &str) -> Tab {
    let mut tab = Tab::at(address);
    let (seconds, increment) = (60, 2);
    tab.act(Action::Clock(Some(TimeControl { seconds, increment })));
    tab
}

#[test]
fn at_one_screen_each_is_charged_their_own_time_and_gains_the_increment() {
    let mut tab = on_the_clock("");
    tab.wait(90_000).press("22").wait(90_000).press("11");
    assert_eq!(tab.seconds(), [60, 60]);
    assert_eq!(tab.wait(10_000).press("33").wait(5_000).seconds(), [52, 55]);
    assert_eq!(tab.reload().wait(5_000).seconds(), [52, 50]);
    assert_eq!(tab.act(Command::Undo).moves(), "22 11 33");
}

#[test]
fn a_fallen_flag_ends_the_game_for_good_and_the_next_has_a_fresh_clock() {
    let mut tab = on_the_clock("");
    assert_eq!(tab.press("22 11").wait(59_000).panel().headline, "X's turn");
    assert_eq!(tab.wait(1_000).panel().headline, "O wins on time");
    tab.press("33").act(Command::Undo).reload();
    assert_eq!(
        (tab.tally(), tab.stored()),
        ([0, 1, 0], vec!["22 11".to_owned()])
    );
    assert_eq!(tab.seconds(), [0, 60]);
    assert_eq!(tab.act(Action::NewGame).seconds(), [60, 60]);
}

#[test]
fn a_move_is_too_late_even_if_the_timer_slept_or_the_page_was_closed() {
    for is_closed in [false, true] {
        let mut tab = on_the_clock("");
        tab.press("22 11").browser().wait(61_000);
        if is_closed {
            assert_eq!(tab.reload().panel().headline, "O wins on time");
        }
        assert_eq!(
            (&*tab.press("33").moves(), tab.tally()),
            ("22 11", [0, 1, 0])
        );
    }
}

#[test]
fn a_date_that_is_set_back_does_not_stop_the_clock() {
    let mut tab = on_the_clock("");
    let now = tab.press("22 11").browser().now();
    tab.browser().set_clock(now - YEAR);
    assert_eq!(
        tab.refresh().wait(61_000).panel().headline,
        "O wins on time"
    );
}

#[test]
fn the_clock_is_a_part_of_the_set_up() {
    let mut tab = on_the_clock("");
    assert_eq!(tab.press("22").act(Action::Clock(None)).moves(), "");
    assert_eq!(tab.view().clock, None);
    assert!(tab.undo_toast().view().clock.is_some());
    assert_eq!(tab.act(Action::Watch).view().clock, None);
}

#[test]
fn the_computer_shares_out_its_time_and_a_hidden_tab_does_not_cost_it_the_game() {
    let mut tab = on_the_clock("#variant=ultimate");
    tab.act(Action::Challenge(Level::Easy)).press("55").settle();
    let cell = tab
        .view()
        .panel
        .board
        .cells()
        .into_iter()
        .find(|it| it.legal);
    tab.act(Command::Press(cell.unwrap().cell));
    let Task::Choose { limits, .. } = tab.request().unwrap().task else {
        panic!("no move is asked for");
    };
    // With 78 open cells, a 41st of its minute and three quarters of the increment.
    assert_eq!(limits, Limits::millis(60_000 / 41 + 1_500));
    assert_eq!(tab.wait(600_000).settle().seconds(), [62, 59]);
    let panel = tab.wait(62_000).panel();
    assert_eq!(panel.headline, "Easy wins on time");
    assert_eq!(panel.eval_bar.text, "Not rated: it was played on a clock.");
}

#[test]
fn live_the_time_on_the_way_is_nobodys_whatever_the_dates() {
    let mut relay = Relay::playing(LIVE, "22");
    let now = relay.tabs[BOB].browser().now();
    relay.tabs[BOB].browser().set_clock(now + YEAR);
    relay.on(BOB, |tab| tab.press("11")).wait(10_000).stop();
    relay.on(ANN, |tab| tab.press("33")).wait(300_000);
    relay.connect(ANN).wait(30_000).connect(BOB).wait(20_000);
    for tab in &relay.tabs {
        assert_eq!(tab.seconds(), [52, 40]);
    }
    relay.reload(ANN).reload(BOB).wait(10_000);
    for tab in &relay.on(BOB, |tab| tab.press("13")).tabs {
        assert!((30..=32).contains(&tab.seconds()[1]), "{:?}", tab.seconds());
    }
}

#[test]
fn live_a_player_declares_their_own_loss_on_time() {
    let mut relay = Relay::playing(LIVE, "22 11");
    assert_eq!(relay.wait(60_000).headline(), "O wins on time");
    relay.on(ANN, |tab| tab.act(Action::NewGame));
    assert_eq!(relay.tabs[ANN].seconds(), [60, 60]);
}

#[test]
fn live_one_who_has_left_loses_on_time_and_learns_of_it() {
    for has_the_move in [true, false] {
        let mut relay = Relay::playing(LIVE, "22 11");
        if !has_the_move {
            relay.disconnect(BOB);
        }
        relay.on(ANN, |tab| tab.press("33")).disconnect(BOB);
        assert_eq!(relay.tabs[ANN].wait(59_000).game().outcome(), None);
        relay.tabs[ANN].wait(2_000);
        assert_eq!(relay.settle().reload(BOB).headline(), "X wins on time");
    }
}

#[test]
fn live_a_move_made_in_time_survives_a_relay_that_was_down() {
    let mut relay = Relay::playing(LIVE, "22 11");
    relay.stop().on(ANN, |tab| tab.press("33")).wait(300_000);
    relay.connect(BOB).wait(5_000).connect(ANN).wait(20_000);
    assert_eq!(
        (&*relay.moves(), relay.tabs[BOB].game().outcome()),
        ("22 11 33", None)
    );
}

#[test]
fn live_after_a_take_back_the_askers_clock_runs_again() {
    let mut relay = Relay::playing(LIVE, "22 11 33");
    relay.on(ANN, |tab| tab.act(FriendAction::TakeBack));
    relay.on(BOB, |tab| tab.act(FriendAction::AllowTakeback));
    assert_eq!(relay.wait(63_000).headline(), "O wins on time");
}
