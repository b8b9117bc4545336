//! Why-lines, and moves tried in Analyse.

use crate::studies::paste;
use crate::tab::{Tab, X_WINS, cell, link, names, vectors};
use crate::worker::SOLVED_UP_TO;
use ninefold::app::{
    Destination,
    common::{Command, Mark, Step, WhyStep},
    screens::{
        analyse::Action,
        game::{self, Controls},
    },
    store::Seat,
};
use ninefold::{Board, Level, Outcome, Player, Variant, notation};

fn shown(tab: &Tab) -> String {
    names(tab.analyse.cursor())
}

fn path(moves: &str) -> Action {
    Action::Show(moves.split_whitespace().map(cell).collect())
}

#[test]
fn the_why_line_of_every_exact_win_and_loss_is_legal_and_as_long_as_promised() {
    let mut checked = 0;
    for row in vectors("endgames") {
        if row[2].parse::<usize>().unwrap() > SOLVED_UP_TO {
            continue;
        }
        let mut tab = Tab::at(&(link(&row[0], &row[1]) + "&hints=on"));
        assert_eq!(tab.settle().hints(), row[3]);
        let mover = tab.game.record().position().turn();
        for (name, value) in row[3].split(' ').filter_map(|it| it.split_once(':')) {
            let (winner, verb) = match &value[..1] {
                "W" => (mover, "wins"),
                "L" => (mover.other(), "loses"),
                _ => continue,
            };
            tab.act(Command::Why(Some(cell(name)))).settle();
            let panel = tab.act(Command::Step(Step::Last)).panel();
            let line = &panel.board.line;
            assert_eq!(panel.board.drawn().outcome(), Some(Outcome::Win(winner)));
            assert_eq!(
                (line[0], line.len()),
                (cell(name), value[1..].parse().unwrap())
            );
            assert_eq!(
                panel.headline,
                format!("{value}: this move {verb} in {}", line.len())
            );
            checked += 1;
        }
    }
    assert!(checked > 500, "{checked}");
}

#[test]
fn a_why_line_is_stepped_through_aloud_and_leaving_it_changes_nothing() {
    let mut tab = Tab::at("#variant=classic&moves=11-12&hints=on");
    let before = tab.settle().view();
    tab.act(Command::Why(None)).press("22").settle();
    assert_eq!(
        tab.act(Command::Step(Step::Back)).panel().board.line,
        [cell("22")]
    );
    let said = tab.act(Command::Step(Step::Forward)).panel().message;
    assert!(said.starts_with("Step 2 of 5: O plays the "), "{said}");
    let ghosts = tab.cells_where(|it| matches!(it.mark, Some(Mark::Ghost(..))));
    assert_eq!(ghosts.split(' ').count(), 2);
    tab.act(Command::Step(Step::Last));
    assert_eq!(tab.view().controls, Controls::Why(WhyStep { at: 5, of: 5 }));
    assert_eq!(tab.act(Command::Leave).view(), before);
}

#[test]
fn stepping_while_picking_a_hint_does_nothing() {
    let mut tab = Tab::new();
    tab.press("11 22").act(Command::Why(None)).settle();
    for command in [
        Command::Step(Step::Back),
        Command::Step(Step::Last),
        Command::Undo,
    ] {
        assert_eq!(tab.act(command).shown(), Destination::Play);
    }
    assert_eq!(tab.press("33").settle().moves(), "11 22");
}

#[test]
fn an_estimated_line_says_that_it_is_one() {
    let mut tab = Tab::at(&(link("ultimate", "55") + "&hints=on"));
    let said = tab
        .settle()
        .act(Command::Why(Some(cell("44"))))
        .settle()
        .panel()
        .headline;
    assert!(said.starts_with("Not proven: about "), "{said}");
}

#[test]
fn stepping_back_leads_to_analyse_and_leaves_the_game_as_it_is() {
    let mut tab = Tab::new();
    tab.press(X_WINS);
    for (step, moves) in [
        (Step::Back, "11 21 12 22"),
        (Step::First, ""),
        (Step::Back, ""),
        (Step::Forward, "11"),
        (Step::Last, X_WINS),
    ] {
        assert_eq!(shown(tab.act(Command::Step(step))), moves);
        assert_eq!((tab.shown(), &*tab.moves()), (Destination::Analyse, X_WINS));
    }
}

#[test]
fn tried_moves_score_nothing_and_outlive_other_tries_and_a_reload() {
    let mut tab = Tab::new();
    tab.press(X_WINS)
        .act(game::Action::Analyse(4))
        .press("33 23");
    assert_eq!(tab.panel().headline, "O wins with three in a row");
    tab.act(path("11")).press("22").reload();
    assert_eq!(shown(&tab), "11 22");
    tab.visit("").act(game::Action::Analyse(1));
    assert_eq!(
        shown(tab.act(path("11 21 12 22 33 23"))),
        "11 21 12 22 33 23"
    );
    assert_eq!(
        (tab.tally(), tab.stored()),
        ([1, 0, 0], vec![X_WINS.to_owned()])
    );
}

