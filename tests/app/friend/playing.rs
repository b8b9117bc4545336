//! From the invitation to the rematch.

use super::steps::{host, invitation, pair, stranger};
use crate::tab::{Tab, X_WINS, cell};
use ninefold::app::{
    self, Destination,
    common::{Command, Step},
    screens::game::{self, Controls, DrawOffer, FriendAction as Action},
    store::{Flag, Opponent, Score},
};
use ninefold::{Player, Variant};

#[test]
fn a_new_game_has_you_to_move_and_is_stored_with_the_first_move() {
    for (variant, first) in [("classic", "22"), ("nested", "55"), ("ultimate", "55")] {
        let mut ann = host(variant);
        assert_eq!((ann.shown(), &*ann.address()), (Destination::Play, ""));
        assert!(ann.reload().panel().headline.starts_with("Your turn"));
        assert_eq!((ann.by_link().link, ann.stored().len()), (None, 0));
        let bob = Tab::at(&ann.press(first).reload().send());
        assert_eq!(bob.game().variant().name(), variant);
        assert_eq!(bob.by_link().you, ann.by_link().you.other());
        assert_eq!([ann.stored(), bob.stored()], [[first], [first]]);
    }
}

#[test]
fn an_invitation_fixes_sides_and_names() {
    let mut ann = stranger();
    ann.act(invitation(Variant::Ultimate, false, " Ann ", "Боря & co"));
    assert_eq!(ann.by_link().send_label, "Send invitation");
    assert_eq!(ann.reload().listed(), ["Боря & co's turn"]);
    let mut bob = Tab::at(&ann.send());
    assert_eq!(bob.said(), "Ann invites you to play O.");
    assert_eq!(bob.listed(), ["Your turn against Ann"]);
    bob.act(Action::Rename(Box::new(["Bob".into(), "Annie".into()])));
    ann.visit(&bob.press("55").send());
    assert_eq!(ann.listed(), ["Your turn against Боря & co"]);
    assert_eq!(bob.listed(), ["Annie's turn"]);
}

#[test]
fn a_name_given_later_reaches_a_friend_who_has_none() {
    let [mut ann, mut bob] = pair("22");
    bob.act(Action::Rename(Box::new([
        "\u{202e}Bob\n".into(),
        String::new(),
    ])));
    ann.visit(&bob.press("11").send());
    assert_eq!(ann.listed(), ["Your turn against Bob"]);
}

#[test]
fn each_plays_only_their_own_side() {
    let [mut ann, mut bob] = pair("22");
    assert!(!ann.press("11").panel().board.is_playable);
    assert!(ann.said().starts_with("It is your friend's turn."));
    assert_eq!(bob.panel().board.last, Some(cell("22")));
    bob.press("11 12");
    assert_eq!([ann.stored(), bob.stored()], [["22"], ["22 11"]]);
}

#[test]
fn tap_twice_holds_here_too() {
    let mut ann = host("classic");
    assert_eq!(ann.set(Flag::Confirm, true).press("22").game().ply(), 0);
    assert_eq!(ann.press("22").game().ply(), 1);
}

#[test]
fn hints_analysis_and_undo_are_off_until_the_end() {
    let [mut ann, _] = pair("11 21 12 22");
    ann.set(Flag::Hints, true);
    for action in [
        app::Action::from(Command::Undo),
        Command::Why(None).into(),
        Command::Why(Some(cell("13"))).into(),
        Command::ToggleHints.into(),
        Command::Step(Step::Back).into(),
        game::Action::Analyse(2).into(),
    ] {
        assert!(ann.act(action).said().contains("off until this game ends"));
        assert_eq!((ann.request(), &*ann.hints()), (None, ""));
        assert_eq!((ann.shown(), ann.game().ply()), (Destination::Play, 4));
    }
    assert!(ann.panel().eval_bar.text.contains("trust"));
    assert_eq!(ann.act(game::Action::Review).shown(), Destination::Play);
    ann.act(app::Action::Go(Destination::Analyse));
    assert_eq!(ann.analyse.tree().move_count(), 0);
    assert!(
        ann.context
            .toast
            .clone()
            .unwrap()
            .text
            .contains("until it ends")
    );

    ann.act(app::Action::Go(Destination::Play)).press("13");
    assert_eq!(ann.panel().headline, "X wins with three in a row");
    ann.act(app::Action::Go(Destination::Analyse));
    assert_eq!(ann.analyse.tree().move_count(), 5);
}

