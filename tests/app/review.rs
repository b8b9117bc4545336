//! Reviewing a finished game.

use crate::tab::{DRAWN, Tab, cell, link, names, vectors};
use crate::worker::SOLVED_UP_TO;
use ninefold::app::{
    Action as Page, Destination, EngineEvent, Notice,
    common::{Command, Request, Step},
    screens::{
        analyse::{Action, Controls, ReviewView},
        game,
    },
    store::{Flag, Seat, review_summary},
};
use ninefold::coach::{Judgement, Theme};
use ninefold::{Board, Player};

const LOST_AT_ONCE: &str = "11 12 22 33 31 21 13";

fn reviewed(moves: &str) -> Tab {
    let mut tab = Tab::new();
    tab.press(moves).act(game::Action::Review).settle();
    tab
}

fn review(tab: &Tab) -> ReviewView {
    tab.analyse_view().review.unwrap()
}

/// The numbers of the moves that are proven errors, from 1.
fn errors(tab: &Tab) -> Vec<usize> {
    let graph = review(tab).graph;
    (0..graph.len())
        .filter(|&it| graph[it].mistake == Some(Judgement::Error))
        .collect()
}

fn play_best_to_the_end(tab: &mut Tab) {
    tab.set(Flag::Hints, true);
    while tab.game.record().outcome().is_none() {
        let hints = tab.settle().panel().board.hints.into_iter();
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
    assert_eq!(names(&tab.analyse_view().marked), "11 12");
    let graph = review(&tab)
        .graph
        .into_iter()
        .map(|it| it.standing.unwrap().x_permille);
    assert!(graph.eq([500, 500, 1000, 1000, 1000, 1000, 1000, 1000]));
    let board = tab.act(Action::ShowBetter).panel().board;
    assert_eq!(
        (board.better, board.position.turn()),
        (Some(cell("22")), Player::O)
    );
}

#[test]
fn the_bar_is_about_the_move_on_show() {
    let mut tab = reviewed(LOST_AT_ONCE);
    let bar = |tab: &mut Tab| tab.settle().panel().eval_bar.standing.unwrap().x_permille;
    assert_eq!(bar(&mut tab), 1000);
    assert_eq!(bar(tab.act(Action::TryAgain)), 500);
    assert_eq!(bar(tab.press("33")), 1000);
    assert_eq!(bar(tab.press("22")), 500);
}

#[test]
fn hints_wait_until_the_better_move_is_found_and_are_then_those_of_the_side_that_erred() {
    let mut tab = reviewed(LOST_AT_ONCE);
    assert_eq!(tab.set(Flag::Hints, true).settle().hints(), "");
    assert_eq!(tab.act(Action::TryAgain).settle().hints(), "");
    let panel = tab.press("33").settle().panel();
    assert_eq!((panel.board.better, panel.board.hints), (None, vec![]));
    assert_eq!(tab.press("22").panel().board.better, Some(cell("22")));
    assert!(tab.settle().hints().contains("33:L6"), "{}", tab.hints());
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
    assert_eq!(review(&tab).accuracy.map(|it| it.percent), [Some(100); 2]);
    assert_eq!(Some(tab.panel().message), review(&tab).verdict);
}

#[test]
fn it_shows_its_progress_and_finishes_while_one_steps_through_the_game() {
    let mut tab = Tab::new();
    tab.press(LOST_AT_ONCE).act(game::Action::Review);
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
    assert_eq!(errors(other.act(game::Action::Analyse(0))), [2]);
    assert_eq!(other.request(), None);
}

#[test]
fn playing_on_starts_before_the_error_against_the_computer_with_hints_hidden_for_that_game() {
    let mut tab = reviewed(LOST_AT_ONCE);
    tab.set(Flag::Hints, true).act(Action::PlayOn).settle();
    assert_eq!((&*tab.moves(), &*tab.hints()), ("11", ""));
    assert_eq!(tab.game.record().seats.o, Seat::Person);
    assert_eq!(tab.press("22").settle().game.record().ply(), 3);
    assert!(tab.act(game::Action::NewGame).view().hints.unwrap());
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
        let ply = tab.game.record().ply();
        play_best_to_the_end(tab.press(&losing[..2]));
        // The moves before the endgame were random, and have faults of their own.
        let mut found = errors(tab.act(game::Action::Review).settle());
        found.retain(|&number| number > ply);
        assert_eq!(found, [ply + 1], "{row:?}");
        checked += 1;
    }
    assert!(checked > 30, "{checked}");
}

