//! Moves, results, undo, players and the next game.

use crate::tab::{DRAWN, Tab, X_WINS, cell, link, vectors};
use ninefold::app::{
    self,
    common::{Command, Effect, Mark, Sound, Tone},
    screens::game::{Action, Controls},
    store::{Flag, Seats},
};
use ninefold::{Board, Level, Player, Square, Variant};

#[test]
fn every_recorded_game_is_announced_scored_and_lined() {
    for row in vectors("games") {
        let mut tab = Tab::at(&link(&row[0], ""));
        let panel = tab.press(&row[1]).panel();
        let (announced, tally) = match row[2].as_str() {
            "x" => ("X wins ", [1, 0, 0]),
            "o" => ("O wins ", [0, 1, 0]),
            _ => ("Draw: ", [0, 0, 1]),
        };
        let headline = panel.headline;
        assert!(headline.starts_with(announced), "{headline} in {row:?}");
        assert_eq!(tab.tally(), tally);
        let by_line = row[2] != "draw" && (headline.contains("row") || headline.contains("lines"));
        assert_eq!(!panel.board.position.winning_lines().is_empty(), by_line);
        assert_eq!(tab.cells_where(|it| it.legal), "");
    }
}

#[test]
fn a_last_mark_that_makes_two_lines_wins_with_both() {
    let mut tab = Tab::at("#variant=classic&position=.xxxooxoo");
    assert_eq!(
        tab.press("11").panel().headline,
        "X wins with 2 lines at once"
    );
}

#[test]
fn a_forbidden_press_changes_nothing_and_says_why_each_time() {
    let mut tab = Tab::at(&link("ultimate", "55"));
    let mut tones = Vec::new();
    for (cell, reason) in [
        ("55", "That cell is taken."),
        ("11", "You must play in the centre grid."),
        ("11", "You must play in the centre grid."),
    ] {
        let panel = tab.press(cell).panel();
        assert_eq!(panel.message, reason);
        assert!(matches!(panel.tone, Tone::Refusal(_)) && !tones.contains(&panel.tone));
        tones.push(panel.tone);
        assert_eq!(
            (&*panel.headline, &*tab.moves()),
            ("O's turn, in the centre grid", "55")
        );
    }
    let said = tab.press("46").panel().message;
    assert_eq!(said, "O played the top-right cell of the centre grid.");
}

#[test]
fn a_move_that_closes_the_grid_it_points_at_gives_a_free_move() {
    let mut tab = Tab::at(&link("ultimate", "44 22 66 88"));
    assert_eq!(tab.panel().board.sends_to(cell("55")).len(), 8);
    assert_eq!(tab.panel().board.sends_to(cell("45")), [Square::Top]);
    let panel = tab.press("55").panel();
    assert_eq!(panel.headline, "O's turn, in any open grid");
    assert_eq!(
        panel.message,
        "X played the centre cell of the centre grid and took it."
    );
    for closed in ["45", "44"] {
        let panel = tab.press(closed).panel();
        assert_eq!(panel.message, "X won the centre grid.");
        assert_eq!((panel.tone, panel.board.refused), (Tone::Answer, None));
    }
}

#[test]
fn an_undone_move_is_spoken_as_taken_back() {
    let mut tab = Tab::new();
    let said = tab.press("11 22").act(Command::Undo).panel().message;
    assert_eq!(said, "Took back O's move at the centre cell.");
    assert_eq!(
        tab.act(Command::Redo).panel().message,
        "O played the centre cell."
    );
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
        assert_eq!(tab.game.record().position().turn(), starter, "{moves} {on}");
    }
}

#[test]
fn a_new_game_says_where_the_last_one_went_and_can_be_undone() {
    let mut tab = Tab::new();
    assert_eq!(tab.press("11 22").act(Action::NewGame).moves(), "");
    assert_eq!(tab.act(Action::NewGame).undo_toast().moves(), "11 22");
}

#[test]
fn against_the_computer_undo_and_redo_stop_on_the_persons_turn() {
    let mut tab = Tab::new();
    let opening = tab.seat(Player::X, Level::Best).settle().moves();
    assert_eq!(tab.act(Command::Undo).moves(), opening);
    let reply = tab.game.record().position().legal_moves()[0];
    let three_moves = tab.act(Command::Press(reply)).settle().moves();
    assert_eq!(tab.act(Command::Undo).moves(), opening);
    assert_eq!(tab.request(), None);
    assert_eq!(tab.act(Command::Redo).moves(), three_moves);
}

#[test]
fn a_person_cannot_move_for_the_computer() {
    let mut tab = Tab::new();
    assert_eq!(
        tab.act(Action::Challenge(Level::Easy)).panel().headline,
        "Your turn"
    );
    assert_eq!(tab.press("11 12").moves(), "11");
    assert_eq!(tab.panel().message, "The computer is playing O.");
}

