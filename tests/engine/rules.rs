//! Symmetry, cells and levels: what every other layer takes on trust.

use ninefold::{Board, Cell, Level, Player, Position, Square, Symmetry, Variant};
use std::collections::HashSet;

#[test]
fn a_mirrored_game_is_the_game_of_the_mirrored_moves() {
    for (&variant, symmetry) in Variant::ALL
        .iter()
        .flat_map(|it| Symmetry::ALL.map(|way| (it, way)))
    {
        let mut board = Position::new(variant, Player::X);
        let mut image = board;
        for turn in 0.. {
            let moves = board.legal_moves();
            let Some(&cell) = moves.get(turn * 7 % moves.len().max(1)) else {
                break;
            };
            board = board.play(cell).unwrap();
            image = image.play(symmetry.cell_on(variant, cell)).unwrap();
            assert_eq!(symmetry.position(&board), image);
            assert_eq!(symmetry.inverse().position(&image), board);
        }
        assert_eq!(board.outcome(), image.outcome());
    }
}

#[test]
fn the_eight_symmetries_differ() {
    let images = Symmetry::ALL.map(|it| it.cell(Cell::within(Square::TopLeft, Square::Top)));
    assert_eq!(HashSet::from(images).len(), 8);
}

#[test]
fn a_cell_reads_back_from_its_text_and_its_index() {
    assert!(Cell::all().is_sorted() && Cell::all().count() == 81);
    for (index, cell) in Cell::all().enumerate() {
        assert_eq!((cell.index(), Cell::from_index(index)), (index, Some(cell)));
        assert_eq!(format!(" {cell}\n").parse(), Ok(cell));
    }
    assert_eq!(Cell::from_index(81), None);
    for text in ["", "5", "50", "05", "555", "5 5", "é", "5:", "+5"] {
        assert!(text.parse::<Cell>().is_err(), "{text}");
    }
}

#[test]
fn the_ladder_lists_every_rung_in_order() {
    assert!(Level::LADDER.iter().map(|it| it.rung()).eq(1..=10));
    assert!(
        Level::named()
            .map(Level::name)
            .eq(["easy", "medium", "hard", "best"])
    );
}
