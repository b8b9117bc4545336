//! The link's format, and each kind of link that changes nothing.

use super::steps::{forged, host, invitation, pair, stranger};
use crate::studies::paste;
use crate::tab::{Tab, names};
use ninefold::app::{Destination, screens::game::FriendAction as Action};
use ninefold::{Board, Player, Position, Variant};

#[test]
fn the_manuals_example_opens() {
    let manual = include_str!("../../../docs/formats.md");
    let example = manual
        .lines()
        .find(|it| it.starts_with("#friend="))
        .unwrap();
    let ann = Tab::at(example);
    assert_eq!(ann.stored(), ["55 46"]);
    assert_eq!(ann.by_link().you, Player::X);
    assert!(ann.said().starts_with("Bob offers a draw."));
    let again = Tab::at(example).act(Action::Draw).send();
    assert!(again.contains(".v-ultimate.f-x.s-x.m-KCA.x-QW5u.xw-d2.o-Qm9i.ow-d2.z-"));
}

#[test]
fn fields_of_a_later_release_are_passed_over() {
    let link = host("classic").press("22").send();
    let later = forged(&link, ".f-", ".clock-3d.zz-a_b-c.flag.f-");
    assert_eq!(Tab::at(&later).stored(), ["22"]);
    for (from, to) in [("classic", "gomoku"), (".f-", ".xw-t1.f-")] {
        assert!(
            stranger()
                .refuses(&forged(&link, from, to))
                .contains("Reload to update")
        );
    }
}

#[test]
fn a_link_survives_chat_programs() {
    let link = host("ultimate").press("55").send();
    let after = [
        ".",
        ")",
        ").",
        "]",
        "%29",
        ">",
        "!",
        ",",
        "…",
        "/",
        " your turn",
        "%20ok",
    ];
    let tracked = ["&utm_source=chat", "?fbclid=Iw.z-12345678", "#_=_"];
    let mut texts: Vec<_> = (after.iter().chain(&tracked))
        .map(|it| link.clone() + it)
        .collect();
    texts.extend([
        link.replace('=', "%3D"),
        link.replace('#', "#utm_source=chat&"),
        format!(
            "Look: <https://example.org/?a=b{}\r\n {}>",
            &link[..40],
            &link[40..]
        ),
    ]);
    for text in texts {
        assert_eq!(Tab::at(&text).stored(), ["55"], "{text}");
    }
    assert_eq!(
        host("ultimate-count).").game().variant(),
        Variant::UltimateCount
    );
    assert_eq!(
        host("classic&utm_source=x").game().variant(),
        Variant::Classic
    );
}

#[test]
fn a_link_pasted_into_analyse_opens_as_a_game() {
    let link = host("classic").press("22").send();
    let mut bob = Tab::at("#analyse");
    bob.act(paste(&link, Variant::Classic));
    assert_eq!((bob.shown(), &*bob.moves()), (Destination::Play, "22"));
}

#[test]
fn a_link_cut_anywhere_is_said_to_be_cut_off() {
    let mut ann = stranger();
    ann.act(invitation(Variant::Ultimate, true, "Ann", "Bob"));
    let (link, mut bob) = (ann.press("55").send(), stranger());
    for end in 2..link.len() {
        for after in ["", ".", "…", ")", "&utm_source=chat"] {
            let said = bob.refuses(&format!("{}{after}", &link[..end]));
            let is_named = end >= "#friend=".len() || after.is_empty();
            assert!(
                !is_named || said.contains("cut off"),
                "{end} {after}: {said}"
            );
        }
    }
    assert!(bob.refuses("#friend=new&variant=ulti").contains("cut off"));
    assert_eq!(bob.visit(&link).notices(), []);
}

#[test]
fn the_longest_game_with_the_longest_names_fits() {
    // Moves that close no grid come first, so the game fills most of the board.
    let mut position = Position::new(Variant::Nested, Player::X);
    let (mut tabs, name) = ([stranger(), stranger()], "🙂".repeat(40));
    tabs[0].act(invitation(Variant::Nested, true, &name, &name));
    let mut ply = 0;
    while position.outcome().is_none() {
        let after = |cell| position.play(cell).unwrap();
        let cells = position.open_cells().into_iter();
        let cell = cells
            .max_by_key(|&it| after(it).open_cells().len())
            .unwrap();
        position = after(cell);
        let link = tabs[ply % 2].press(&names(&[cell])).send();
        tabs[1 - ply % 2].visit(&link);
        ply += 1;
    }
    assert!(ply > 70, "{ply}");
    assert_eq!(tabs[0].stored(), tabs[1].stored());
    assert_eq!(tabs[1].game().remote.name(Player::X), "🙂".repeat(15));
}

