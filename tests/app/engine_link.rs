//! Late answers, senseless answers and a failing worker.

use crate::tab::{Tab, answer, cell};
use ninefold::app::{Action, Change, EngineTrouble, Notice, Seat};
use ninefold::wire::Answer;
use ninefold::{Level, Player, Variant};

fn thinking_tab() -> Tab {
    let mut tab = Tab::new();
    tab.seat(Player::O, Level::Best).press("11");
    tab
}

#[test]
fn a_reply_never_lands_in_a_game_started_undone_or_switched_meanwhile() {
    let interruptions: [fn(&mut Tab) -> &mut Tab; 7] = [
        |tab| tab.act(Action::NewGame),
        |tab| tab.act(Action::NewGame).press("33"),
        |tab| tab.act(Action::Undo),
        |tab| tab.act(Action::Undo).press("12"),
        |tab| tab.act(Action::Switch(Variant::Nested)),
        |tab| tab.act(Action::OpenLink("#variant=classic&moves=33".into())),
        |tab| tab.change(Change::Seat(Player::O, Seat::Person)),
    ];
    for interrupt in interruptions {
        let mut tab = thinking_tab();
        let late = answer(tab.request().unwrap());
        let before = interrupt(&mut tab).save();
        assert_eq!(tab.act(late).save(), before);
    }
}

#[test]
fn a_duplicate_reply_is_played_once() {
    let mut tab = thinking_tab();
    let reply = answer(tab.request().unwrap());
    tab.seat(Player::X, Level::Best)
        .act(reply.clone())
        .act(reply);
    assert_eq!(tab.moves(), "11 22");
    assert_eq!(tab.worker_generation(), Some(0));
}

#[test]
fn late_hints_are_not_shown_on_the_next_position() {
    let mut tab = Tab::at("#variant=classic&hints=on");
    let late = answer(tab.request().unwrap());
    assert_eq!(tab.press("11").act(late).hints(), "");
}

#[test]
fn a_senseless_answer_replaces_the_worker_and_asks_again() {
    let (hints, done) = (Vec::new(), true);
    for answer in [
        Answer::Move(cell("11")),
        Answer::Hints { hints, done },
        Answer::Refused("no".into()),
    ] {
        let mut tab = thinking_tab();
        let id = tab.request().unwrap().id;
        tab.act(Action::Answered { id, answer });
        assert_eq!((&*tab.moves(), tab.worker_generation()), ("11", Some(1)));
        assert_eq!(tab.settle().moves(), "11 22");
    }
}

#[test]
fn after_three_failures_the_page_says_so_and_people_play_both_sides() {
    let mut tab = thinking_tab();
    tab.act(Action::EngineFailed).act(Action::EngineFailed);
    assert_eq!(tab.notices(), []);
    tab.act(Action::EngineFailed);
    assert_eq!(tab.notices(), [Notice::Engine(EngineTrouble::KeepsFailing)]);
    assert_eq!((tab.request(), tab.worker_generation()), (None, None));
    assert_eq!(tab.press("12 13").moves(), "11 12 13");
    tab.act(Action::RestartEngine).settle();
    assert_eq!((tab.game().moves().len(), tab.notices()), (4, &[][..]));
}

#[test]
fn failures_with_finished_work_between_them_do_not_add_up() {
    let mut tab = thinking_tab();
    for _ in 0..3 {
        tab.act(Action::EngineFailed).act(Action::EngineFailed);
        tab.settle().act(Action::NewGame).press("11");
    }
    assert_eq!(tab.notices(), []);
}
