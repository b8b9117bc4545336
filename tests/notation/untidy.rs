//! Untidy text gives the clean text's game.

use crate::{AFTER_55, read, state_after_55_46};
use ninefold::Variant::{self, Classic, Ultimate};

fn clean_texts() -> Vec<(Variant, String)> {
    let state = format!("https://uttt.ai/init?state={}", state_after_55_46());
    [
        (Classic, "x...o...."),
        (Classic, "11 22 33"),
        (Classic, "#variant=classic&first=o&position=x...o...."),
        (Ultimate, "55 46 19"),
        (Ultimate, AFTER_55),
        (Ultimate, "#variant=ultimate&moves=55-46-19&hints=on"),
        (Ultimate, "https://uttt.ai/init?actions=x40o38"),
        (Ultimate, &state),
        (Ultimate, "ee ec"),
        (Ultimate, "1. 5-5 5-3 2. 3-3"),
    ]
    .map(|(variant, text)| (variant, text.to_owned()))
    .into()
}

#[track_caller]
fn assert_same(variant: Variant, clean: &str, untidy_texts: &[&str]) {
    for untidy in untidy_texts {
        assert_eq!(read(variant, untidy), read(variant, clean), "{untidy:?}");
    }
}

#[test]
fn every_notation_survives_pasting() {
    for (variant, text) in clean_texts() {
        let encoded: String = text.bytes().map(|byte| format!("%{byte:02X}")).collect();
        let untidy: &[&str] = &[
            &text.to_uppercase(),
            &text.to_lowercase(),
            &text.replace(' ', ","),
            &text.replace(' ', ", "),
            &text.replace(' ', "\t"),
            &text.replace(' ', "\u{A0}"),
            &text.replace(' ', "\r\n"),
            &text.replace('&', "&amp;"),
            &text.replace('-', "–"),
            &format!("\"{text}\""),
            &format!("'{text}'"),
            &format!("“{text}”"),
            &format!("<{text}>"),
            &format!("\u{FEFF}{text}\u{200B}"),
            &format!("\n\n \t{text} \r\n\r\n"),
            &format!("# game 1; x=me\n#55 14\n# variant=nested\n{text}\n#"),
            &format!("#https://example.org/#variant=nested\n{text}"),
            &format!("{text}  # a remark"),
            &format!("{text},,"),
            &encoded,
        ];
        assert_same(variant, &text, untidy);
    }
}

#[test]
fn every_notation_survives_utf16() {
    for (variant, text) in clean_texts() {
        for wrapped in [
            text.clone(),
            format!("\u{FEFF}{text}\r\n"),
            format!("“{text}”"),
        ] {
            for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<_> = wrapped.encode_utf16().flat_map(to_bytes).collect();
                assert_eq!(read(variant, bytes), read(variant, &text));
            }
        }
    }
}

#[test]
fn a_comment_may_be_in_any_encoding() {
    assert_eq!(read(None, b"# caf\xE9\nx........"), read(None, "x........"));
}

#[test]
fn classic_boards() {
    let untidy = [
        "X...0....",
        "x---o----",
        "x___o____",
        "x..\n.o.\n...",
        "X - -\r\n- O -\r\n- - -\r\n",
        "x,.,.\n.,o,.\n.,.,.",
        "x;.;.\n.;o;.\n.;.;.",
        "x../.o./...",
        "x..\n.o.\n..\n.",
        ">\n> x . .\n> . o .\n> . . .",
        "|x|_|_|\n|_|o|_|\n|_|_|_|",
        "x…o….",
        "ｘ．．．ｏ．．．．",
    ];
    assert_same(Classic, "x...o....", &untidy);
}

#[test]
fn big_positions() {
    let untidy: &[&str] = &[
        &AFTER_55.replace('O', "0"),
        &AFTER_55.replace('.', "-"),
        &AFTER_55.replace('.', "_"),
        &AFTER_55.replace('/', "/\n"),
        &AFTER_55.replace(';', " ; "),
    ];
    assert_same(Ultimate, AFTER_55, untidy);
}

#[test]
fn move_lists() {
    let untidy = [
        "55-46-19",
        "55 - 46 - 19",
        "55;46;19",
        "[\"55\", \"46\", \"19\"]",
        "1. 55 46 2. 19",
        "5,5 4,6 1,9",
        "#variant=ultimate&moves=55+46%2019",
    ];
    assert_same(Ultimate, "55 46 19", &untidy);
}

#[test]
fn zero_for_o_among_the_digits_of_uttt_ai() {
    for clean in ["x40o38x20", "x0o1x9", "x1o10x9", "x9o0x1", "o40x36o0"] {
        let untidy = format!("actions={}", clean.replace('o', "0"));
        assert_same(Ultimate, &format!("actions={clean}"), &[&untidy]);
    }
}
