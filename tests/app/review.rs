//! Reviewing a finished game.

use crate::tab::{DRAWN, Tab, cell, link, names, vectors};
use crate::worker::SOLVED_UP_TO;
use ninefold::app::{
    analyse::{Action, Controls, ReviewView},
    common::{Command, Step},
    play,
    store::{Flag, Seat, review_summary},
};
use ninefold::coach::{Judgement, Kind};
use ninefold::{Board, Player};

const LOST_AT_ONCE: &str = "11 12 22 33 31 21 13";

fn reviewed(moves: &str) -> Tab {
    let mut tab = Tab::new();
    tab.press(moves).act(play::Action::Review).settle();
    tab
}

fn review(tab: &Tab) -> ReviewView {
    tab.analyse.view(&tab.context).review.unwrap()
}

/// The numbers of the moves that are proven errors, from 1.
fn errors(tab: &Tab) -> Vec<usize> {
    let graph = review(tab).graph;
    (0..graph.len())
        .filter(|&it| graph[it].1 == Some(Judgement::Error))
        .collect()
}

fn play_best_to_the_end(tab: &mut Tab) {
    tab.set(Flag::Hints, true);
    while tab.play.record().outcome().is_none() {
        let hints = tab.settle().scene().board.hints.into_iter();
        let best = hints.max_by(|a, b| a.verdict.compare(b.verdict)).unwrap();
        tab.act(Command::Press(best.cell));
    }
}

#[test]
fn it_stops_before_the_move_that_lost_and_shows_the_better_one() {
    let mut tab = reviewed(LOST_AT_ONCE);
    assert_eq!(
        (errors(&tab), names(tab.analyse.cursor())),
        (vec![2], "11".to_owned())
    );
    assert_eq!(names(&tab.analyse.view(&tab.context).marked), "11 12");
    let graph = review(&tab)
        .graph
        .into_iter()
        .map(|it| it.0.unwrap().x_permille);
    assert!(graph.eq([500, 500, 1000, 1000, 1000, 1000, 1000, 1000]));
    let board = tab.act(Action::ShowBetter).scene().board;
    assert_eq!(
        (board.better, board.position.turn()),
        (Some(cell("22")), Player::O)
    );
}

#[test]
fn with_hints_on_the_better_cell_has_the_hint_of_the_side_that_erred() {
    let mut tab = reviewed(LOST_AT_ONCE);
    tab.set(Flag::Hints, true).act(Action::TryAgain).settle();
    assert!(tab.hints().contains("22:D8"), "{}", tab.hints());
    assert_eq!(tab.press("22").scene().board.better, Some(cell("22")));
    assert_eq!(tab.press("33").settle().scene().board.better, None);
}

#[test]
fn the_last_of_several_errors_decides() {
    let tab = reviewed("11 12 13 21 31 23 22");
    assert_eq!(
        (errors(&tab), tab.analyse.cursor().len()),
        (vec![2, 3, 4, 5, 6], 5)
    );
}

#[test]
fn a_faultless_draw_blames_nobody() {
    let tab = reviewed(DRAWN);
    assert_eq!(errors(&tab), [0; 0]);
    assert_eq!(review(&tab).accuracy.map(|it| it.2), [Some(100); 2]);
    assert_eq!(Some(tab.scene().message), review(&tab).verdict);
}

#[test]
fn it_shows_its_progress_and_finishes_while_one_steps_through_the_game() {
    let mut tab = Tab::new();
    tab.press(LOST_AT_ONCE).act(play::Action::Review);
    for judged in 0..3 {
        assert_eq!(review(&tab).progress, Some((judged, 7)));
        tab.answer_once();
    }
    tab.act(Command::Step(Step::First)).settle();
    assert_eq!((review(&tab).progress, errors(&tab)), (None, vec![2]));
    assert_eq!(tab.analyse.cursor(), []);
}

#[test]
fn it_is_kept_with_the_game() {
    let mut tab = reviewed(LOST_AT_ONCE);
    assert_eq!(errors(tab.act(Command::Leave).reload()), [2]);
    let mut other = tab.beside();
    assert_eq!(errors(other.act(play::Action::Analyse(0))), [2]);
    assert_eq!(other.request(), None);
}

#[test]
fn playing_on_starts_before_the_error_against_the_computer_with_hints_hidden_for_that_game() {
    let mut tab = reviewed(LOST_AT_ONCE);
    tab.set(Flag::Hints, true).act(Action::PlayOn).settle();
    assert_eq!((&*tab.moves(), &*tab.hints()), ("11", ""));
    assert_eq!(tab.view().seats.o, Seat::Person);
    assert_eq!(tab.press("22").settle().play.record().ply(), 3);
    assert!(tab.act(play::Action::NewGame).view().hints_on);
}

