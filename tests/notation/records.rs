//! PGN's comments, glyphs and tags, and several games in one text.

use crate::{played, read};
use ninefold::Variant::Classic;
use ninefold::notation::{self, Fault, ReadError, Reader};
use ninefold::{Outcome, Player, Tree};

fn studies(text: &str) -> Result<Vec<Tree>, ReadError> {
    let readings = Reader::new().fallback(Classic).read_studies(text)?;
    Ok(readings.into_iter().map(|reading| reading.tree).collect())
}

/// What is kept of each game, without the tag of the variant.
#[track_caller]
fn kept(text: &str) -> Vec<String> {
    let written = |tree| notation::tree_text(tree).replace("[Variant \"classic\"] ", "");
    studies(text).unwrap().iter().map(written).collect()
}

#[test]
fn comments_and_glyphs_are_never_moves() {
    for (text, clean) in [
        (
            "1. 11 22 ; holds {still (\n2. 33",
            "11 22 {holds {still (} 33",
        ),
        ("1. 11 22;ok\n2. 33", "11 22 {ok} 33"),
        ("1. 11 22 ; 12 loses\n2. 33", "11 22 {12 loses} 33"),
        ("; Запись\n11 22 ; not 12\n33", "{Запись} 11 22 {not 12} 33"),
        ("11; 22; the only move", "11 22 {the only move}"),
        ("11 {a; b} 22", "11 {a; b} 22"),
        ("%added {later\n1. 11\n% 12\n22", "11 22"),
        ("11$2 22!$14 33$14$3", "11? 22! 33!!"),
        ("11‼ 22⁈ 33⁉", "11!! 22?! 33!?"),
        (
            "Moves: 11 = 22⩲ 33 +/- 12 -/+ 13 += 31 ∞ 23 +-",
            "11 22 33 12 13 31 23",
        ),
        ("11 21 12 22 13# 1-0", "[Result \"1-0\"] 11 21 12 22 13 1-0"),
        ("1. 11 {a} 1. ... 22", "11 {a} 22"),
        ("1. 11 $1 1. ...22", "11! 22"),
        ("1. 11 1. . . . 22", "11 22"),
        (
            "11 {Good [%eval 0.1] start [%cal G1122]}",
            "11 {Good start}",
        ),
        ("11 {[%clk 0:01]} 22 {100[%}", "11 22 {100\\[%}"),
    ] {
        assert_eq!(kept(text), [clean], "{text}");
    }
}

#[test]
fn a_semicolon_still_parts_moves() {
    for text in [
        "11;22;33",
        "11 ; 22 ; 33",
        "11 22; 33",
        "1,1; 2,2; 3,3",
        "1. 11 22; 2. 33",
        "1.;11;22\n2.;33;",
        "1. 11; 22; 2. 33",
    ] {
        assert_eq!(
            read(Classic, text),
            played(Classic, &[11, 22, 33]),
            "{text}"
        );
    }
    for text in ["11;22;3x3", "11; 22; zz", "11;22;oops"] {
        let fault = studies(text).unwrap_err().to_string();
        assert!(fault.starts_with("move 3"), "{text}: {fault}");
    }
}

#[test]
fn a_semicolon_before_bare_moves_of_a_record_is_ambiguous() {
    for text in [
        "1. 11 22 ; 12?",
        "1. 11 22; 12",
        "11 22 ; 12",
        "1. 11 22 ; 2. 33",
        "1. 11 22 ; 12; 13",
    ] {
        let fault = studies(text).unwrap_err();
        assert!(
            matches!(fault, ReadError::Unreadable(Fault::AmbiguousSemicolon(_))),
            "{text}: {fault}"
        );
    }
}

#[test]
fn names_and_the_result_are_kept_and_written_again() {
    let text = include_str!("../vectors/cases/comment-commands.txt");
    let tree = studies(text).unwrap().remove(0);
    let tags = tree.tags();
    assert_eq!(
        Player::ALL.map(|side| tags.player(side)),
        [Some("Ann"), Some("Bob")]
    );
    assert_eq!(tags.result(), Some(Outcome::Win(Player::O)));
    assert_eq!(
        kept(text),
        [r#"[X "Ann"] [O "Bob"] [Result "0-1"] 11 22 {Holds.} 0-1"#]
    );
    assert_eq!(studies(&notation::tree_link(&tree, false)), Ok(vec![tree]));
}

#[test]
fn a_tags_value_is_kept_as_it_was_meant() {
    for (written, value) in [
        (r#""Ann \"A\" \\ B]""#, r#"Ann "A" \ B]"#),
        (r#""James'""#, "James'"),
        (r#""""Zoë""""#, "Zoë"),
        ("“Bob”", "Bob"),
        (r#""C:\games\""#, r"C:\games\"),
    ] {
        let tree = studies(&format!("[Event {written}]\n11"))
            .unwrap()
            .remove(0);
        assert_eq!(tree.tags().event(), Some(value));
    }
    assert_eq!(
        kept("[Site \"?\"] [Result \"½-½\"] 11 *"),
        ["[Result \"1/2-1/2\"] 11 1/2-1/2"]
    );
}

#[test]
fn several_games_are_read_as_several() {
    let two = include_str!("../vectors/cases/two-games.txt");
    assert_eq!(kept(two), ["[Round \"1\"] 11 22", "[Round \"2\"] 22 11"]);
    assert_eq!(
        kept("1. 11 * {end}\n1. 22 (1. 12 *) *"),
        ["11 {end}", "22 (12)"]
    );
    assert_eq!(kept("[X \"a\"]\n*\n[X \"b\"]\n11").len(), 2);
    assert_eq!(
        kept("#variant=classic&moves=11\n\n#variant=classic&moves=22"),
        ["11", "22"]
    );
    assert_eq!(kept("x........\nx...o....").len(), 2);
    let fault = |text: &str| studies(text).unwrap_err().to_string();
    assert_eq!(
        fault("1. 11 * 1. 22 22 *"),
        "game 2: move 2, 22: that cell is taken"
    );
    assert_eq!(studies(&"1. 11 * ".repeat(100)).unwrap().len(), 100);
    assert!(fault(&"1. 11 * ".repeat(101)).contains("more than 100 games"));
    let one = Reader::new().variant(Classic).read(two);
    assert_eq!(one, Err(Fault::SeveralGames.into()));
}