#[test]
fn a_win_over_the_computer_is_cheered_and_offers_the_next_level() {
    let mut tab = Tab::at("#variant=classic&moves=11-21-12-22");
    let panel = tab.act(Action::Challenge(Level::Easy)).press("13").panel();
    assert!(panel.board.cheers && tab.effects.contains(&Effect::Sound(Sound::Win)));
    assert!(tab.effects.contains(&Effect::Persist));
    // Easy made none of O's moves.
    assert_eq!(panel.headline, "X wins with three in a row");

    let mut tab = Tab::at("#variant=classic&position=x.x.o.o.x&first=x");
    tab.seat(Player::O, Level::Easy).settle();
    let open = tab.game.record().position().legal_moves();
    let winning = [cell("12"), cell("23")]
        .into_iter()
        .find(|it| open.contains(it));
    tab.act(Command::Press(winning.unwrap()));
    assert_eq!(tab.panel().headline, "You win with three in a row");
    assert!(matches!(
        tab.view().controls,
        Controls::Finished {
            has_next_level: true,
            ..
        }
    ));
    let seats = tab.act(Action::NextLevel).game.record().seats;
    assert_eq!(
        (&*tab.moves(), seats),
        ("", Seats::against(Level::Medium, Player::X))
    );
}

#[test]
fn sounds_can_be_switched_off() {
    let mut tab = Tab::at(&link("ultimate", "44 22 66"));
    let heard = [Sound::Move, Sound::Grid].map(Effect::Sound);
    assert_eq!(tab.press("88 55").effects, heard);
    assert_eq!(tab.set(Flag::Sounds, false).press("11").effects, heard);
}

#[test]
fn two_computers_finish_a_game_and_pause_on_undo() {
    let mut tab = Tab::new();
    tab.watch(Level::Best);
    assert_eq!(tab.settle().tally(), [0, 0, 1]);
    assert_eq!(tab.act(Command::Undo).game.record().ply(), 8);
    assert_eq!(tab.request(), None);
    assert_eq!(tab.act(Action::Pause(false)).settle().tally(), [0, 0, 1]);
    assert_eq!(tab.stored().len(), 1);
}

#[test]
fn paused_computers_stay_paused() {
    let mut tab = Tab::new();
    tab.watch(Level::Best);
    let key = tab.answer_once().act(Action::Pause(true)).game.record().key;
    assert_eq!(tab.reload().request(), None);
    assert_eq!(tab.beside().request(), None);
    tab.act(Action::NewGame)
        .act(app::screens::games::Action::Open(key));
    assert_eq!((tab.game.record().ply(), tab.request()), (1, None));
    tab.act(Action::Switch(Variant::Nested));
    assert_eq!(tab.act(Action::Switch(Variant::Classic)).request(), None);
    assert!(tab.act(Action::Pause(false)).request().is_some());
}

#[test]
fn each_variant_keeps_its_game() {
    let mut tab = Tab::new();
    tab.press("11")
        .act(Action::Switch(Variant::Ultimate))
        .press("55 46");
    assert_eq!(tab.act(Action::Switch(Variant::Nested)).moves(), "");
    assert_eq!(
        tab.reload().act(Action::Switch(Variant::Ultimate)).moves(),
        "55 46"
    );
    assert_eq!(tab.act(Action::Switch(Variant::Classic)).moves(), "11");
}

#[test]
fn in_confirm_mode_only_a_second_press_on_the_same_cell_plays() {
    let mut tab = Tab::new();
    tab.set(Flag::Confirm, true).press("11 12");
    let previewed = tab.cells_where(|it| it.mark == Some(Mark::Preview(Player::X)));
    assert_eq!((&*tab.moves(), &*previewed), ("", "12"));
    assert_eq!(tab.press("12 22").moves(), "12");
    assert_eq!(tab.act(Command::Leave).press("22").moves(), "12");
}

#[test]
fn undo_during_a_preview_takes_back_only_the_preview() {
    let mut tab = Tab::new();
    tab.seat(Player::O, Level::Easy).press("22").settle();
    let moves = tab.set(Flag::Confirm, true).moves();
    let free = tab.game.record().position().legal_moves()[0];
    tab.act(Command::Press(free)).act(Command::Undo);
    assert_eq!((tab.moves(), tab.panel().board.preview), (moves, None));
}

#[test]
fn the_grid_at_the_right_is_not_called_the_right_grid() {
    let said = Tab::at(&link("ultimate", "56")).press("11").panel().message;
    assert_eq!(said, "You must play in the right-hand grid.");
}

#[test]
fn what_the_hints_mean_is_said_once() {
    let mut tab = Tab::new();
    let said = tab
        .act(Command::ToggleHints)
        .settle()
        .reload()
        .settle()
        .panel();
    assert!(said.message.starts_with("W wins, D draws and L loses"));
    let said = tab.press("22").settle().beside().settle().panel();
    assert_eq!(said.message, "X played the centre cell.");
}

#[test]
fn the_explanation_of_the_hints_names_only_a_sign_that_is_on_the_board() {
    let said = |tab: &mut Tab| tab.act(Command::ToggleHints).settle().panel().message;
    assert!(said(&mut Tab::new()).ends_with("marks. A star marks the best trap."));
    assert!(said(Tab::new().press("22")).ends_with("marks. The ring is on the best move."));
}