#[test]
fn a_losing_move_in_an_endgame_is_the_one_proven_error() {
    let mut checked = 0;
    for row in vectors("endgames") {
        let is_small = row[2].parse::<usize>().unwrap() <= SOLVED_UP_TO;
        let losing = row[3].split(' ').find(|it| it.contains('L'));
        let Some(losing) = losing.filter(|_| is_small && row[3].contains(['W', 'D'])) else {
            continue;
        };
        let mut tab = Tab::at(&link(&row[0], &row[1]));
        let ply = tab.play.record().ply();
        play_best_to_the_end(tab.press(&losing[..2]));
        // The moves before the endgame were random, and have faults of their own.
        let mut found = errors(tab.act(play::Action::Review).settle());
        found.retain(|&number| number > ply);
        assert_eq!(found, [ply + 1], "{row:?}");
        checked += 1;
    }
    assert!(checked > 30, "{checked}");
}

#[test]
fn a_mistake_waits_for_its_lines_and_then_gives_one_reason() {
    let mut tab = Tab::new();
    tab.press(LOST_AT_ONCE).act(play::Action::Review);
    while tab.scene().headline != "This gave away O's draw" {
        tab.answer_once();
    }
    let scene = tab.scene();
    assert_eq!((&*scene.message, scene.is_busy), ("", true));
    assert_eq!(scene.board.drawing.marks, [(cell("12"), Player::O)]);
    let scene = tab.settle().scene();
    let reason = "With best play, X threatens to win in two places at once.";
    assert_eq!((&*scene.message, scene.is_busy), (reason, false));
    assert_eq!(scene.board.drawing.cells.len(), 2);
}

#[test]
fn any_move_that_keeps_the_result_is_a_better_one() {
    // Every edge draws, and both corners lose.
    let mut tab = reviewed("11 22 33 13 31 21 32");
    assert_eq!(
        names(tab.act(Action::TryAgain).analyse.cursor()),
        "11 22 33"
    );
    let mut answer = |cell| tab.press(cell).settle().scene().headline;
    assert_eq!(
        ["12", "21", "23", "32"].map(&mut answer),
        ["Yes, that is better"; 4]
    );
    assert_eq!(answer("31"), "Not that one. Try another");
    assert_eq!(answer("13"), "That is the move that was played");
}

#[test]
fn why_is_offered_once_the_better_move_has_been_seen() {
    let offered = |tab: &Tab| match tab.analyse.view(&tab.context).controls {
        Controls::Guide { better, .. } => better,
        other => panic!("{other:?}"),
    };
    let mut tab = reviewed(LOST_AT_ONCE);
    assert_eq!(offered(&tab), None);
    let better = offered(tab.act(Action::ShowBetter));
    tab.act(Command::Why(better))
        .settle()
        .act(Command::Step(Step::Last));
    assert_eq!(
        (tab.scene().board.line[0], tab.scene().board.line.len()),
        (cell("22"), 8)
    );
    assert_eq!(
        tab.act(Command::Leave).scene().headline,
        "This holds the draw"
    );
}

#[test]
fn a_mirror_image_has_the_same_review_and_it_is_small() {
    let row = &vectors("played")[22];
    let mut tab = Tab::at(&link(&row[0], &row[1]));
    let graph = review(tab.act(play::Action::Review).settle()).graph;
    let transposed: Vec<String> = row[1]
        .split(' ')
        .map(|it| it.chars().rev().collect())
        .collect();
    tab.visit(&link(&row[0], &transposed.join(" ")));
    assert_eq!(review(tab.act(play::Action::Review)).graph, graph);
    let [(_, text)] = tab.context.store.with_prefix("review.") else {
        panic!("not one review");
    };
    assert!(text.len() < 10 * graph.len(), "{text}");
}

#[test]
fn its_summary_is_read_without_the_game_being_judged_again() {
    let tab = reviewed("11 22 12 33 13");
    let summary = |side| review_summary(&tab.context.store, tab.play.record(), side).unwrap();
    assert_eq!(
        (summary(Player::X).accuracy, summary(Player::X).mistakes),
        (100, vec![])
    );
    assert_eq!(summary(Player::O).mistakes, [Kind::Block]);
    assert_eq!(
        Some(summary(Player::O).accuracy),
        review(&tab).accuracy[1].2
    );
}

#[test]
fn one_that_is_left_once_every_move_is_judged_still_counts_for_progress() {
    let row = &vectors("played")[22];
    let mut tab = Tab::at(&link(&row[0], &row[1]));
    tab.act(play::Action::Review);
    let summary = |tab: &Tab| review_summary(&tab.context.store, tab.play.record(), Player::X);
    while review(&tab).progress.is_some_and(|it| it.0 < it.1) {
        assert_eq!(summary(&tab), None);
        tab.answer_once();
    }
    assert!(review(&tab).progress.is_some(), "it is whole already");
    assert!(summary(&tab.beside()).is_some());
    let accuracy = review(tab.reload().settle()).accuracy[0].2;
    assert_eq!(summary(&tab).map(|it| it.accuracy), accuracy);
}
