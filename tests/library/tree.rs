//! The tree of variations.

use ninefold::{Board, Cell, Game, IllegalMove, Mark, Player, Position, Tree, TreeError, Variant};

fn path(moves: &str) -> Vec<Cell> {
    let cell = |name: &str| {
        let number: usize = name.parse().unwrap();
        Cell::new(number / 10 - 1, number % 10 - 1).unwrap()
    };
    moves.split_whitespace().map(cell).collect()
}

fn tree(lines: &[&str]) -> Tree {
    let empty = Tree::new(Position::new(Variant::Classic, Player::X));
    (lines.iter()).fold(empty, |tree, line| tree.with_line(&path(line)).unwrap())
}

#[test]
fn a_second_variation_keeps_the_first() {
    let study = tree(&["11 22 33", "11 21 31", "11 12", "11 22 33"]);
    assert_eq!(study.move_count(), 6);
    assert_eq!(study.main_line().moves(), path("11 22 33"));
    assert_eq!(study.line(&path("11 21")), path("11 21 31"));
    let replies = study.node(&path("11")).unwrap().children();
    assert_eq!(
        replies.map(|(cell, _)| cell).collect::<Vec<_>>(),
        path("22 21 12")
    );
    assert_eq!(
        study.play(&path("11"), path("11")[0]),
        Err(IllegalMove::Occupied.into())
    );
    assert!(!study.is_plain() && tree(&["11 22"]).is_plain());
}

#[test]
fn promoting_and_deleting_keep_the_rest_in_order() {
    let study = tree(&["11 22", "12 22", "13 22", "13 21 31"]);
    assert_eq!(
        study.promote(&path("13 21")),
        tree(&["13 21 31", "13 22", "11 22", "12 22"])
    );
    assert_eq!(
        study.delete(&path("11")),
        tree(&["12 22", "13 22", "13 21 31"])
    );
    assert_eq!(study.delete(&[]), tree(&[]));
    assert_eq!(study.promote(&path("13 33")), study);
    assert_eq!(study.delete(&path("13 33")), study);
}

#[test]
fn comments_and_marks_come_off_again() {
    let (plain, at) = (tree(&["11 22"]), path("11"));
    let noted = plain
        .with_comment(&at, " a\r\n corner ")
        .unwrap()
        .with_mark(&at, Some(Mark::Good));
    let node = noted.node(&at).unwrap();
    assert_eq!(
        (node.comment(), node.mark()),
        (Some("a corner"), Some(Mark::Good))
    );
    assert_eq!(noted.with_mark(&at, None).with_comment(&at, " "), Ok(plain));
}

#[test]
fn a_game_is_a_tree_of_one_line() {
    let game = tree(&["11 21 12 22 13"]).main_line();
    assert!(matches!(game, Game::Finished(_)));
    assert_eq!(Tree::from(&game), tree(&["11 21 12 22 13"]));
}

#[test]
fn a_full_tree_takes_no_more() {
    let start = Position::new(Variant::Nested, Player::X);
    let cells = start.legal_moves();
    let pairs =
        (cells.iter()).flat_map(|a| cells.iter().filter(move |b| *b != a).map(move |b| [*a, *b]));
    let mut study = Tree::new(start);
    let refusal = pairs
        .map(|line| study.with_line(&line).map(|grown| study = grown))
        .find_map(Result::err);
    assert_eq!(refusal, Some(TreeError::TooManyMoves));
    assert_eq!(study.move_count(), Tree::MOST_MOVES);
    let full = study
        .with_comment(&[], &"a".repeat(Tree::MOST_COMMENT_BYTES))
        .unwrap();
    assert_eq!(
        full.with_comment(&cells[..1], "a"),
        Err(TreeError::TooMuchComment)
    );
}
