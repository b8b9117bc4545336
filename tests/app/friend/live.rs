//! Live games: joining, presence, watching, take-backs and a relay that fails.

use super::relay::{ANN, BOB, Relay, device};
use super::steps::{host, pair};
use crate::tab::{Tab, X_WINS};
use ninefold::app::{
    common::{Command, RelayEvent},
    screens::game::{self, Controls, FriendAction as Action, Transport},
    store::{Opponent, Score},
};

const CLASSIC: &str = "variant=classic";

#[test]
fn one_invitation_is_enough_for_a_game_and_its_rematch() {
    let mut relay = Relay::hosting(CLASSIC);
    assert_eq!(relay.tabs[ANN].bar(), "Waiting for your friend to join.");
    assert_eq!(relay.tabs[ANN].view().controls, Controls::Inviting);
    relay.visit();
    relay.connect(BOB);
    for (ply, cell) in X_WINS.split(' ').enumerate() {
        assert_eq!(relay.tabs[ply % 2].bar(), "Your friend is here.");
        relay.on(ply % 2, |tab| tab.press(cell));
    }
    assert_eq!(relay.headline(), "X wins with three in a row");

    relay.on(BOB, |tab| tab.act(game::Action::NewGame).press("22"));
    assert_eq!(relay.tabs[ANN].moves(), X_WINS);
    assert!(
        relay.tabs[ANN]
            .said()
            .starts_with("Your friend asks for a rematch.")
    );
    relay.on(ANN, |tab| tab.act(game::Action::NewGame).press("11"));
    for tab in &relay.tabs {
        assert_eq!(tab.stored(), [X_WINS, "22 11"]);
        let (x, o, draws) = (1, 0, 0);
        assert_eq!(tab.view().score, Some(Score { x, o, draws }));
    }
}

#[test]
fn the_relay_is_wanted_only_while_a_live_game_is_on_the_board() {
    assert_eq!(device("").press("11").subscription(), None);
    assert_eq!(host("classic").press("22").subscription(), None);
    let mut ann = device("#friend=new");
    assert!(ann.subscription().is_some());
    assert_eq!(ann.act(game::Action::TwoPeople).subscription(), None);
}

#[test]
fn a_game_begun_by_link_carries_on_by_link_at_a_site_with_a_relay() {
    let [mut ann, mut bob] = pair("22");
    for tab in [&mut ann, &mut bob] {
        tab.browser().has_relay.set(true);
        assert_eq!(tab.reload().subscription(), None);
    }
    assert_eq!(ann.visit(&bob.press("11").send()).moves(), "22 11");
}

#[test]
fn a_move_waits_for_a_friend_who_is_away() {
    let mut relay = Relay::playing(CLASSIC, "22 11");
    relay.disconnect(BOB).on(ANN, |tab| tab.press("33"));
    assert_eq!(
        relay.tabs[ANN].bar(),
        "Your friend is away. Moves will wait."
    );
    assert_eq!(relay.disconnect(ANN).reload(BOB).moves(), "22 11 33");
}

#[test]
fn while_the_relay_is_down_moves_go_by_link_and_afterwards_by_themselves() {
    let mut relay = Relay::playing(CLASSIC, "22 11");
    let ann = &mut relay.stop().tabs[ANN];
    assert_eq!(ann.bar(), "The relay is out of reach. Send moves as links.");
    assert_eq!(ann.press("33").by_link().transport, Transport::Link);
    let link = ann.send();
    relay.on(BOB, |tab| tab.visit(&link).press("13"));
    assert_eq!(relay.connect(ANN).connect(BOB).moves(), "22 11 33 13");
    assert_eq!(relay.tabs[ANN].by_link().transport, Transport::Relay);
}

#[test]
fn a_later_visitor_watches_whether_or_not_the_host_is_there() {
    for is_host_there in [true, false] {
        let mut relay = Relay::hosting(CLASSIC);
        if !is_host_there {
            relay.disconnect(ANN);
        }
        let [bob, cat] = [relay.visit(), relay.visit()];
        relay.connect(bob).connect(cat).connect(ANN);
        relay
            .on(ANN, |tab| tab.press("22"))
            .on(cat, |tab| tab.press("33"));
        relay.on(bob, |tab| tab.press("11")).reload(cat);
        assert_eq!(relay.moves(), "22 11");
        let watcher = &relay.tabs[cat];
        assert_eq!(watcher.view().opponent, Opponent::Friends);
        assert_eq!(
            (&*watcher.bar(), watcher.stored().len()),
            ("You are watching.", 0)
        );
        assert_eq!(
            (watcher.view().hints, watcher.subscription().unwrap().text),
            (None, None)
        );

        relay.on(bob, |tab| tab.confirm(Action::Resign));
        assert_eq!(relay.headline(), "X wins: O resigned");
        relay.on(bob, |tab| tab.act(game::Action::NewGame).press("33"));
        assert_eq!(relay.tabs[cat].moves(), "33");
    }
}