#[test]
fn a_mistake_waits_for_its_lines_and_then_gives_one_reason() {
    let mut tab = Tab::new();
    tab.press(LOST_AT_ONCE).act(game::Action::Review);
    while tab.panel().headline != "This gave away O's draw" {
        tab.answer_once();
    }
    let panel = tab.panel();
    assert_eq!((&*panel.message, panel.is_busy), ("", true));
    assert_eq!(panel.board.drawing.marks, [(cell("12"), Player::O)]);
    let panel = tab.settle().panel();
    let reason = "This move leads to a forced win for X, by a threat to win in two places at once.";
    assert_eq!((&*panel.message, panel.is_busy), (reason, false));
    assert_eq!(panel.board.drawing.cells.len(), 2);
}

#[test]
fn any_move_that_keeps_the_result_is_a_better_one() {
    // Every edge draws, and both corners lose.
    let mut tab = reviewed("11 22 33 13 31 21 32");
    assert_eq!(
        names(tab.act(Action::TryAgain).analyse.cursor()),
        "11 22 33"
    );
    let mut answer = |cell| tab.press(cell).settle().panel().headline;
    assert_eq!(
        ["12", "21", "23", "32"].map(&mut answer),
        ["Yes, that is better"; 4]
    );
    assert_eq!(answer("31"), "Not that one. Try another");
    assert_eq!(answer("13"), "That is the move that was played");
}

#[test]
fn why_is_offered_once_the_better_move_has_been_seen() {
    let offered = |tab: &Tab| match tab.analyse_view().controls {
        Controls::Mistake { better, .. } => better,
        other => panic!("{other:?}"),
    };
    let mut tab = reviewed(LOST_AT_ONCE);
    assert_eq!(offered(&tab), None);
    let better = offered(tab.act(Action::ShowBetter));
    tab.act(Command::Why(better))
        .settle()
        .act(Command::Step(Step::Last));
    assert_eq!(
        (tab.panel().board.line[0], tab.panel().board.line.len()),
        (cell("22"), 8)
    );
    assert_eq!(
        tab.act(Command::Leave).panel().headline,
        "This holds the draw"
    );
}

#[test]
fn a_mirror_image_has_the_same_review_and_it_is_small() {
    let row = &vectors("played")[22];
    let mut tab = Tab::at(&link(&row[0], &row[1]));
    let graph = review(tab.act(game::Action::Review).settle()).graph;
    let transposed: Vec<String> = row[1]
        .split(' ')
        .map(|it| it.chars().rev().collect())
        .collect();
    tab.visit(&link(&row[0], &transposed.join(" ")));
    assert_eq!(review(tab.act(game::Action::Review)).graph, graph);
    let [(_, text)] = tab.context.store.with_prefix("review.").collect::<Vec<_>>()[..] else {
        panic!("not one review");
    };
    assert!(text.len() < 10 * graph.len(), "{text}");
}

#[test]
fn its_summary_is_read_without_the_game_being_judged_again() {
    let tab = reviewed("11 22 12 33 13");
    let summary = |side| review_summary(&tab.context.store, tab.game.record(), side).unwrap();
    assert_eq!(
        (summary(Player::X).accuracy, summary(Player::X).mistakes),
        (100, vec![])
    );
    assert_eq!(summary(Player::O).mistakes, [Theme::Block]);
    assert_eq!(
        Some(summary(Player::O).accuracy),
        review(&tab).accuracy[1].percent
    );
}

