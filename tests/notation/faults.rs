//! Bad text gets a message with the cause and the place.

use crate::{AFTER_55, big, state_after_55_46};
use ninefold::Variant::{self, Classic, Nested, Ultimate};
use ninefold::notation::{ReadError, Reader};
use ninefold::{IllegalMove, Player};

#[track_caller]
fn assert_faults(variant: impl Into<Option<Variant>>, cases: &[(&str, &str)]) {
    let reader = Reader::new().variant(variant);
    for (text, expected) in cases {
        let message = reader.read(text).expect_err(text).to_string();
        assert!(message.contains(expected), "{text:?} gave {message:?}");
    }
}

#[test]
fn an_illegal_move_is_named_as_it_was_written() {
    let text = "55 14 41 51 56 15 55";
    let error = Reader::new().variant(Nested).read(text).unwrap_err();
    assert_eq!(error.to_string(), "move 7, 55: that cell is taken");
    let ReadError::IllegalMove { number, reason, .. } = error else {
        panic!("{error:?}");
    };
    assert_eq!((number, reason), (7, IllegalMove::Occupied));
    let ultimate = [
        ("55 14", "move 2, 14: the move must be in grid 5"),
        ("55 40", "move 2, 40: that cell is off the board"),
        ("ee ee", "move 2, ee: that cell is taken"),
        ("1. 5-5 1-1", "move 2, 1-1: the move must be in grid 5"),
        ("actions=x81", "move 1, x81: that cell is off the board"),
        ("actions=x40x38", "move 2, x38: it is O's turn"),
    ];
    assert_faults(Ultimate, &ultimate);
    let closed = "55 14 41 51 56 15 54 16 44";
    assert_faults(Nested, &[(closed, "move 9, 44: grid 5 is already decided")]);
    let classic = [
        ("11 14", "move 2, 14: that cell is off the board"),
        (
            "11 21 12 22 13 33",
            "move 6, 33: the game has already ended",
        ),
    ];
    assert_faults(Classic, &classic);
}

#[test]
fn impossible_classic_positions() {
    let cases = [
        ("xxx.o....", "X has 3 marks and O has 1"),
        ("xxxooo...", "both sides have a line"),
        ("xxxoo.o..", "play went on after the game had ended"),
    ];
    assert_faults(None, &cases);
}

#[test]
fn a_spreadsheets_spare_column_is_named() {
    let big = format!("x,,,,o,,,,,\n{}", ",,,,,,,,,\n".repeat(8));
    for text in [
        "x,o,,\n,x,,\n,,o,",
        ";x;o;\n;;x;\n;o;;",
        "x,,,,o,,,,,",
        &big,
    ] {
        assert_faults(None, &[(text, "one field too many")]);
    }
}

#[test]
fn impossible_big_positions() {
    let (x_won, o_won, two_each) = ("XXX......", "OOO......", "XX.OO....");
    let six = [x_won, x_won, x_won, o_won, o_won, o_won];
    let scattered = "OO.O.....";
    let overrun = [x_won, x_won, x_won, scattered, scattered, scattered];
    let cases: &[(&str, &str)] = &[
        (&big("O;.........", &["XX......."]), "X has 2 marks and O"),
        (&big("X;.........", &["X........"]), "cannot be X's turn"),
        (&big("X;XXXOOO...", &six), "both sides have a line"),
        (&big("X;X........", &["XXXOOO..."]), "a line in grid 1"),
        (&big("X;XXX......", &overrun), "after the game had ended"),
        (&big("X;X........", &[two_each]), "grid 1 contradicts its"),
        (&big("X;#........", &[two_each]), "grid 1 contradicts its"),
        (&big("X;X........", &[x_won, o_won]), "grid 2 contradicts"),
        (&big("X;X@.......", &[x_won, o_won]), "2, which is closed"),
        (&big("X;@@.......", &[]), "more than one grid is marked @"),
    ];
    assert_faults(Ultimate, cases);
    assert_faults(Nested, &[(AFTER_55, "nested sends nobody anywhere")]);
}

#[test]
fn a_fault_in_every_variant_is_named_without_asking_for_one() {
    let counts = big("O;@........", &["XX......."]);
    let cases = [("55 55", "that cell is taken"), (&counts, "X has 2 marks")];
    assert_faults(None, &cases);
}