#[test]
fn of_two_who_sit_down_at_once_the_host_keeps_one() {
    let mut relay = Relay::hosting(CLASSIC);
    relay.on(ANN, |tab| tab.press("22"));
    let [bob, cat] = [relay.visit(), relay.visit()];
    relay.catch_up(bob);
    relay.catch_up(cat);
    relay.tabs[bob].press("11");
    let rivals_link = relay.tabs[cat].press("33").send();
    assert_eq!(relay.settle().moves(), "22 11");
    assert_eq!(relay.tabs[cat].view().opponent, Opponent::Friends);
    assert_eq!(relay.tabs[cat].stored(), [""; 0]);
    assert!(
        relay.tabs[ANN]
            .refuses(&rivals_link)
            .contains("two people took up")
    );
}

#[test]
fn a_move_is_taken_back_only_by_consent() {
    let mut relay = Relay::playing(CLASSIC, "22 11");
    relay.on(ANN, |tab| {
        tab.act(Action::TakeBack).act(Action::AllowTakeback)
    });
    relay.on(BOB, |tab| {
        tab.act(Action::TakeBack).act(Action::AllowTakeback)
    });
    assert!(
        relay.tabs[ANN]
            .said()
            .starts_with("Your friend asks to take a move back.")
    );
    assert_eq!(relay.on(ANN, |tab| tab.act(Command::Undo)).moves(), "22 11");
    let before = relay.tabs[BOB].subscription().unwrap().text.unwrap();
    assert_eq!(
        relay.on(ANN, |tab| tab.act(Action::AllowTakeback)).moves(),
        "22"
    );
    assert_eq!(
        relay.tabs[BOB].said(),
        "Took back your move at the top-left cell."
    );
    relay.on(ANN, |tab| tab.act(RelayEvent::Heard(before)));
    relay.on(BOB, |tab| tab.press("12").act(Action::TakeBack));
    // A move declines.
    relay.on(ANN, |tab| tab.press("33").act(Action::AllowTakeback));
    assert_eq!(relay.reload(ANN).reload(BOB).moves(), "22 12 33");
    assert_eq!(relay.tabs[BOB].stored(), ["22 12 33"]);
}

#[test]
fn a_resignation_that_crosses_a_consent_stands() {
    let mut relay = Relay::playing(CLASSIC, "22 11");
    relay.on(BOB, |tab| tab.act(Action::TakeBack)).stop();
    relay.tabs[ANN].act(Action::AllowTakeback);
    relay.tabs[BOB].confirm(Action::Resign);
    assert_eq!(relay.connect(ANN).connect(BOB).moves(), "22 11");
    assert_eq!(relay.headline(), "X wins: O resigned");
}

#[test]
fn crossed_offers_make_a_draw() {
    let mut relay = Relay::playing(CLASSIC, "22 11");
    for who in [ANN, BOB] {
        relay.stop().tabs[who].confirm(Action::Draw);
    }
    assert_eq!(
        relay.connect(BOB).connect(ANN).headline(),
        "Draw by agreement"
    );
}

#[test]
fn a_name_arrives_by_itself() {
    let mut relay = Relay::playing(CLASSIC, "22");
    let names = Box::new(["Bob".into(), String::new()]);
    relay.on(BOB, |tab| tab.act(Action::Rename(names)));
    assert_eq!(relay.tabs[ANN].view().sides[1].name, "Bob");
}

#[test]
fn junk_and_another_channels_games_change_nothing() {
    let mut relay = Relay::playing(CLASSIC, "22");
    let other = Relay::playing(CLASSIC, "22 11");
    let text = |tab: &Tab| tab.subscription().unwrap().text.unwrap();
    let (others, own) = (text(&other.tabs[BOB]), text(&relay.tabs[BOB]));
    let ann = &mut relay.tabs[ANN];
    let before = (ann.view(), ann.context.store.games().to_vec());
    for junk in ["", "new", "\n\u{0}é", &others, &own[..40], &own] {
        ann.act(RelayEvent::Heard(junk.to_owned()));
        assert_eq!((ann.view(), ann.context.store.games().to_vec()), before);
    }
}

#[test]
fn two_tabs_of_one_player_keep_one_record() {
    let mut relay = Relay::playing(CLASSIC, "22");
    let second = relay.tabs[ANN].beside();
    relay.tabs.push(second);
    relay
        .connect(2)
        .on(BOB, |tab| tab.press("11").act(Action::TakeBack));
    relay.on(ANN, Tab::refresh).on(2, Tab::refresh);
    relay
        .on(2, |tab| tab.act(Action::AllowTakeback))
        .on(ANN, Tab::refresh);
    relay
        .on(BOB, |tab| tab.press("12"))
        .on(ANN, Tab::refresh)
        .on(2, Tab::refresh);
    assert_eq!(relay.moves(), "22 12");
    assert_eq!(relay.tabs[ANN].beside().stored(), ["22 12"]);
}

#[test]
fn a_move_by_link_can_be_changed_until_it_is_sent() {
    let [mut ann, mut bob] = pair("22 11");
    assert_eq!(ann.press("33").reload().act(Command::Undo).moves(), "22 11");
    assert_eq!(
        (ann.by_link().link, &*ann.act(Command::Undo).moves()),
        (None, "22 11")
    );
    bob.visit(&ann.press("13").send());
    assert_eq!(ann.act(Command::Undo).moves(), "22 11 13");
    assert_eq!(
        ann.confirm(Action::Draw).act(Command::Undo).moves(),
        "22 11 13"
    );
    assert_eq!([ann.stored(), bob.stored()], [["22 11 13"]; 2]);
}
