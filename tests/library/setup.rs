//! Setting up a position, and hearing of all its faults.

use crate::vectors::{replay, rows};
use ninefold::{Board, Cell, Player, Setup, SetupFault, Square, Variant};

fn setup(variant: Variant, turn: Player, crosses: &[usize], noughts: &[usize]) -> Setup {
    let marks =
        (crosses.iter().map(|it| (it, Player::X))).chain(noughts.iter().map(|it| (it, Player::O)));
    marks.fold(Setup::new(variant, turn), |setup, (cell, player)| {
        setup.with_mark(
            Cell::new(cell / 10 - 1, cell % 10 - 1).unwrap(),
            Some(player),
        )
    })
}

#[test]
fn the_marks_of_any_game_set_up_its_position() {
    for row in rows(include_str!("../vectors/games.tsv")) {
        let whole = replay(row[0], row[1]);
        let (mut game, mut setup) = (whole.beginning(), Setup::new(whole.variant(), Player::X));
        for cell in whole.moves() {
            setup = setup.with_mark(cell, game.turn());
            game = game.play(cell).unwrap();
            setup.turn = game.board().turn();
            setup.sent_to = game.board().as_big().and_then(|board| board.sent_to());
            assert_eq!(setup.position().as_ref(), Ok(game.board()), "{row:?}");
        }
    }
}

#[test]
fn every_fault_is_reported_with_its_cells() {
    let (crosses, noughts) = ([11, 12, 13, 77, 78, 79, 87, 88, 89, 55], [21, 22, 23]);
    let setup = setup(Variant::Ultimate, Player::O, &crosses, &noughts)
        .with_sent_to(Some(Square::BottomRight));
    let faults = [
        SetupFault::BothHaveLinesIn(Square::TopLeft),
        SetupFault::PlayAfterEndIn(Square::BottomRight),
        SetupFault::SentToClosed(Square::BottomRight),
        SetupFault::MarkCounts { x: 10, o: 3 },
    ];
    assert_eq!(setup.position().unwrap_err().faults(), faults);
    assert_eq!(
        faults.map(|fault| setup.cells_at_fault(fault).len()),
        [6, 6, 9, 10]
    );
}

#[test]
fn classic_has_one_grid_and_no_sending() {
    let setup = setup(Variant::Classic, Player::X, &[11], &[55]).with_sent_to(Some(Square::Top));
    let no_sending = SetupFault::NoSending(Square::Top, Variant::Classic);
    assert_eq!(setup.faults(), [SetupFault::OffBoard, no_sending]);
    assert_eq!(setup.with_variant(Variant::Ultimate).faults(), []);
}
