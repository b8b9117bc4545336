//! What the shipped puzzles offer. The lab's tests prove them.

use super::shipped_puzzles;
use ninefold::coach::{Goal, Puzzle, Theme};
use ninefold::{Board, Variant};

#[test]
fn there_is_enough_of_every_sort() {
    let puzzles = shipped_puzzles();
    let count = |test: &dyn Fn(&Puzzle) -> bool| puzzles.iter().filter(|it| test(it)).count();
    assert!(puzzles.len() >= 1000);
    assert!(2 * count(&|it| it.variant == Variant::Ultimate) > puzzles.len());
    for &variant in Variant::ALL {
        assert!(count(&|it| it.variant == variant) >= 20, "{variant}");
    }
    for marks in [1, 3, 5, 7, 9, 11, 13, 15] {
        assert!(count(&|it| it.goal != Goal::Draw && it.solution.len() == marks) >= 20);
    }
    assert!(count(&|it| it.goal == Goal::Draw) >= 100);
    for theme in Theme::ALL {
        assert!(count(&|it| it.themes.contains(&theme)) >= 5, "{theme:?}");
    }
    for rung in 1..=10 {
        assert!(count(&|it| it.difficulty == rung) >= 10, "rung {rung}");
    }
}

#[test]
fn past_the_first_rung_the_answer_takes_no_grid() {
    for puzzle in shipped_puzzles().iter().filter(|it| it.difficulty > 1) {
        let (first, position) = (puzzle.solution[0], puzzle.position());
        let after = position.play(first).unwrap();
        let grid = after.as_big().and_then(|it| it.grid_outcome(first.grid()));
        assert_eq!(
            after.outcome().or(grid).and_then(|it| it.winner()),
            None,
            "{puzzle}"
        );
    }
}

#[test]
fn a_row_reads_back_and_a_damaged_one_is_refused() {
    let row = "k77km\tclassic\t23 33 11 13\tW3\t21 32 31\t2\tdouble-threat";
    assert_eq!(Puzzle::read(row).unwrap().to_string(), row);
    for (good, bad) in [
        ("21 32", "23 32"),
        ("W3", "X3"),
        ("classic", "chess"),
        ("\t2\t", "\t"),
        ("11 13", "11 1"),
    ] {
        assert_eq!(Puzzle::read(&row.replace(good, bad)), None, "{bad}");
    }
}
