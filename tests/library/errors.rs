use crate::vectors::replay;
use ninefold::{Cell, IllegalMove, Level, Player, Square, Variant};

#[test]
fn the_first_reason_that_holds_is_given() {
    let ended = replay("classic", "11 21 12 22 13");
    assert_eq!(ended.play_at(7, 7), Err(IllegalMove::GameOver));
    assert_eq!(ended.play_at(0, 0), Err(IllegalMove::GameOver));

    // X has the centre grid, and is sent to the top-right one.
    let game = replay("ultimate", "54 52 56 58 55 16");
    assert_eq!(game.play_at(usize::MAX, 0), Err(IllegalMove::OutOfBounds));
    assert_eq!(game.play_at(0, 9), Err(IllegalMove::OutOfBounds));
    assert_eq!(game.play_at(4, 4), Err(IllegalMove::Occupied));
    assert_eq!(
        game.play_at(3, 3),
        Err(IllegalMove::GridDecided(Square::Centre))
    );
    assert_eq!(
        game.play_at(0, 0),
        Err(IllegalMove::WrongGrid(Square::TopRight))
    );
    assert!(game.play_at(0, 8).is_ok());
}

#[test]
fn a_cell_of_the_big_board_is_off_the_classic_one() {
    let (game, cell) = (replay("classic", "11"), Cell::new(3, 3).unwrap());
    assert_eq!(game.play(cell), Err(IllegalMove::OutOfBounds));
    assert_eq!(game.player_at(cell), None);
}

#[test]
fn names_read_back_and_unknown_ones_list_the_choices() {
    assert!(
        Variant::ALL
            .iter()
            .all(|variant| variant.name().to_uppercase().parse() == Ok(*variant))
    );
    assert!(
        Level::LADDER
            .iter()
            .all(|level| level.name().parse() == Ok(*level))
    );
    assert_eq!(
        "z".parse::<Player>().unwrap_err().to_string(),
        "\"z\" is not a player: use x or o"
    );
}