#[test]
fn malformed_text() {
    let cases: &[(&str, &str)] = &[
        ("", "holds no game"),
        ("# only a remark", "holds no game"),
        ("hello", "\"hello\" is in an unknown form"),
        ("55 hello", "move 2, \"hello\": a move is a row digit"),
        ("55 4", "move 2, \"4\""),
        ("55,#N/A,19", "move 2, \"#n/a\""),
        ("55.0,46.0", "move 1, \"55.0\": a move is a row digit"),
        ("5 5 4", "move 2, \"4\""),
        ("2354 534", "move 1, \"2354\""),
        ("55 \u{1B}c", "move 2, \"\\u{1b}c\""),
        ("ee ec zz", "move 3, \"zz\": a move is a grid letter"),
        ("1. 5-5 5-", "move 2, \"5-\": a move is a grid and a cell"),
        (&state_after_55_46()[1..], "93 digits, not 92"),
        ("55 ec", "move 2, ec: it is not in the same notation"),
        ("55 46.", "move 2, \"46.\": the next move number"),
        ("1. 5-5 5-3 3. 3-3", "the next move number should be 2"),
        ("x...o...", "a 3x3 position needs 9 cells, not 8"),
        ("x...q....", "cell 5 of a 3x3 position is \"q\""),
        (&AFTER_55[2..], "three parts"),
        (&AFTER_55[..91], "needs 9 grids joined by \"/\", not 8"),
        (&AFTER_55[..100], "grid 9 needs 9 cells, not 8"),
        (&AFTER_55.replace('O', "Z"), "the side to move is \"z\""),
        (&AFTER_55.replace('@', "?"), "grid state 5 of"),
        (&AFTER_55.replace('X', "7"), "cell 5 of grid 5"),
    ];
    assert_faults(None, cases);
}

#[test]
fn indexes_of_cells_are_an_unknown_form_and_slips_are_still_slips() {
    let unknown = "unknown form";
    let classic = [
        ("5 1 9", unknown),
        ("4, 0, 8, 2", unknown),
        ("1 1 4 4", "off the board"),
    ];
    assert_faults(Classic, &classic);
    let ultimate = [
        ("40 38 20 22", unknown),
        ("41 39 21", "move 2"),
        ("55 46 10", "off the board"),
    ];
    assert_faults(Ultimate, &ultimate);
    assert_faults(None, &[("X 55 O 46", unknown)]);
}

#[test]
fn malformed_links() {
    let state = state_after_55_46();
    let cases: &[(&str, &str)] = &[
        ("https://example.org/", "the link holds no game"),
        (
            "https://example.org/#friend=6b49.v-ultimate",
            "opens only in the page",
        ),
        ("#friend=new&variant=ultimate", "opens only in the page"),
        ("#variant=chess", "\"chess\" is not a variant"),
        ("#variant=classic&first=z", "\"z\" is not a player"),
        ("#variant=classic&hints=maybe", "use on or off"),
        ("#variant=classic&move=11", "no field \"move\": use moves"),
        ("#variant=classic&moves=11&moves=22", "gives moves twice"),
        ("#variant=classic&position=11", "\"11\" is not a position"),
        ("#variant=classic\n#variant=nested", "more than one link"),
        ("55 46\n#variant=nested", "\"55 46\" comes before the link"),
        ("actions=x40o", "move 2, \"o\""),
        ("actions=x40&first=o", "X moving first, not O"),
        (&format!("actions=x40&state={state}"), "in two ways"),
        ("actions=x40&moves=46", "in two ways"),
        ("/init?actions=x40#variant=nested", "in two ways"),
        (&format!("state={}", &state[..92]), "93 digits, not 92"),
        (&format!("state=3{}", &state[1..]), "digit 1 of the state"),
        (&format!("state={}1", &state[..92]), "result contradicts"),
    ];
    assert_faults(None, cases);
}

#[test]
fn text_that_contradicts_what_the_reader_was_told() {
    let nested = [
        ("#variant=ultimate", "for the variant ultimate, not nested"),
        ("x...o....", "this is a 3x3 position"),
    ];
    assert_faults(Nested, &nested);
    let classic = [(AFTER_55, "a 9x9 position"), ("aa ae", "the 9x9 board")];
    assert_faults(Classic, &classic);
    let error = Reader::new().first(Player::O).read("actions=x40");
    let expected = "the text has X moving first, not O";
    assert_eq!(error.unwrap_err().to_string(), expected);
}

#[test]
fn the_limit_is_64_kib() {
    let padded =
        |length: usize| Reader::new().read("x........".to_owned() + &" ".repeat(length - 9));
    assert!(padded(65_536).is_ok());
    assert_eq!(padded(65_537), Err(ReadError::TooLong));
}

#[test]
fn a_position_gets_all_its_faults_at_once() {
    let cases = [(
        "xxxooox.x",
        "X has 5 marks and O has 3, but players alternate; both sides have a line",
    )];
    assert_faults(None, &cases);
}
