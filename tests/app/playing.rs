//! Moves, results, undo, the score and the next game.

use crate::tab::{DRAWN, Tab, X_WINS, link, vectors};
use ninefold::app::{Action, Change, Flag, Seat, view::Mark, view::Tone};
use ninefold::{Board, Level, Player, Square, Variant};

#[test]
fn every_recorded_game_is_announced_scored_and_lined() {
    for row in vectors("games") {
        let mut tab = Tab::at(&link(&row[0], ""));
        tab.press(&row[1]);
        let (announced, tally) = match row[2].as_str() {
            "x" => ("X wins ", [1, 0, 0]),
            "o" => ("O wins ", [0, 1, 0]),
            _ => ("Draw: ", [0, 0, 1]),
        };
        let (headline, board) = (tab.status().headline, tab.board_view());
        assert!(headline.starts_with(announced), "{headline} in {row:?}");
        assert_eq!(tab.tally(), tally);
        let by_line = row[2] != "draw" && (headline.contains("row") || headline.contains("lines"));
        assert_eq!(!board.lines.is_empty(), by_line, "{headline}");
        assert!(board.grids.iter().all(|grid| !grid.playable));
    }
}

#[test]
fn a_last_mark_that_makes_two_lines_wins_with_both() {
    let mut tab = Tab::at("#variant=classic&position=.xxxooxoo");
    tab.press("11");
    assert_eq!(tab.status().headline, "X wins with 2 lines at once");
    assert_eq!(tab.board_view().lines.len(), 2);
}

#[test]
fn a_forbidden_press_changes_nothing_and_says_why() {
    let mut tab = Tab::at(&link("ultimate", "55"));
    let saved = tab.save();
    for (cell, reason) in [
        ("55", "That cell is taken."),
        ("11", "You must play in the centre grid."),
    ] {
        let status = tab.press(cell).status();
        assert_eq!((&*status.message, status.tone), (reason, Tone::Refusal));
        assert_eq!(status.headline, "O's turn, in the centre grid");
        assert_eq!(tab.save(), saved);
    }
    assert_eq!(tab.press("46").status().message, "O plays row 4, column 6.");
}

#[test]
fn a_move_that_closes_the_grid_it_points_at_gives_a_free_move() {
    let mut tab = Tab::at(&link("ultimate", "44 22 66 88"));
    assert_eq!(tab.board_view().cells[40].sends_to.len(), 8);
    assert_eq!(tab.board_view().cells[31].sends_to, [Square::Top]);
    tab.press("55");
    assert_eq!(tab.status().headline, "O's turn, in any open grid");
    let said = "X plays row 5, column 5 and takes the centre grid.";
    assert_eq!(tab.status().message, said);
    let said = tab.press("45").status().message;
    assert_eq!(said, "The centre grid is already decided.");
}

#[test]
fn undo_takes_a_result_out_of_the_score_and_redo_puts_it_back() {
    let mut tab = Tab::new();
    assert_eq!(tab.press(X_WINS).tally(), [1, 0, 0]);
    assert_eq!(tab.act(Action::Undo).tally(), [0, 0, 0]);
    assert_eq!(tab.act(Action::Redo).tally(), [1, 0, 0]);
    assert_eq!(tab.act(Action::Undo).press("33 23").tally(), [0, 1, 0]);
    assert_eq!(tab.recent_games().len(), 1);
}

#[test]
fn each_pairing_and_variant_has_its_own_score() {
    let mut tab = Tab::new();
    tab.press(X_WINS).seat(Player::O, Level::Easy);
    assert_eq!(tab.tally(), [0, 0, 0]);
    tab.change(Change::Seat(Player::O, Seat::Person));
    assert_eq!(tab.act(Action::Switch(Variant::Nested)).tally(), [0, 0, 0]);
    assert_eq!(tab.act(Action::Switch(Variant::Classic)).tally(), [1, 0, 0]);
    assert_eq!(tab.act(Action::ResetScore).tally(), [0, 0, 0]);
}

#[test]
fn the_next_game_follows_both_settings() {
    for (moves, on, starter) in [
        (X_WINS, true, Player::X),
        (X_WINS, false, Player::O),
        (DRAWN, true, Player::O),
        (DRAWN, false, Player::X),
        ("11", false, Player::X),
    ] {
        let mut tab = Tab::new();
        tab.set(Flag::WinnerStarts, on).set(Flag::SwapAfterDraw, on);
        tab.press(moves).act(Action::NewGame);
        assert_eq!(tab.game().turn(), Some(starter), "{moves} {on}");
    }
}

#[test]
fn against_the_computer_undo_and_redo_stop_on_the_persons_turn() {
    let mut tab = Tab::new();
    tab.seat(Player::X, Level::Best).settle();
    let opening = tab.moves();
    assert_eq!(tab.act(Action::Undo).moves(), opening);
    let reply = tab.position().legal_moves()[0];
    let three_moves = tab.act(Action::Press(reply)).settle().moves();
    assert_eq!(tab.act(Action::Undo).moves(), opening);
    assert_eq!(tab.request(), None);
    assert_eq!(tab.act(Action::Redo).moves(), three_moves);
}

#[test]
fn a_person_cannot_move_for_the_computer() {
    let mut tab = Tab::new();
    tab.seat(Player::O, Level::Easy).press("11 12");
    assert_eq!(tab.moves(), "11");
    assert_eq!(tab.status().message, "The computer is playing O.");
}

#[test]
fn two_computers_finish_a_game_and_pause_on_undo() {
    let mut tab = Tab::new();
    tab.seat(Player::X, Level::Best)
        .seat(Player::O, Level::Best);
    assert_eq!(tab.settle().tally(), [0, 0, 1]);
    assert_eq!(tab.act(Action::Undo).game().moves().len(), 8);
    assert_eq!((tab.request(), tab.reloaded().request()), (None, None));
    assert_eq!(tab.act(Action::Pause(false)).settle().tally(), [0, 0, 1]);
}

#[test]
fn counting_grids_keeps_the_game_and_is_remembered() {
    let mut tab = Tab::at(&link("ultimate", "55 46"));
    tab.act(Action::ToggleCountGrids);
    assert_eq!(tab.variant(), Variant::UltimateCount);
    assert_eq!(tab.moves(), "55 46");
    tab.act(Action::Switch(Variant::Classic));
    tab.act(Action::Switch(Variant::Ultimate));
    assert_eq!(tab.variant(), Variant::UltimateCount);
}

#[test]
fn in_confirm_mode_only_a_second_press_on_the_same_cell_plays() {
    let mut tab = Tab::new();
    tab.set(Flag::Confirm, true).press("11 12");
    let previewed = tab.cells_where(|it| it.mark == Some(Mark::Preview(Player::X)));
    assert_eq!((&*tab.moves(), &*previewed), ("", "12"));
    assert_eq!(tab.press("12 22").moves(), "12");
    assert_eq!(tab.act(Action::Leave).press("22").moves(), "12");
}
