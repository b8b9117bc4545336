//! Who is credited with a game, and that it counts once.

use crate::tab::{Tab, X_WINS};
use ninefold::app::{
    Action::Go,
    Destination,
    common::{Command, Step},
    screens::{analyse, game::Action, games},
    store::{Counting, Seats},
};
use ninefold::{Level, Player, Variant};

fn headings(tab: &Tab) -> Vec<String> {
    let rows = tab.games.view(&tab.context).rows.into_iter();
    rows.map(|it| it.heading).collect()
}

#[test]
fn undo_only_looks_at_a_finished_game_and_another_move_makes_an_unscored_one() {
    let mut tab = Tab::new();
    let finished = tab.press(X_WINS).game.record().clone();
    assert_eq!(tab.act(Command::Undo).reload().tally(), [1, 0, 0]);
    assert!(tab.panel().message.contains("new, unscored game"));
    assert_eq!(*tab.act(Command::Redo).game.record(), finished);
    assert_eq!(*tab.act(Command::Undo).press("13").game.record(), finished);
    assert_eq!(tab.act(Command::Undo).press("33 23").tally(), [1, 0, 0]);
    assert_eq!(tab.stored(), [X_WINS, "11 21 12 22 33 23"]);
    assert_eq!(*tab.context.store.games()[0], finished);
    assert_eq!(tab.panel().eval_bar.text, "This game is not in the score.");
}

#[test]
fn each_pairing_and_variant_has_its_own_score() {
    let mut tab = Tab::new();
    assert_eq!(
        tab.press(X_WINS).seat(Player::O, Level::Easy).tally(),
        [0, 0, 0]
    );
    tab.act(Action::TwoPeople);
    assert_eq!(tab.act(Action::Switch(Variant::Nested)).tally(), [0, 0, 0]);
    assert_eq!(tab.act(Action::Switch(Variant::Classic)).tally(), [1, 0, 0]);
}

#[test]
fn a_reset_keeps_the_games_and_can_be_undone() {
    let mut tab = Tab::new();
    assert_eq!(tab.press(X_WINS).act(Action::ResetScore).tally(), [0, 0, 0]);
    assert_eq!(tab.undo_toast().tally(), [1, 0, 0]);
    tab.act(Action::ResetScore)
        .act(Action::NewGame)
        .press(X_WINS);
    assert_eq!((tab.reload().tally(), tab.stored().len()), ([1, 0, 0], 2));
}

#[test]
fn stepping_through_a_reopened_game_counts_and_lists_it_once() {
    let mut tab = Tab::new();
    let key = tab.press(X_WINS).game.record().key;
    tab.act(Action::NewGame).act(games::Action::Open(key));
    assert_eq!(tab.shown(), Destination::Analyse);
    tab.act(Command::Undo).act(Command::Redo);
    assert_eq!(
        (tab.tally(), tab.stored()),
        ([1, 0, 0], vec![X_WINS.to_owned()])
    );
}

#[test]
fn playing_on_from_a_stored_game_makes_a_new_unscored_one() {
    let mut tab = Tab::new();
    let key = tab.press(X_WINS).game.record().key;
    tab.act(Action::NewGame).act(games::Action::Open(key));
    tab.act(Command::Step(Step::Back))
        .act(analyse::Action::PlayOn);
    assert_eq!(tab.press("13").game.record().counting, Counting::Unscored);
    assert_eq!(tab.stored(), [X_WINS, X_WINS]);
    assert_eq!(tab.act(Action::NewGame).tally(), [1, 0, 0]);
    assert_eq!(tab.game.record().seats, Seats::default());
}

#[test]
fn a_level_seated_after_the_end_is_not_credited() {
    let mut tab = Tab::new();
    tab.press(X_WINS).seat(Player::O, Level::Best);
    tab.act(Command::Undo).act(Command::Redo);
    assert_eq!(
        (tab.tally(), headings(&tab)),
        ([0, 0, 0], vec!["X won".to_owned()])
    );
    assert_eq!(tab.act(Action::TwoPeople).tally(), [1, 0, 0]);
}

#[test]
fn a_level_seated_before_the_last_move_is_not_credited_either() {
    let mut tab = Tab::new();
    tab.press(X_WINS)
        .act(Command::Undo)
        .seat(Player::O, Level::Best);
    assert_eq!(headings(tab.act(Command::Redo)), ["X won"]);
    assert_eq!(tab.moves(), "");
}

#[test]
fn a_loss_stays_with_the_level_that_won() {
    let mut tab = Tab::new();
    tab.act(Action::Challenge(Level::Best)).play_badly();
    let key = tab.game.record().key;
    tab.act(Action::Challenge(Level::Easy))
        .act(games::Action::Open(key));
    assert_eq!(
        headings(tab.act(Go(Destination::Games))),
        ["You lost to Perfect"]
    );
}

#[test]
fn a_side_that_changed_hands_scores_for_nobody() {
    let mut tab = Tab::at("#variant=classic&moves=11-22-12");
    tab.seat(Player::O, Level::Best);
    assert_eq!(
        tab.play_badly().panel().eval_bar.text,
        "This game is not in the score."
    );
    assert_eq!(tab.tally(), [0, 0, 0]);
    assert_eq!(tab.act(Action::NewGame).tally(), [0, 0, 0]);
}

#[test]
fn a_finished_game_undone_to_the_empty_board_is_kept() {
    let mut tab = Tab::new();
    tab.press(X_WINS);
    while tab.game.record().ply() > 0 {
        tab.act(Command::Undo);
    }
    tab.act(Action::NewGame);
    assert_eq!(
        (tab.tally(), tab.stored()),
        ([1, 0, 0], vec![X_WINS.to_owned()])
    );
}

#[test]
fn hints_are_recorded_as_help_in_the_game_that_showed_them() {
    let mut tab = Tab::new();
    tab.press("11").act(Go(Destination::Analyse));
    tab.act(Command::ToggleHints).settle();
    assert!(tab.act(Command::ToggleHints).game.record().is_unaided());

    tab.visit("").act(Command::Why(None)).settle();
    assert!(tab.act(Command::Leave).reload().game.record().help.hints);
    tab.act(Action::NewGame).press("11");
    assert!(tab.game.record().is_unaided());
}