#[test]
fn a_repeated_an_older_and_your_own_link_say_what_they_are() {
    let [mut ann, mut bob] = pair("");
    let first = ann.press("22").send();
    assert!(ann.refuses(&first).contains("your own link"));
    assert!(bob.visit(&first).refuses(&first).contains("already"));
    ann.visit(&bob.press("11").send());
    assert!(bob.refuses(&first).contains("older link"));
    assert!(ann.refuses(&first).contains("your own link"));
}

#[test]
fn a_replaced_move_is_pointed_out() {
    let mut ann = host("classic");
    let first = ann.press("22").send();
    ann.visit(&Tab::at(&first).press("11").send());
    let second_thought = Tab::at(&first).press("12").send();
    assert!(
        ann.refuses(&second_thought)
            .contains("differs from yours at move 2")
    );
    for (from, to) in [("classic", "ultimate"), (".f-x", ".f-o")] {
        assert!(ann.refuses(&forged(&first, from, to)).contains("differs"));
    }
}

#[test]
fn a_link_that_moves_or_speaks_for_you_is_pointed_out() {
    let [mut ann, mut bob] = pair("22");
    let reply = bob.press("11").send();
    ann.visit(&reply);
    let moved = Tab::at(&reply).press("12").send();
    let answered = Tab::at(&moved).press("32").send();
    let [resigned, agreed] = [".xw-r2.f-", ".xw-d2.ow-d2.f-"].map(|to| forged(&reply, ".f-", to));
    for link in [moved, answered, resigned, agreed] {
        assert!(ann.refuses(&link).contains("moves for you"));
    }
    assert_eq!(ann.press("33").act(Action::Confirm).stored(), ["22 11 33"]);
}

#[test]
fn nobody_plays_on_after_their_last_word() {
    for accepts in [false, true] {
        let [mut ann, mut bob] = pair("22 11");
        let latest = ann.press("33").confirm(Action::Draw).send();
        let word = if accepts {
            Action::Draw
        } else {
            Action::Resign
        };
        ann.visit(&bob.visit(&latest).confirm(word).send());
        let mut elsewhere = Tab::at(&latest);
        assert!(
            ann.refuses(&elsewhere.press("13").send())
                .contains("after the game ended")
        );
        let offer = elsewhere.confirm(Action::Draw).send();
        assert!(ann.refuses(&offer).contains("after the game ended"));
    }
}

#[test]
fn a_game_that_breaks_the_rules_is_refused() {
    let link = host("classic").press("22").send();
    for (from, to) in [
        (".m-Cg", ".m-Cgo"),
        (".m-Cg", ".m-UA"),
        (".m-Cg", ".m-_w"),
        (".f-", ".xw-r0.f-"),
        (".f-", ".xw-d9.f-"),
        (".s-x", ""),
    ] {
        assert!(
            stranger()
                .refuses(&forged(&link, from, to))
                .contains("breaks the rules"),
            "{to}"
        );
    }
}

#[test]
fn a_second_device_goes_on_from_the_latest_link_and_hands_back() {
    let [mut ann, mut bob] = pair("22");
    let reply = bob.press("11").send();
    let mut phone = Tab::at(&reply);
    let own = phone.press("33").send();
    let next = bob.visit(&own).press("13").send();
    assert!(ann.refuses(&next).contains("on another device"));
    bob.visit(&ann.act(Action::Confirm).press("12").send());
    assert_eq!(bob.stored(), ["22 11 33 13 12"]);

    let mut tablet = Tab::at(&own);
    assert_eq!(tablet.by_link().you, Player::O);
    tablet
        .act(Action::SwapSides)
        .visit(&next)
        .act(Action::SwapSides);
    assert_eq!(tablet.panel().headline, "Your turn");
    assert_eq!(
        (tablet.by_link().you, tablet.listed().len()),
        (Player::X, 1)
    );
}
