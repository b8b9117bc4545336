//! Addresses: those of the places, and links to games.

use crate::tab::{Tab, X_WINS, link};
use ninefold::app::{
    Action, Destination, Notice, Route,
    common::{Command, Step},
    screens::game,
    store::{Flag, Seats},
};
use ninefold::{Level, Player};

#[test]
fn every_place_has_an_address_that_leads_back_to_it() {
    for destination in Destination::ALL {
        let address = Tab::new().act(Action::Go(destination)).address();
        assert_eq!(Tab::at(&address).shown(), destination);
        let named = format!("#{}", destination.name());
        assert_eq!(Tab::at(&named).reload().shown(), destination);
    }
}

#[test]
fn a_place_keeps_its_state_while_another_is_on_show() {
    let mut tab = Tab::new();
    tab.press("11 22")
        .visit("#analyse")
        .act(Command::Step(Step::Back));
    assert_eq!(tab.visit("#games").visit("").moves(), "11 22");
    assert_eq!(tab.visit("#analyse").analyse.cursor().len(), 1);
}

#[test]
fn a_link_puts_the_game_in_progress_aside_with_its_opponent() {
    let mut tab = Tab::new();
    tab.seat(Player::O, Level::Best).press("11").settle();
    tab.visit(&link("classic", "33"));
    assert_eq!(
        (&*tab.moves(), tab.request(), &*tab.address()),
        ("33", None, "")
    );
    assert_eq!(tab.undo_toast().moves(), "11 22");
    assert_eq!(
        tab.game.record().seats,
        Seats::against(Level::Best, Player::X)
    );
}

#[test]
fn no_run_of_links_pushes_out_a_game_in_progress() {
    let mut tab = Tab::at("#variant=nested");
    tab.press("11 22");
    for number in (11..=99).filter(|number| number % 10 != 0) {
        tab.visit(&link("nested", &number.to_string()));
    }
    assert_eq!(tab.stored(), ["11 22"]);
    assert_eq!(tab.undo_toast().moves(), "11 22");
}

#[test]
fn a_link_survives_a_reload_and_so_do_later_moves() {
    let mut tab = Tab::at(&link("ultimate", "55"));
    assert_eq!(tab.reload().moves(), "55");
    assert_eq!(tab.press("46").reload().moves(), "55 46");
}

#[test]
fn a_link_changes_no_preference() {
    let mut tab = Tab::new();
    tab.visit("#variant=ultimate")
        .act(game::Action::Challenge(Level::Hard));
    tab.visit(&(link("ultimate-count", "55") + "&hints=on"));
    assert!(tab.reload().view().hints.unwrap());
    assert!(!tab.context.store.is_on(Flag::Hints) && !tab.context.store.is_on(Flag::CountGrids));
    let next = tab.act(game::Action::NewGame).view();
    assert_eq!(
        (next.hints, tab.game.record().seats),
        (Some(false), Seats::against(Level::Hard, Player::X))
    );
}

#[test]
fn a_finished_game_from_a_link_is_never_scored() {
    let mut tab = Tab::at(&link("classic", X_WINS));
    assert_eq!(tab.act(Command::Undo).act(Command::Redo).tally(), [0, 0, 0]);
    assert_eq!(tab.act(Command::Undo).press("13").tally(), [0, 0, 0]);
    assert_eq!(tab.act(Command::Undo).press("33 23").tally(), [0, 0, 0]);
}

#[test]
fn a_bad_link_names_its_fault_and_changes_nothing() {
    let mut tab = Tab::new();
    tab.press("11").visit(&link("nested", "55 55"));
    let fault = "That link could not be opened: move 2, 55: that cell is taken.".to_owned();
    assert_eq!(tab.notices(), [Notice::BadLink(fault)]);
    assert_eq!((&*tab.moves(), tab.stored().len()), ("11", 1));
    let said = tab.visit("#variant=ultimate&moves=55-46-1").notices()[0].text();
    assert!(said.contains("move 3"), "{said}");
    assert_eq!(tab.visit("#variant=ultimate&moves=55-46.").moves(), "55 46");
    assert_eq!(tab.notices(), []);
}

#[test]
fn every_route_is_read_as_it_is_written_and_as_chat_programs_leave_it() {
    for route in [
        Route::Lessons,
        Route::Lesson("ultimate-count".into()),
        Route::Progress,
        Route::Daily,
        Route::Analyse,
        Route::Editor,
        Route::Games,
    ] {
        let address = route.to_string();
        let after = ["", ".", ").", "/", "?utm_source=chat", "&fbclid=1"];
        let untidy = after.map(|it| format!("{address}{it}"));
        for text in untidy.into_iter().chain([address.to_uppercase()]) {
            assert_eq!(Route::parse(&text), route, "{text}");
        }
    }
    assert_eq!(
        ["", "#", "#play"].map(Route::parse),
        [const { Route::Play }; 3]
    );
}

#[test]
fn a_friends_link_inside_a_comment_or_a_tag_belongs_to_the_moves() {
    for text in ["55 {see #friend=abc} 46", "[Site \"x/#friend=abc\"] 1. 55"] {
        assert!(!Route::is_friend_link(text), "{text}");
    }
    assert!(Route::is_friend_link(
        "{hi} [https://example.org/#friend=abc]"
    ));
}
