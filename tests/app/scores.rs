//! Who is credited with a game, and that it counts once.

use crate::tab::{Tab, X_WINS};
use ninefold::app::{
    Action::Go,
    Destination, analyse,
    common::{Command, Step},
    games,
    play::Action,
    store::{Counting, Seats},
};
use ninefold::{Board, Level, Player, Variant};

fn headings(tab: &Tab) -> Vec<String> {
    let rows = tab.games.view(&tab.context).rows.into_iter();
    rows.map(|it| it.heading).collect()
}

/// Plays the first legal cell until the game ends.
fn play_badly(tab: &mut Tab) -> &mut Tab {
    while let Some(&cell) = tab.settle().play.record().position().legal_moves().first() {
        tab.act(Command::Press(cell));
    }
    tab
}

#[test]
fn undo_takes_a_result_out_of_the_score_and_redo_puts_it_back() {
    let mut tab = Tab::new();
    assert_eq!(tab.press(X_WINS).tally(), [1, 0, 0]);
    assert_eq!(tab.act(Command::Undo).tally(), [0, 0, 0]);
    assert_eq!(tab.act(Command::Redo).tally(), [1, 0, 0]);
    assert!(tab.play.record().is_unaided());
    assert_eq!(tab.act(Command::Undo).press("33 23").tally(), [0, 1, 0]);
    assert_eq!(tab.stored(), ["11 21 12 22 33 23"]);
    assert!(tab.play.record().help.undo);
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
    let key = tab.press(X_WINS).play.record().key;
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
    let key = tab.press(X_WINS).play.record().key;
    tab.act(Action::NewGame).act(games::Action::Open(key));
    tab.act(Command::Step(Step::Back))
        .act(analyse::Action::PlayOn);
    assert_eq!(tab.press("13").play.record().counting, Counting::Unscored);
    assert_eq!(tab.stored(), [X_WINS, X_WINS]);
    assert_eq!(tab.act(Action::NewGame).tally(), [1, 0, 0]);
    assert_eq!(tab.view().seats, Seats::default());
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
}

#[test]
fn a_loss_stays_with_the_level_that_won() {
    let mut tab = Tab::new();
    play_badly(tab.act(Action::Challenge(Level::Best)));
    let key = tab.play.record().key;
    tab.act(Action::Challenge(Level::Easy))
        .act(games::Action::Open(key));
    assert_eq!(
        headings(tab.act(Go(Destination::Games))),
        ["You lost to Perfect"]
    );
}

#[test]
fn a_side_that_changed_hands_scores_for_nobody() {
    let mut tab = Tab::new();
    tab.press("11 22 12").act(Action::Challenge(Level::Best));
    tab.act(Action::Seat(Seats::against(Level::Best, Player::X)));
    assert_eq!(
        play_badly(&mut tab).scene().gauge.text,
        "This game is not in the score."
    );
    assert_eq!(tab.tally(), [0, 0, 0]);
    assert_eq!(tab.act(Action::NewGame).tally(), [0, 0, 0]);
}

#[test]
fn a_finished_game_undone_to_the_empty_board_is_kept() {
    let mut tab = Tab::new();
    tab.press(X_WINS);
    while tab.view().can_undo {
        tab.act(Command::Undo);
    }
    tab.act(Action::NewGame);
    assert_eq!(
        (tab.tally(), tab.stored()),
        ([1, 0, 0], vec![X_WINS.to_owned()])
    );
}

#[test]
fn hints_are_recorded_as_help_wherever_they_were_seen() {
    let mut tab = Tab::new();
    assert!(tab.press("11").play.record().is_unaided());
    tab.act(Go(Destination::Analyse))
        .act(Command::ToggleHints)
        .settle();
    assert!(tab.act(Command::ToggleHints).play.record().help.hints);

    let mut tab = Tab::new();
    tab.act(Command::Why(None))
        .settle()
        .act(Command::Leave)
        .press("11");
    assert!(tab.reload().play.record().help.hints);
    assert!(
        tab.act(Action::NewGame)
            .press("11")
            .play
            .record()
            .is_unaided()
    );
}
