//! Links, pasted text and recent games.

use crate::tab::{Tab, X_WINS, link};
use ninefold::app::{Action, Notice, Seat};
use ninefold::{Level, Player, Variant};

#[test]
fn a_link_puts_the_game_in_progress_aside_with_its_opponent() {
    let mut tab = Tab::new();
    tab.seat(Player::O, Level::Best).press("11").settle();
    tab.act(Action::OpenLink(link("ultimate", "55")));
    assert_eq!((&*tab.moves(), tab.request()), ("55", None));
    let (_, resume) = tab.notices()[0].remedy().unwrap();
    let mut tab = tab.reloaded();
    assert_eq!(tab.act(resume).moves(), "11 22");
    assert_eq!(tab.settings().seats.o, Seat::Computer(Level::Best));
}

#[test]
fn no_run_of_links_pushes_out_a_game_in_progress() {
    let mut tab = Tab::new();
    tab.press("11 22");
    for number in (11..=99).filter(|number| number % 10 != 0) {
        tab.act(Action::OpenLink(link("nested", &number.to_string())));
    }
    let games = tab.recent_games();
    assert_eq!(games.len(), 21);
    assert_eq!(tab.act(Action::Reopen(games[20].id)).moves(), "11 22");
}

#[test]
fn a_bad_link_names_its_fault_and_saves_nothing() {
    let mut tab = Tab::new();
    let revision = tab.press("11").revision();
    tab.act(Action::OpenLink(link("nested", "55 55")));
    let fault = "move 2, 55: that cell is taken".to_owned();
    assert_eq!(tab.notices(), [Notice::BadLink(fault)]);
    assert_eq!((&*tab.moves(), tab.revision()), ("11", revision));
}

#[test]
fn each_copied_form_pastes_back() {
    let source = Tab::at(&link("ultimate", "55 46 19"));
    let shared = source.shared();
    for text in [shared.fragment, shared.moves, shared.position] {
        let mut tab = Tab::at("#variant=ultimate");
        assert_eq!(tab.act(Action::Paste(text)).position(), source.position());
    }
}

#[test]
fn other_programs_notations_paste_whatever_is_on_the_board() {
    for text in ["/init?actions=x40o38", "ee ec", "1. 5-5 5-3"] {
        let mut tab = Tab::new();
        tab.act(Action::Paste(text.to_owned()));
        assert_eq!((tab.variant(), &*tab.moves()), (Variant::Ultimate, "55 46"));
    }
}

#[test]
fn a_bad_paste_is_explained_until_the_next_action() {
    let mut tab = Tab::new();
    tab.act(Action::Paste("11 11".to_owned()));
    assert_eq!(tab.paste_error(), Some("move 2, 11: that cell is taken"));
    tab.act(Action::Paste("55 46".to_owned()));
    assert!(tab.paste_error().unwrap().contains("which variant"));
    assert_eq!(tab.press("11").paste_error(), None);
}

#[test]
fn playing_on_in_a_reopened_game_keeps_the_finished_one_and_its_point() {
    let mut tab = Tab::new();
    tab.press(X_WINS).act(Action::NewGame);
    let finished = tab.recent_games().remove(0);
    assert_eq!(finished.heading, "Classic: won by X");
    assert_eq!(finished.detail, "Two people, 5 moves");
    tab.act(Action::Reopen(finished.id)).act(Action::Undo);
    assert_eq!(
        (tab.tally(), &tab.recent_games()[1]),
        ([1, 0, 0], &finished)
    );
}
