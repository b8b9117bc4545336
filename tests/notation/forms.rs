//! Each notation in its clean form, and how the variant and first player are settled.

use crate::{AFTER_55, big, played, read, state_after_55_46};
use ninefold::Variant::{Classic, Nested, Ultimate, UltimateCount};
use ninefold::notation::{self, ReadError, Reader};
use ninefold::{BigRules, Game, Outcome, Player, Square, Unstarted};

#[test]
fn other_programs_moves_are_ultimate_unless_told_otherwise() {
    for text in [
        "https://uttt.ai/init?actions=x40o38",
        "/init?actions=X40O38",
        "actions=x40o38",
        "uttt.ai/init?lang=en&actions=x40o38#board",
        "ee ec",
        "1. 5-5 5-3",
        "1.5-5 5-3 2.",
    ] {
        assert_eq!(read(None, text), played(Ultimate, &[55, 46]), "{text}");
        assert_eq!(read(UltimateCount, text), played(UltimateCount, &[55, 46]));
        let on_a_nested_page = Reader::new().fallback(Nested).read(text).unwrap();
        assert_eq!(on_a_nested_page.game.variant(), Ultimate);
        let counting = Reader::new().fallback(UltimateCount).read(text).unwrap();
        assert_eq!(counting.game.variant(), UltimateCount);
    }
}

#[test]
fn codingames_moves_have_its_rule_unless_another_is_chosen() {
    let text = include_str!("../vectors/cases/codingame-count.txt");
    let reader = Reader::new().zero_based(true);
    let outcome = |reader: Reader| reader.read(text).unwrap().game.outcome().unwrap();
    for fallback in [None, Some(Classic), Some(Nested), Some(UltimateCount)] {
        assert_eq!(outcome(reader.fallback(fallback)), Outcome::Win(Player::X));
    }
    assert_eq!(outcome(reader.fallback(Ultimate)), Outcome::Draw);
    assert_eq!(outcome(reader.variant(Ultimate)), Outcome::Draw);
    let small = reader.fallback(Classic).read("1 1\n0 0").unwrap();
    assert_eq!(small.game, played(Classic, &[22, 11]));
}

#[test]
fn a_link_encodes_what_would_cut_it_and_reads_as_well_without() {
    let link = |game: &Game| notation::link(&Game::set_up(*game.board()), false);
    let classic = played(Classic, &[11, 22]);
    assert_eq!(
        link(&classic),
        "#variant=classic&first=x&position=x...o...%2E"
    );
    let ultimate = played(Ultimate, &[55]);
    assert!(link(&ultimate).contains("=O%3B....%40....%3B........./"));
    let unencoded = format!("#variant=ultimate&first=x&position={AFTER_55}");
    assert_eq!(read(None, unencoded).board(), ultimate.board());
    assert_eq!(read(None, link(&ultimate) + ".").board(), ultimate.board());
}

#[test]
fn uttt_ai_indexes_may_have_one_digit_and_o_may_start() {
    assert_eq!(notation::moves(&read(None, "actions=x0o8x72")), "11 33 77");
    assert_eq!(read(None, "actions=o40").starter(), Player::O);
    assert_eq!(read(None, "/init?actions="), played(Ultimate, &[]));
}

#[test]
fn uttt_ai_states_give_the_position() {
    let game = read(None, format!("/init?state={}", state_after_55_46()));
    assert_eq!(game.board(), played(Ultimate, &[55, 46]).board());
}

#[test]
fn positions_are_read_and_written() {
    let classic = played(Classic, &[11, 22]);
    assert_eq!(classic.to_string(), "x...o....");
    assert_eq!(read(None, "x...o....").board(), classic.board());
    let ultimate = played(Ultimate, &[55]);
    assert_eq!(ultimate.to_string(), AFTER_55);
    assert_eq!(read(Ultimate, AFTER_55).board(), ultimate.board());
}