#[test]
fn its_bar_is_not_full_and_progress_has_no_accuracy_until_it_is_whole() {
    let row = &vectors("played")[22];
    let mut tab = Tab::at(&link(&row[0], &row[1]));
    tab.act(game::Action::Review);
    let summary = |tab: &Tab| review_summary(&tab.context.store, tab.game.record(), Player::X);
    while let Some((done, all)) = review(&tab).progress {
        assert!(done < all && summary(&tab).is_none());
        tab.answer_once();
    }
    let accuracy = review(tab.reload()).accuracy[0].percent;
    assert_eq!(summary(&tab).map(|it| it.accuracy), accuracy);
}

#[test]
fn playing_on_takes_the_better_move_along_and_the_review_waits() {
    // Every edge draws.
    let mut tab = reviewed("11 22 33 13 31 21 32");
    tab.act(Action::TryAgain).press("23").settle();
    assert_eq!(tab.act(Action::PlayOn).moves(), "11 22 33 23");
    assert_eq!(tab.game.record().seats.o, Seat::Person);
    tab.settle().visit("#analyse");
    assert_eq!(tab.panel().headline, "Yes, that is better");
    tab.visit("").reload().act(Page::Go(Destination::Analyse));
    assert_eq!(tab.panel().headline, "This gave away O's draw");
    tab.act(Request::AnalyseGameInPlay);
    assert_eq!(tab.analyse.cursor().len(), 5);
}

#[test]
fn a_reload_stays_at_the_same_mistake() {
    let mut tab = reviewed("11 12 13 21 31 23 22");
    let shown = |tab: &Tab| (review(tab).title.unwrap(), names(tab.analyse.cursor()));
    let before = shown(tab.act(Action::NextMistake).act(Action::NextMistake));
    assert_eq!(before.0, "Mistake 3 of 5");
    assert_eq!(shown(tab.reload()), before);
}

#[test]
fn it_belongs_to_the_main_line() {
    let mut tab = reviewed(LOST_AT_ONCE);
    let verdict = review(&tab).verdict;
    tab.act(Command::Leave).press("22");
    assert_eq!(review(&tab).verdict, verdict);
    assert_eq!(tab.act(Action::Promote).analyse_view().review, None);
    assert_eq!(review(tab.act(Command::Undo)).verdict, verdict);
}

#[test]
fn a_slow_loss_is_gone_through_by_its_largest_drops() {
    let mut slips = 0;
    for row in &vectors("played")[20..24] {
        let mut tab = Tab::at(&link(&row[0], &row[1]));
        tab.act(game::Action::Review).settle();
        while let Controls::Mistake { .. } = tab.analyse_view().controls {
            let view = review(tab.settle());
            let column = view.graph[view.shown.unwrap()];
            assert_ne!(column.is_drop, column.mistake.is_some());
            assert_eq!(column.is_drop, view.title.unwrap().starts_with("Slip "));
            if column.is_drop {
                let panel = tab.panel();
                assert!(panel.headline.ends_with(" points"), "{}", panel.headline);
                assert_ne!(panel.message, "");
                assert!(tab.act(Action::ShowBetter).panel().board.better.is_some());
                slips += 1;
            }
            tab.act(Action::NextMistake);
        }
    }
    assert!(slips > 0);
}

#[test]
fn an_engine_that_is_only_slow_is_not_declared_broken() {
    let mut tab = Tab::new();
    tab.press(LOST_AT_ONCE).act(game::Action::Review);
    while tab.request().is_some() {
        for _ in 0..4 {
            tab.act(EngineEvent::Silent);
        }
        tab.answer_once();
    }
    assert_eq!((tab.notices(), errors(&tab)), (&[][..], vec![2]));
    tab.set(Flag::Hints, true).act(Command::Leave);
    for _ in 0..5 {
        tab.act(EngineEvent::Silent);
    }
    assert_eq!(tab.notices(), [Notice::EngineKeepsFailing]);
}