#[test]
fn a_variation_is_promoted_and_deleted_and_deleting_can_be_undone() {
    let mut tab = Tab::new();
    tab.press("11 21")
        .act(game::Action::Analyse(1))
        .press("22 33");
    let main_line = |tab: &Tab| names(&tab.analyse.tree().line(&[]));
    assert_eq!(main_line(tab.act(Action::Promote)), "11 22 33");
    assert_eq!(
        main_line(tab.act(path("11 22")).act(Action::Delete)),
        "11 21"
    );
    assert_eq!(main_line(tab.undo_toast()), "11 22 33");
}

#[test]
fn the_computer_waits_while_its_game_is_analysed() {
    let mut tab = Tab::new();
    tab.seat(Player::O, Level::Best).press("11");
    tab.act(game::Action::Analyse(0)).press("22 12");
    assert_eq!((&*shown(&tab), tab.request()), ("22 12", None));
    assert_eq!(tab.visit("").settle().moves(), "11 22");
}

#[test]
fn playing_on_seats_a_computer_and_keeps_the_game_that_was_played() {
    let mut tab = Tab::new();
    tab.press(X_WINS).act(game::Action::Analyse(2)).press("33");
    assert_eq!(tab.act(Action::PlayOn).moves(), "11 21 33");
    let seats = tab.game.record().seats;
    assert_eq!((seats.x.level().is_some(), seats.o), (true, Seat::Person));
    assert_eq!(tab.stored(), [X_WINS]);
}

#[test]
fn the_whole_game_is_shared_wherever_the_cursor_is_and_pastes_back_whoever_started() {
    for (variant, moves) in [
        ("classic", "11-22-33"),
        ("nested", "55-46-19"),
        ("ultimate", "55-46-19"),
    ] {
        for first in Player::ALL {
            let mut source = Tab::at(&format!(
                "#variant={variant}&first={}&moves={moves}",
                first.name()
            ));
            source.act(game::Action::Analyse(2));
            let shared = source.analyse.shared_texts(&source.context);
            let pasted = |text: String| {
                let mut tab = Tab::at("#analyse");
                tab.act(paste(&text, Variant::UltimateCount));
                tab.analyse.clone()
            };
            for text in [shared.fragment, shared.moves] {
                assert_eq!(pasted(text).tree(), source.analyse.tree());
            }
            let written = |it: ninefold::Position| notation::position_text(&it);
            assert_eq!(
                written(pasted(shared.position).position()),
                written(source.analyse.position())
            );
        }
    }
}

#[test]
fn a_pasted_position_has_no_last_move_and_a_bad_paste_changes_nothing() {
    let mut tab = Tab::at("#analyse");
    let board = tab.act(paste("xxxoo....", Variant::Classic)).panel().board;
    assert_eq!(
        (board.position.outcome(), board.last),
        (Some(Outcome::Win(Player::X)), None)
    );
    tab.act(paste("11 11", Variant::Classic));
    let fault = tab.analyse.paste_fault().unwrap();
    assert!(fault.contains("move 2, 11: that cell is taken"), "{fault}");
    assert_eq!(tab.panel().board, board);
}

#[test]
fn comments_and_marks_are_kept_as_typed_and_travel() {
    let mut tab = Tab::at("#analyse");
    let typed = "<b>Best</b> by test}, 100% ";
    tab.press("22")
        .act(Action::Comment(typed.into()))
        .act(Action::Mark(Some(ninefold::Mark::Good)));
    assert_eq!(tab.analyse.annotation_view().comment, typed);
    tab.act(Action::Comment("x".repeat(20_001)));
    assert!(tab.analyse.annotation_view().is_comment_too_long);
    assert_eq!(tab.reload().panel().message, typed.trim());
    let shared = tab.analyse.shared_texts(&tab.context);
    assert_eq!(
        shared.moves,
        r#"[Variant "classic"] 22! {<b>Best</b> by test\}, 100%}"#
    );
    assert_eq!(Tab::at(&shared.fragment).analyse.tree(), tab.analyse.tree());
    tab.press("11");
    assert_eq!(tab.analyse.annotation_view().comment, "");
}

#[test]
fn a_study_of_200_moves_in_20_variations_survives_a_reload_and_a_link() {
    let mut tab = Tab::at("#analyse");
    tab.act(Action::Empty(Variant::Ultimate));
    for line in 0..20 {
        tab.act(path(""));
        for ply in 0..10 {
            let moves = tab.analyse.position().legal_moves();
            tab.act(Command::Press(moves[(line + ply) % moves.len()]));
        }
        tab.act(Action::Comment(format!("Line {line} (é)")));
    }
    let (tree, cursor) = (tab.analyse.tree().clone(), shown(&tab));
    assert_eq!(
        (tree.move_count(), tree.root().children().count()),
        (200, 20)
    );
    tab.reload();
    assert_eq!((tab.analyse.tree(), shown(&tab)), (&tree, cursor));
    let opened = Tab::at(&tab.analyse.shared_texts(&tab.context).fragment);
    assert_eq!(
        (opened.shown(), opened.analyse.tree()),
        (Destination::Analyse, &tree)
    );
}
