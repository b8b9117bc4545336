//! Why? answers from the hints on show.

use crate::tab::{Tab, cell, link};
use ninefold::app::common::{Command, Step};
use ninefold::wire::Task;

#[test]
fn it_compares_with_the_best_at_once_and_repeats_each_cells_figure() {
    let mut tab = Tab::at(&(link("ultimate", "55 44 11 22") + "&hints=on"));
    let mut compared = 0;
    for hint in tab.settle().hints().split(' ') {
        let (name, figure) = hint.split_once(':').unwrap();
        let at_once = tab.act(Command::Why(Some(cell(name)))).panel();
        assert_eq!(at_once.headline, format!("Not proven: about {figure}"));
        compared += usize::from(at_once.message.contains("best move"));
        assert!(matches!(tab.request().unwrap().task, Task::Line { .. }));

        let with_line = tab.settle().panel();
        assert_eq!(
            (with_line.headline, with_line.message),
            (at_once.headline, at_once.message)
        );
        tab.act(Command::Leave);
    }
    assert!(compared > 1);
}

#[test]
fn the_line_of_a_proven_move_shows_how_it_ends() {
    let mut tab = Tab::at(&(link("classic", "11") + "&hints=on"));
    let at_once = tab.settle().act(Command::Why(Some(cell("12")))).panel();
    assert_eq!(at_once.headline, "L6: this move loses in 6");
    assert_eq!(
        tab.settle().panel().message,
        "This move leads to a forced win for X, by a threat to win in two places at once. \
         The best move holds the draw."
    );
}

#[test]
fn on_classic_it_counts_and_points_at_the_ways_to_go_wrong() {
    let mut tab = Tab::at("#variant=classic&hints=on");
    let panel = tab.settle().act(Command::Why(Some(cell("22")))).panel();
    assert!(panel.message.contains("4 ways to go wrong, out of 8"));
    assert_eq!(
        panel.board.drawing.cells,
        ["12", "21", "23", "32"].map(cell)
    );
}

#[test]
fn with_hints_off_it_answers_as_soon_as_there_are_any() {
    let mut tab = Tab::at(&link("classic", "11 12"));
    tab.act(Command::Why(Some(cell("22"))));
    assert_eq!(
        tab.act(Command::Step(Step::Last)).panel().message,
        "Thinking…"
    );
    assert_eq!(
        tab.answer_once().panel().headline,
        "W5: this move wins in 5"
    );
    tab.settle().act(Command::Step(Step::Last));
    assert_eq!(tab.panel().board.line.len(), 5);
}
