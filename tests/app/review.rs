//! Reviewing a finished game.

use crate::tab::{DRAWN, SOLVED_UP_TO, Tab, link, vectors};
use ninefold::app::{Action, Fault, Finding, Flag, Seat, view::Controls};
use ninefold::wire::Task;
use ninefold::{Board, Verdict};

const LOST_AT_ONCE: &str = "11 12 22 33 31 21 13";

fn reviewed(moves: &str) -> Tab {
    let mut tab = Tab::new();
    tab.press(moves).act(Action::Review).settle();
    tab
}

fn play_best_to_the_end(tab: &mut Tab) {
    tab.set(Flag::Hints, true);
    while tab.game().outcome().is_none() {
        let cells = tab.settle().board_view().cells.into_iter();
        let hints = cells.filter_map(|it| Some((it.cell, it.hint?.verdict)));
        let (best, _) = hints.max_by(|a, b| a.1.compare(b.1)).unwrap();
        tab.act(Action::Press(best));
    }
}

#[test]
fn it_names_the_move_that_lost_and_shows_the_better_one() {
    let tab = reviewed(LOST_AT_ONCE);
    let review = tab.review_view().unwrap();
    let summary = "Move 2, O's 12, lost the game. Better was 22.";
    assert_eq!(
        (review.summary.unwrap(), review.findings.len()),
        (summary.into(), 1)
    );
    assert_eq!(tab.shown_moves(), "11 12");
    assert_eq!(tab.cells_where(|it| it.better), "22");
    let said = "O's 12 (L6) threw away a draw. Better was 22 (D8).";
    assert_eq!(tab.status().message, said);
    let graph = review.standings.iter().map(|it| it.unwrap().x_permille);
    assert!(graph.eq([500, 500, 1000, 1000, 1000, 1000, 1000, 1000]));
}

#[test]
fn the_last_of_several_errors_decides() {
    let review = reviewed("11 12 13 21 31 23 22").review_view().unwrap();
    let faults: Vec<_> = review
        .findings
        .iter()
        .map(|it| (it.ply, it.fault))
        .collect();
    let (draw, win) = (Fault::ThrewDraw, Fault::ThrewWin);
    assert_eq!(faults, [(1, draw), (2, win), (3, draw), (4, win), (5, win)]);
    assert_eq!(review.decisive.unwrap().ply, 5);
}

#[test]
fn a_faultless_draw_blames_nobody() {
    let review = reviewed(DRAWN).review_view().unwrap();
    assert_eq!((review.findings, review.decisive), (vec![], None));
    assert_eq!(
        review.summary.unwrap(),
        "Neither side provably missed a win."
    );
}

#[test]
fn it_goes_last_move_first_with_progress_and_can_be_cancelled() {
    let mut tab = Tab::new();
    tab.press(LOST_AT_ONCE).act(Action::Review);
    for judged in 0..3 {
        let Task::Analyze { position, .. } = tab.request().unwrap().task else {
            panic!("not an analysis");
        };
        assert_eq!(position.open_cells().len(), 3 + judged);
        assert_eq!(tab.review_view().unwrap().judged, judged);
        tab.answer_once();
    }
    tab.act(Action::CloseReview);
    assert_eq!((tab.request(), tab.review_view()), (None, None));
}

#[test]
fn retry_starts_before_the_error_against_the_computer_with_hints_hidden() {
    let mut tab = reviewed(LOST_AT_ONCE);
    let Controls::Exploring { retry, .. } = tab.set(Flag::Hints, true).controls() else {
        panic!("the error is not on the board");
    };
    tab.act(Action::Retry(retry.unwrap())).settle();
    assert_eq!((&*tab.moves(), &*tab.hints()), ("11", ""));
    assert_eq!(tab.settings().seats.o, Seat::Person);
    assert_eq!(tab.press("22").settle().game().moves().len(), 3);
}

#[test]
fn a_losing_move_in_an_endgame_is_the_one_proven_error() {
    let mut checked = 0;
    for row in vectors("endgames") {
        let losing = row[3].split(' ').find(|it| it.contains('L'));
        let fault = match (row[3].contains('W'), row[3].contains('D')) {
            (true, _) => Fault::ThrewWin,
            (_, true) => Fault::ThrewDraw,
            _ => continue,
        };
        let Some(losing) = losing.filter(|_| row[2].parse::<usize>().unwrap() <= SOLVED_UP_TO)
        else {
            continue;
        };
        let mut tab = Tab::at(&link(&row[0], &row[1]));
        let ply = tab.game().moves().len();
        play_best_to_the_end(tab.press(&losing[..2]));
        let review = tab.act(Action::Review).settle().review_view().unwrap();
        // The moves before the endgame were random, and have faults of their own.
        let found: Vec<_> = review.findings.iter().filter(|it| it.ply >= ply).collect();
        assert_eq!(found, [&review.decisive.unwrap()], "{row:?}");
        assert_eq!((found[0].ply, found[0].fault), (ply, fault), "{row:?}");
        review
            .findings
            .iter()
            .for_each(assert_proven_only_by_proofs);
        checked += 1;
    }
    assert!(checked > 30, "{checked}");
}

fn assert_proven_only_by_proofs(finding: &Finding) {
    let verdicts = [finding.played.verdict, finding.better.verdict];
    let proofs = verdicts.into_iter().all(Verdict::is_proven);
    assert_eq!(finding.is_proven(), proofs, "{finding:?}");
}
