//! Annotated games: the main line for `read`, and the whole tree for `read_study`.

use crate::{played, read};
use ninefold::Variant::{Classic, Ultimate};
use ninefold::notation::{self, Reader};
use ninefold::{Board, Tree};

#[track_caller]
fn study(text: &str) -> Tree {
    Reader::new()
        .fallback(Classic)
        .read_study(text)
        .unwrap()
        .tree
}

#[track_caller]
fn fault(text: &str) -> String {
    Reader::new()
        .fallback(Classic)
        .read_study(text)
        .unwrap_err()
        .to_string()
}

#[test]
fn annotations_are_never_played() {
    for text in [
        "1. 11 22 (21) 2. 33",
        "11 22 [21 12] 33",
        "1. 11 (1. 12 13) 1... 22 (1... 21 (1... 31) 2. 12) 2. 33 *",
        "11 22(21)(31)33",
        "{Start 13} 11! 22?! {not 21 # = (} 33!! $1 1-0",
        "11 ! 22 ?? 33 ½-½",
        "Moves: 11 22 33",
        "**Moves:** 11 22 33 1/2-1/2",
        "```text\n11 22 33\n```",
        "~~~\n11 22\n33\n~~~",
        "```11 22 33```",
        "(11 22 (21) 33)",
        "(1,1) (2,2) (3,3)",
        "[[1, 1], [2, 2], [3, 3]]",
        "1) 11 22 2) 33",
        "11 -> 22 (21 -> 12) -> 33",
        "> 11 22\n> 33",
        "# a { remark\n11 22 33 # another (",
        "11 22 (a natural reply) 33",
        "[Site \"https://example.org/?a=1\"]\n[X \"a {b]\"]\n\n11 22 33 0-1",
    ] {
        assert_eq!(
            read(Classic, text),
            played(Classic, &[11, 22, 33]),
            "{text}"
        );
    }
}

#[test]
fn a_study_keeps_its_tree() {
    let text =
        r#"[Variant "classic"] {Go} 11 22! {The "only" draw, 100% \} \\} (12? 22 (21)) (13) 33"#;
    assert_eq!(notation::tree_text(&study(text)), text);
    let untidy = study("1. 11 22 $1 ({Or} 1... 12 {this}) {Best} 2. 33");
    let clean = r#"[Variant "classic"] 11 22! {Best} (12 {Or this}) 33"#;
    assert_eq!(notation::tree_text(&untidy), clean);
}

#[test]
fn a_faulty_tree_is_refused_with_the_cause() {
    for (text, cause) in [
        (
            "11 22 (11)",
            "move 2 of a variation, 11: that cell is taken",
        ),
        ("11 22 (oops)", "comments go in braces"),
        ("11 22 (21 33", "never closed"),
        ("11 22 {33", "never closed"),
        ("(11) 22", "a variation must open after"),
        ("11 22) 33", "a variation must open after"),
        ("11 22 (21) 12)", "more brackets are closed"),
        ("[Position \"x........\"] 33.", "a move number with no move"),
        ("[Moves \"11 22\"]", "after the tags"),
        ("-1 -1\n1 1", "count from 0"),
        (&format!("11 {}", "()".repeat(20_000)), "2,000 moves"),
        ("{11 22}", "unknown form"),
        ("11 22 1-0 33", "move 3, 33: it comes after the result"),
        ("[X \"a\"] 11 [X \"b\"] 22", "more than one game"),
        ("#variant=ultimate&moves=55-46-1", "move 3, \"1\""),
        (&format!("11 {}", "(12 ".repeat(101)), "100 deep"),
        (&format!("11 {}", "(12)".repeat(2000)), "2,000 moves"),
        (&format!("11 {{{}}}", "a".repeat(20_001)), "20,000 bytes"),
    ] {
        assert!(fault(text).contains(cause), "{text}: {}", fault(text));
    }
}

#[test]
fn a_finished_position_has_no_last_move() {
    let tree = study("xxxoo....");
    assert_eq!(tree.move_count(), 0);
    assert!(tree.start().outcome().is_some());
    assert_eq!(study(&notation::tree_link(&tree, false)), tree);
}

#[test]
fn a_link_may_end_a_sentence() {
    let tree = study("11 22! {Why?} (12)");
    for end in [".", ").", ".)", "!", ",", "...", "?"] {
        let link = format!("(https://example.org/#variant=ultimate&moves=55-46{end}");
        assert_eq!(read(None, link), played(Ultimate, &[55, 46]));
        let link = format!("https://uttt.ai/init?actions=x40o38{end}");
        assert_eq!(read(None, link), played(Ultimate, &[55, 46]));
        assert_eq!(study(&(notation::tree_link(&tree, false) + end)), tree);
    }
    for link in ["#position=x...o....", "#position=x...o....."] {
        assert_eq!(read(None, link).to_string(), "x...o....");
    }
}

#[test]
fn a_cut_off_study_is_never_taken_for_a_shorter_one() {
    let link = notation::tree_link(&study("11 22! {Why *} (12 13) 33"), false);
    for end in link.find("study=").unwrap() + 6..link.len() {
        assert!(fault(&link[..end]).contains("cut off"), "{}", &link[..end]);
    }
}