#[test]
fn the_end_leads_to_a_review_of_your_own_moves() {
    let [_, mut bob] = pair(X_WINS);
    bob.act(game::Action::Review).settle();
    let review = bob.analyse.view(&bob.context);
    let accuracy = review.review.unwrap().accuracy;
    assert_eq!((&*accuracy[0].name, &*accuracy[1].name), ("X", "You"));
    assert!(accuracy[1].percent.is_some_and(|it| it < 100));
}

#[test]
fn the_review_calls_the_friend_by_name_through_a_reload() {
    let [_, mut bob] = pair(X_WINS);
    bob.act(Action::Rename(Box::new(["Bob".into(), "A & B".into()])));
    bob.act(game::Action::Review).settle().reload();
    let review = bob.analyse.view(&bob.context).review.unwrap();
    assert_eq!(review.accuracy.map(|it| it.name), ["A & B", "You"]);
}

#[test]
fn either_side_resigns_at_any_time_after_a_question() {
    for (loser, headline) in [(0, "O wins: X resigned"), (1, "X wins: O resigned")] {
        let mut tabs = pair("22 11");
        let tab = tabs[loser].act(Action::Resign).act(Command::Leave);
        assert_eq!(tab.act(Action::Confirm).game().outcome(), None);
        let link = tab.confirm(Action::Resign).reload().send();
        tabs[1 - loser].visit(&link);
        for tab in &mut tabs {
            assert_eq!(tab.press("33").panel().headline, headline);
            assert_eq!(tab.stored(), ["22 11"]);
        }
        assert_eq!(tabs[loser].listed(), ["You lost to your friend"]);
        assert_eq!(tabs[1 - loser].listed(), ["You beat your friend"]);
    }
}

#[test]
fn an_offer_of_a_draw_stands_until_the_friend_moves() {
    let [mut ann, mut bob] = pair("22 11");
    bob.visit(&ann.confirm(Action::Draw).press("33").send());
    assert!(bob.said().starts_with("Your friend offers a draw."));
    assert!(matches!(
        ann.view().controls,
        Controls::FriendPlaying(DrawOffer::Yours, _)
    ));
    ann.visit(&bob.press("13").send());
    assert!(matches!(
        ann.view().controls,
        Controls::FriendPlaying(DrawOffer::Nobody, _)
    ));

    ann.visit(&bob.confirm(Action::Draw).send());
    assert!(matches!(
        ann.view().controls,
        Controls::FriendPlaying(DrawOffer::Theirs, _)
    ));
    bob.visit(&ann.act(Action::Draw).send());
    for tab in [ann, bob] {
        assert_eq!(tab.panel().headline, "Draw by agreement");
    }
}

#[test]
fn a_move_that_crosses_a_resignation_is_kept_by_both() {
    let [mut ann, mut bob] = pair("22");
    let (resigned, moved) = (ann.confirm(Action::Resign).send(), bob.press("11").send());
    for tab in [ann.visit(&moved), bob.visit(&resigned)] {
        assert_eq!(tab.stored(), ["22 11"]);
        assert_eq!(tab.panel().headline, "O wins: X resigned");
    }
}

#[test]
fn a_rematch_changes_the_starter_and_is_one_game_if_both_ask() {
    let [mut ann, mut bob] = pair(X_WINS);
    let request = ann.act(game::Action::NewGame).send();
    let first_move = bob.act(game::Action::NewGame).press("22").send();
    assert!(bob.refuses(&request).contains("older link"));
    for tab in [ann.visit(&first_move), &mut bob] {
        assert_eq!(tab.stored(), [X_WINS, "22"]);
        assert_eq!(
            tab.game().start(),
            ninefold::Position::new(Variant::Classic, Player::O)
        );
        let (x, o, draws) = (1, 0, 0);
        assert_eq!(tab.view().score, Some(Score { x, o, draws }));
    }
    let [mut ann, mut bob] = pair(X_WINS);
    bob.visit(&ann.act(game::Action::NewGame).send());
    assert_eq!(bob.said(), "Your friend asks for a rematch.");
}

