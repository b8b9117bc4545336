//! What the hints look like: tints, the bar, half proofs, traps and the best moves.

use crate::tab::{Tab, link, names};
use ninefold::app::EngineEvent;
use ninefold::app::common::Emphasis;
use ninefold::wire::Answer;
use ninefold::{Board, Chances, Hint, Verdict};

const DRAW: Verdict = Verdict::Draw { plies: None };

fn estimate(percent: u16) -> Verdict {
    let permille = percent * 10;
    Verdict::Estimate { permille }
}

/// Ultimate after `moves`, where the engine has found `known` and gives every other move `rest`.
fn hinted(moves: &str, known: &[(&str, Verdict)], rest: Verdict) -> Tab {
    hinted_with(moves, known, rest, |_| {})
}

fn hinted_with(
    moves: &str,
    known: &[(&str, Verdict)],
    rest: Verdict,
    change: fn(&mut Hint),
) -> Tab {
    let mut tab = Tab::at(&(link("ultimate", moves) + "&hints=on"));
    let hint = |cell: ninefold::Cell| {
        let found = known.iter().find(|it| it.0 == cell.to_string());
        let mut hint = Hint::new(cell, found.map_or(rest, |it| it.1));
        change(&mut hint);
        hint
    };
    let legal = tab.panel().board.position.legal_moves();
    let hints = legal.into_iter().map(hint).collect();
    let (id, done) = (tab.request().unwrap().id, true);
    let answer = Answer::Hints { hints, done };
    tab.act(EngineEvent::Answered { id, answer });
    tab
}

fn drawn(tab: &Tab, emphasis: Emphasis) -> String {
    tab.cells_where(|it| it.hint.as_ref().is_some_and(|it| it.emphasis == emphasis))
}

#[test]
fn a_tint_shows_how_little_an_estimate_gives_up() {
    let known = [("44", 60), ("45", 58), ("46", 57), ("54", 55), ("56", 54)];
    let tab = hinted(
        "55",
        &known.map(|(cell, it)| (cell, estimate(it))),
        estimate(20),
    );
    assert_eq!(drawn(&tab, Emphasis::Best), "44");
    assert_eq!(drawn(&tab, Emphasis::Close), "45");
    assert_eq!(drawn(&tab, Emphasis::Fair), "46 54");
    assert_eq!(drawn(&tab, Emphasis::Plain), "56 64 65 66");
}

#[test]
fn a_proof_is_never_tinted() {
    let tab = hinted("55", &[("44", DRAW)], estimate(49));
    assert_eq!(drawn(&tab, Emphasis::Plain), "44");
    assert_eq!(drawn(&tab, Emphasis::Best), "");
}

#[test]
fn on_a_free_move_poor_moves_recede_whether_proven_or_not() {
    let (plies, exact) = (8, true);
    let known = [
        ("55", estimate(60)),
        ("11", DRAW),
        ("12", Verdict::Loss { plies, exact }),
        ("13", estimate(49)),
    ];
    let tab = hinted("", &known, estimate(50));
    assert_eq!(drawn(&tab, Emphasis::Receding), "12 13");
}

#[test]
fn the_bar_has_the_best_moves_three_chances_for_x() {
    let tab = hinted("55", &[("44", estimate(60))], estimate(20));
    let (win, draw, loss) = (200, 400, 400);
    assert_eq!(
        tab.panel().eval_bar.chances,
        Some(Chances { win, draw, loss })
    );
    assert_eq!(tab.panel().eval_bar.text, "O stands better, about 60%");
}

#[test]
fn moves_that_are_all_alike_are_called_so() {
    let tab = hinted("55", &[("44", estimate(46))], estimate(44));
    assert_eq!(tab.panel().eval_bar.text, "All moves are about equal");
}

#[test]
fn half_a_proof_is_said_in_words() {
    let safe = hinted_with("55", &[("44", estimate(60))], estimate(20), |hint| {
        if hint.verdict == estimate(60) {
            (hint.chances.win, hint.chances.draw, hint.chances.loss) = (200, 800, 0);
        }
    });
    assert_eq!(safe.panel().eval_bar.text, "Proven: O cannot lose");
    let name = &safe.panel().board.cells()[30].name;
    assert!(
        name.contains("scores an estimated 60% and cannot lose"),
        "{name}"
    );

    let hopeless = hinted_with("55", &[], estimate(20), |hint| {
        (hint.chances.win, hint.chances.draw, hint.chances.loss) = (0, 400, 600);
    });
    assert_eq!(hopeless.panel().eval_bar.text, "Proven: O cannot win");
}

#[test]
fn one_proven_draw_does_not_make_the_position_look_proven() {
    let bar = hinted("55", &[("44", DRAW)], estimate(40)).panel().eval_bar;
    assert_eq!(bar.text, "Proven: O cannot lose");
    assert_eq!(bar.chances.unwrap().percents(), [0, 99, 1]);
}

#[test]
fn the_best_moves_are_listed_in_order_and_then_get_their_lines() {
    let known = [
        ("66", estimate(60)),
        ("44", estimate(59)),
        ("45", estimate(40)),
    ];
    let mut tab = hinted("55", &known, estimate(20));
    let listed = tab.panel().best_moves;
    let rows: Vec<_> = listed
        .iter()
        .map(|it| (&*it.place, &*it.text, it.line.len()))
        .collect();
    assert_eq!(
        rows,
        [
            ("The bottom-right cell", "60%", 0),
            ("The top-left cell", "59%", 0),
            ("The top cell", "40%", 0)
        ]
    );

    let listed = tab.settle().panel().best_moves;
    let firsts: Vec<_> = listed.iter().map(|it| it.line[0]).collect();
    assert_eq!(names(&firsts), "66 44 45");
    assert!(listed.iter().all(|it| it.line.len() > 2));
    assert_eq!(tab.request(), None);
}

#[test]
fn classic_marks_the_moves_that_leave_the_most_ways_to_go_wrong() {
    let mut tab = Tab::at("#variant=classic&hints=on");
    let traps = tab
        .settle()
        .cells_where(|it| it.hint.as_ref().is_some_and(|it| it.is_trap));
    assert_eq!(traps, "11 13 31 33");
    assert_eq!(tab.panel().best_moves, []);
}
