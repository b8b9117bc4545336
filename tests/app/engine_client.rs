//! Late answers, senseless answers and a failing worker.

use crate::tab::{Tab, X_WINS, cell};
use crate::worker::answer;
use ninefold::app::{Action, EngineEvent, Notice, common::Command, screens::game};
use ninefold::wire::{Answer, Task};
use ninefold::{Level, Limits, Player, Variant};

fn thinking_tab() -> Tab {
    let mut tab = Tab::new();
    tab.seat(Player::O, Level::Best).press("11");
    tab
}

fn break_engine(tab: &mut Tab) -> &mut Tab {
    (tab.act(EngineEvent::Failed).act(EngineEvent::Failed)).act(EngineEvent::Failed)
}

#[test]
fn a_level_is_asked_to_move_with_no_clock() {
    let Task::Choose { level, limits, .. } = thinking_tab().request().unwrap().task else {
        panic!("no move was asked for");
    };
    assert_eq!((level, limits), (Level::Best, Limits::NONE));
}

#[test]
fn a_reply_never_lands_in_a_game_started_undone_or_switched_meanwhile() {
    let interruptions: [fn(&mut Tab) -> &mut Tab; 7] = [
        |tab| tab.act(game::Action::NewGame),
        |tab| tab.act(game::Action::NewGame).press("33"),
        |tab| tab.act(Command::Undo),
        |tab| tab.act(Command::Undo).press("12"),
        |tab| tab.act(game::Action::Switch(Variant::Nested)),
        |tab| tab.visit("#variant=classic&moves=33"),
        |tab| tab.act(game::Action::TwoPeople),
    ];
    for interrupt in interruptions {
        let mut tab = thinking_tab();
        let late = answer(tab.request().unwrap());
        let before = (interrupt(&mut tab).moves(), tab.stored());
        assert_eq!((tab.act(late).moves(), tab.stored()), before);
    }
}

#[test]
fn a_duplicate_reply_is_played_once() {
    let mut tab = Tab::new();
    let reply = answer(tab.watch(Level::Best).request().unwrap());
    let plies = tab.act(reply.clone()).act(reply).game.record().ply();
    assert_eq!((plies, tab.worker_generation()), (1, Some(0)));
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
        tab.act(EngineEvent::Answered { id, answer });
        assert_eq!((&*tab.moves(), tab.worker_generation()), ("11", Some(1)));
        assert_eq!(tab.settle().moves(), "11 22");
    }
}

#[test]
fn after_three_failures_the_page_says_so_and_people_play_both_sides() {
    let mut tab = thinking_tab();
    tab.act(EngineEvent::Failed).act(EngineEvent::Failed);
    assert_eq!(tab.notices(), []);
    tab.act(EngineEvent::Failed);
    assert_eq!(tab.notices(), [Notice::EngineKeepsFailing]);
    assert_eq!((tab.request(), tab.worker_generation()), (None, None));
    assert_eq!(tab.press("12 13").moves(), "11 12 13");
    tab.act(Action::RestartEngine).settle();
    assert_eq!((tab.game.record().ply(), tab.notices()), (4, &[][..]));
}

#[test]
fn a_game_played_while_the_engine_is_down_is_one_of_two_people() {
    let mut tab = Tab::new();
    break_engine(tab.seat(Player::O, Level::Best)).press(X_WINS);
    assert_eq!(tab.panel().headline, "X wins with three in a row");
    assert_eq!(tab.act(game::Action::NewGame).tally(), [0, 0, 0]);
    assert_eq!(tab.act(game::Action::TwoPeople).tally(), [1, 0, 0]);
}

#[test]
fn a_slow_download_is_said_to_be_one() {
    let mut tab = thinking_tab();
    let said = tab.act(EngineEvent::Slow).panel().eval_bar.text;
    assert_eq!(said, "The engine is still downloading.");
    assert_eq!(tab.act(EngineEvent::Ready).panel().eval_bar.text, "");
}

#[test]
fn failures_with_finished_work_between_them_do_not_add_up() {
    let mut tab = thinking_tab();
    for _ in 0..3 {
        tab.act(EngineEvent::Failed).act(EngineEvent::Failed);
        tab.settle().act(game::Action::NewGame).press("11");
    }
    assert_eq!(tab.notices(), []);
}