#[test]
fn a_rematch_carries_a_result_that_was_never_sent() {
    for has_opened_the_share_sheet in [false, true] {
        let [mut ann, mut bob] = pair("11 21 12 22");
        ann.press("13");
        if has_opened_the_share_sheet {
            ann.send();
        }
        bob.visit(&ann.act(game::Action::NewGame).reload().send());
        assert_eq!([ann.stored(), bob.stored()], [[X_WINS, ""]; 2]);
        let (x, o, draws) = (1, 0, 0);
        let scores = [&ann, &bob].map(|it| it.view().score.unwrap());
        assert_eq!(scores, [Score { x, o, draws }; 2]);
        assert_eq!(bob.said(), "Your friend asks for a rematch.");
        let headline = bob.undo_toast().panel().headline;
        assert_eq!(headline, "X wins with three in a row");
        ann.visit(&bob.act(game::Action::NewGame).press("22").send());
        bob.visit(&ann.press("11").send());
        ann.visit(&bob.press("33").send());
        assert!(!ann.press("12").send().contains(".pn-"));
    }
}

#[test]
fn a_rematch_carries_a_resignation_and_an_agreed_draw_too() {
    let [mut ann, mut bob] = pair("22 11");
    ann.press("33").confirm(Action::Resign);
    bob.visit(&ann.act(game::Action::NewGame).send());
    assert_eq!(bob.listed()[1], "You beat your friend");
    assert_eq!(bob.stored(), ["22 11 33", ""]);

    ann.visit(&bob.confirm(Action::Draw).send());
    bob.visit(&ann.act(Action::Draw).act(game::Action::NewGame).send());
    let (x, o, draws) = (0, 1, 1);
    let scores = [&ann, &bob].map(|it| it.view().score.unwrap());
    assert_eq!(scores, [Score { x, o, draws }; 2]);
}

#[test]
fn the_page_never_says_that_a_link_was_sent() {
    let mut ann = host("classic");
    assert_eq!(ann.press("22").panel().eval_bar.text, "Not sent yet.");
    let link = ann.send();
    let state = ann.reload().panel().eval_bar.text;
    assert_eq!(state, "No reply yet. If in doubt, send again.");
    assert_eq!(ann.by_link().send_label, "Send again");
    assert_eq!(ann.send(), link);
}

#[test]
fn both_friends_always_see_the_rule_that_the_board_does_not_show() {
    for (variant, rule) in [
        ("ultimate", "If no one gets a line, it is a draw"),
        ("ultimate-count", "If no one gets a line, most grids wins"),
    ] {
        let mut ann = host(variant);
        let mut bob = Tab::at(&ann.press("55").send());
        ann.visit(&bob.press("44").send());
        assert_eq!([ann, bob].map(|it| it.view().rule.unwrap()), [rule; 2]);
    }
}

#[test]
fn it_takes_its_variants_board_like_any_other_game() {
    let mut ann = Tab::new();
    ann.press("11 12")
        .visit("#friend=new&variant=ultimate")
        .press("55");
    ann.act(game::Action::Switch(Variant::Classic));
    assert_eq!(ann.moves(), "11 12");
    ann.reload().act(game::Action::Switch(Variant::Ultimate));
    let by_link = Opponent::Friend { you: Player::X };
    assert_eq!((ann.view().opponent, &*ann.moves()), (by_link, "55"));
    ann.act(game::Action::TwoPeople);
    assert_eq!((ann.view().opponent, &*ann.moves()), (Opponent::Person, ""));
    assert_eq!(ann.undo_toast().view().opponent, by_link);
    ann.visit("#friend=new&variant=classic");
    assert_eq!(ann.undo_toast().moves(), "11 12");
}
