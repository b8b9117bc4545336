//! What makes a game unrated, that the page says so first, and that a rating then stays.

use crate::browser::Browser;
use crate::tab::{Tab, cell};
use ninefold::app::{
    common::Command,
    screens::game::Action,
    shared_key,
    store::{Finish, Flag, Rating},
};
use ninefold::{Board, Level, Variant};

/// A game against Easy in which each side has moved.
fn begun() -> Tab {
    let mut tab = Tab::at("#variant=ultimate");
    tab.act(Action::Challenge(Level::Easy)).press("55").settle();
    tab
}

fn is_rated(tab: &Tab) -> bool {
    tab.game.record().plays_for_rating()
}

fn why(tab: &Tab) -> Command {
    Command::Why(Some(tab.game.record().position().legal_moves()[0]))
}

#[test]
fn looking_back_through_a_finished_game_leaves_it_and_its_rating() {
    let mut tab = begun();
    let before = tab.play_badly().view();
    let stored = tab.context.store.games().to_vec();
    assert!(before.panel.message.contains("Your first rating is"));
    tab.act(Command::Undo).act(Command::ToggleHints).settle();
    assert_ne!(tab.hints(), "");
    tab.act(why(&tab)).settle().act(Command::Leave);
    assert_eq!(tab.reload().view().sides[0].rating, before.sides[0].rating);
    tab.act(Command::ToggleHints).act(Command::Redo);
    assert_eq!(tab.view(), before);
    assert_eq!(tab.context.store.games(), stored);
}

#[test]
fn the_hints_switch_of_another_game_or_tab_leaves_a_rated_game_alone() {
    let mut tab = begun();
    let mut other = tab.beside();
    other
        .act(Action::Switch(Variant::Classic))
        .act(Command::ToggleHints);
    assert_eq!(
        (&*tab.refresh().settle().hints(), tab.view().hints),
        ("", Some(false))
    );
    assert_eq!(
        other
            .act(Action::Switch(Variant::Ultimate))
            .settle()
            .hints(),
        ""
    );
    assert!(tab.play_badly().game.record().is_rated());
}

#[test]
fn its_own_switch_unrates_it_as_the_page_has_said() {
    let mut tab = begun();
    assert_eq!(
        tab.panel().eval_bar.text,
        "Rated, unless you use hints or undo."
    );
    assert_ne!(tab.act(Command::ToggleHints).settle().hints(), "");
    tab.act(Command::ToggleHints);
    assert_eq!((is_rated(&tab), &*tab.panel().eval_bar.text), (false, ""));
    assert_eq!(
        tab.play_badly().panel().eval_bar.text,
        "Not rated: hints were shown."
    );
}

#[test]
fn hints_that_are_on_at_the_start_can_still_be_switched_off() {
    let mut tab = Tab::at("#variant=ultimate");
    tab.set(Flag::Hints, true)
        .act(Action::Challenge(Level::Easy))
        .settle();
    assert_eq!(
        tab.panel().message,
        "With hints on, this game will not be rated."
    );
    assert!(is_rated(tab.act(Command::ToggleHints).press("55")));
    tab.act(Action::NewGame)
        .act(Command::ToggleHints)
        .press("55");
    assert_eq!((is_rated(&tab), tab.view().hints), (false, Some(true)));
}

#[test]
fn why_warns_and_shows_nothing_until_a_cell_is_picked() {
    let mut tab = begun();
    for asking in [Command::Why(None), why(&tab)] {
        let panel = tab.act(asking).settle().panel();
        assert!(panel.message.ends_with("That makes this game unrated."));
        assert_eq!((&*tab.hints(), panel.eval_bar.standing), ("", None));
        assert!(is_rated(tab.act(Command::Leave)));
    }
    let pick = why(&tab);
    tab.act(Command::Why(None)).act(pick).settle();
    assert!(!tab.panel().board.line.is_empty() && !is_rated(&tab));
}

#[test]
fn undo_costs_nothing_until_another_move_is_made() {
    let mut tab = begun();
    let moves = tab.moves();
    let note = tab.act(Command::Undo).panel().eval_bar.text;
    assert_eq!(note, "Another move here makes it unrated.");
    assert_eq!((tab.press("55").moves(), tab.request()), (moves, None));
    assert!(is_rated(&tab));
    assert!(!is_rated(
        tab.act(Command::Undo).act(Command::Press(cell("11")))
    ));
}

#[test]
fn analyse_gives_no_hints_for_the_position_of_a_rated_game() {
    let mut tab = begun();
    tab.visit("#analyse").act(Command::ToggleHints).settle();
    assert_eq!(tab.hints(), "");
    assert!(tab.panel().eval_bar.text.contains("your rated game"));
    assert!(is_rated(tab.visit("")));
    tab.act(Command::ToggleHints)
        .settle()
        .visit("#analyse")
        .settle();
    assert_ne!(tab.hints(), "");
}

#[test]
fn a_rated_game_keeps_its_opponents_rating_of_that_day() {
    let mut tab = begun();
    let record = tab.play_badly().game.record().clone();
    let today = Level::Easy.rating(Variant::Ultimate).unwrap();
    let finish = match record.outcome().unwrap().winner() {
        Some(winner) if Some(winner) == record.seats.you() => Finish::WIN,
        Some(_) => Finish::LOSS,
        None => Finish::DRAW,
    };
    let field = format!("&opponent-rating={today}");
    assert!(record.text().ends_with(&field));
    // Without the field it is a game of release `ba023c3`, which rated Easy at 601.
    for (stored, rating) in [("&opponent-rating=1234", 1234), ("", 601)] {
        let browser = Browser::default();
        let text = record.text().replace(&field, stored);
        browser.set(&shared_key(&record.key.name()), Some(&text));
        let tab = Tab::open(&browser, "#games");
        let history = tab
            .context
            .ratings
            .history(&tab.context.store, Variant::Ultimate);
        assert_eq!(
            history.unwrap()[0].after,
            Rating::new(600).after(rating, finish)
        );
    }
}