#[test]
fn every_typed_state_has_a_text_form() {
    let start = Unstarted::classic(Player::X);
    assert_eq!(start.to_string(), ".........");
    assert_eq!(start.play(Square::Top).unwrap().to_string(), ".x.......");
    let empty = Unstarted::big(BigRules::Nested, Player::O);
    assert_eq!(empty.board().to_string(), big("O;.........", &[]));
    let Game::Finished(end) = played(Classic, &[11, 21, 12, 22, 13]) else {
        panic!("X has the top row");
    };
    assert_eq!(end.to_string(), "xxxoo....");
}

#[test]
fn the_side_with_fewer_marks_moves_and_else_the_first_mover() {
    let turn = |first, text| Reader::new().first(first).read(text).unwrap().game.turn();
    assert_eq!(turn(None, "x...o...."), Some(Player::X));
    assert_eq!(turn(Some(Player::O), "x...o...."), Some(Player::O));
    assert_eq!(turn(Some(Player::O), "x........"), Some(Player::O));
    assert_eq!(turn(None, "o........"), Some(Player::X));
}

#[test]
fn a_finished_position_is_a_finished_game() {
    let outcome = |text| read(None, text).outcome();
    assert_eq!(outcome("xxxoo...."), Some(Outcome::Win(Player::X)));
    assert_eq!(outcome("xoxxoooxx"), Some(Outcome::Draw));
}

#[test]
fn a_link_gives_its_game_and_its_wish_for_hints() {
    let link = "#variant=ultimate&first=x&moves=55-46-19&hints=on";
    let game = played(Ultimate, &[55, 46, 19]);
    assert_eq!(notation::link(&game, true), link);
    for address in ["", "https://example.org/play/?lang=en", "file:///my games/"] {
        let reading = Reader::new().read(format!("{address}{link}")).unwrap();
        assert_eq!((&reading.game, reading.hints), (&game, Some(true)));
    }
    let hints = |text| Reader::new().read(text).unwrap().hints;
    assert_eq!(hints("#variant=classic&hints=off"), Some(false));
    assert_eq!(
        hints("#variant=classic&first=&hints=&utm_source=mail"),
        None
    );
}

#[test]
fn a_link_plays_its_moves_from_its_position() {
    let link = "#variant=classic&first=o&position=x...o....&moves=33";
    let game = read(None, link);
    assert_eq!(game.to_string(), "x...o...o");
    assert_eq!(notation::link(&game, false), link);
}

#[test]
fn a_drawn_grid_is_neither_a_comment_nor_a_fragment() {
    let position = big("O;#........", &["XOXXOOOXX"]);
    let game = read(Ultimate, &position);
    let link = notation::link(&game, false);
    assert_eq!(link.matches('#').count(), 1);
    for text in [
        link.clone(),
        link.replace("%23", "#"),
        link.replace("%23", "#")[1..].to_owned(),
        link.replace('%', "%25").replace('#', "%23"),
        position.replace(';', ";\n"),
        position.replace(';', "; ") + " # a remark",
    ] {
        assert_eq!(read(Ultimate, text), game);
    }
}

#[test]
fn the_variant_is_asked_for_and_never_guessed() {
    // The second is legal in Nested alone, but could be a mistyped game of Ultimate.
    for text in ["55 46", "55 14", "11 22", AFTER_55, "#moves=55"] {
        assert_eq!(text.parse::<Game>(), Err(ReadError::VariantNeeded));
    }
}

#[test]
fn a_fallback_is_used_only_where_the_text_could_be_of_it() {
    let variant = |fallback, text| {
        let reading = Reader::new().fallback(fallback).read(text);
        reading.map(|reading| reading.game.variant())
    };
    assert_eq!(variant(Nested, "55 46"), Ok(Nested));
    assert_eq!(variant(Classic, "11 22"), Ok(Classic));
    assert_eq!(variant(UltimateCount, AFTER_55), Ok(UltimateCount));
    assert_eq!(variant(Nested, "x...o...."), Ok(Classic));
    assert_eq!(variant(Nested, "#variant=ultimate"), Ok(Ultimate));
    assert_eq!(variant(Classic, "55 46"), Err(ReadError::VariantNeeded));
    assert_eq!(variant(Classic, AFTER_55), Err(ReadError::VariantNeeded));
    assert_eq!(variant(Nested, AFTER_55), Err(ReadError::VariantNeeded));
}
