//! Which hints are shown, and when they are searched for.

use crate::tab::{Tab, link};
use ninefold::app::{
    Action, EngineEvent,
    common::{Command, Thinking},
    store::{Flag, Preference},
};
use ninefold::wire::{Answer, Task};
use ninefold::{Board, Hint, Level, Limits, Player, Verdict};

/// Answers the open request with `verdict` of each legal move's place in the list.
fn invent(tab: &mut Tab, done: bool, verdict: impl Fn(u16) -> Verdict) {
    let hint = |(index, cell)| Hint::new(cell, verdict(index));
    let hints = (0..)
        .zip(tab.panel().board.position.legal_moves())
        .map(hint)
        .collect();
    let (id, answer) = (tab.request().unwrap().id, Answer::Hints { hints, done });
    tab.act(EngineEvent::Answered { id, answer });
}

fn rising(index: u16) -> Verdict {
    let permille = 100 + 10 * index;
    Verdict::Estimate { permille }
}

fn budget(tab: &Tab) -> Option<Limits> {
    match tab.request()?.task {
        Task::Analyze { limits, .. } => Some(limits),
        _ => None,
    }
}

#[test]
fn hints_are_shown_named_and_the_best_is_ringed() {
    let mut tab = Tab::at("#variant=classic&position=xo..x....&hints=on");
    assert_eq!(
        (tab.panel().eval_bar.thinking, &*tab.hints()),
        (Some(Thinking::Running), "")
    );
    assert_eq!(tab.settle().hints(), "13:L2 21:L2 23:L2 31:L2 32:L2 33:L4");
    let name = &tab.panel().board.cells()[8].name;
    assert_eq!(name, "Row 3, column 3, empty, L4: loses in 4, best move");
    assert_eq!(
        tab.cells_where(|it| it.hint.as_ref().is_some_and(|it| it.is_best)),
        "33"
    );
    assert_eq!(tab.panel().eval_bar.thinking, Some(Thinking::AllExact));
    let standing = tab.panel().eval_bar.standing.unwrap();
    assert_eq!((standing.x_permille, standing.proven), (1000, true));
}

#[test]
fn analysis_rests_when_its_budget_ends_and_can_think_longer() {
    let mut tab = Tab::at("#variant=nested&hints=on");
    invent(&mut tab, false, rising);
    assert_eq!(tab.panel().eval_bar.thinking, Some(Thinking::Running));
    assert_eq!(budget(&tab), Some(Limits::millis(3_000)));
    invent(&mut tab, true, rising);
    assert_eq!(
        (tab.panel().eval_bar.thinking, budget(&tab)),
        (Some(Thinking::Resting), None)
    );
    tab.act(Command::ThinkLonger);
    assert_eq!(budget(&tab), Some(Limits::millis(12_000)));
}

#[test]
fn the_books_hints_say_so_and_offer_no_longer_thought() {
    let mut tab = Tab::at("#variant=ultimate&moves=55&hints=on");
    tab.settle();
    assert_eq!(
        (tab.panel().eval_bar.thinking, budget(&tab)),
        (Some(Thinking::FromBook), None)
    );
}

#[test]
fn a_proof_outlives_an_engine_that_forgot_it() {
    let mut tab = Tab::at(&(link("ultimate", "55") + "&hints=on"));
    let (plies, exact) = (9, false);
    invent(&mut tab, false, |_| Verdict::Win { plies, exact });
    invent(tab.act(EngineEvent::Failed), true, rising);
    assert!(tab.hints().starts_with("44:W≤9 45:W≤9"), "{}", tab.hints());
}

#[test]
fn a_draw_is_not_called_proven_while_another_move_might_win() {
    let mut tab = Tab::at(&(link("ultimate", "55") + "&hints=on"));
    invent(&mut tab, true, |index| match index {
        0 => Verdict::Draw { plies: None },
        _ => rising(index),
    });
    assert!(!tab.panel().eval_bar.standing.unwrap().proven);
}

#[test]
fn hints_for_one_player_leave_the_other_with_none_and_no_search() {
    let mut tab = Tab::new();
    tab.act(Preference::HintsFor(Some(Player::O)));
    assert_eq!((tab.request(), tab.panel().eval_bar.standing), (None, None));
    assert!(tab.press("11").settle().hints().contains("22:D8"));
    assert_eq!(
        tab.press("22").panel().eval_bar.text,
        "Hints are for O only."
    );
    assert_eq!((tab.request(), tab.panel().eval_bar.standing), (None, None));
    assert_eq!(tab.act(Command::Why(None)).hints(), "");
}

#[test]
fn nothing_is_searched_with_hints_off_or_the_tab_hidden() {
    let mut tab = Tab::new();
    assert_eq!(tab.seat(Player::O, Level::Hard).request(), None);
    assert!(tab.press("11").request().is_some());
    assert_eq!(tab.act(Action::TabHidden(true)).request(), None);
    assert_eq!(tab.set(Flag::Hints, true).request(), None);
    tab.act(Action::TabHidden(false)).settle();
    assert_eq!(tab.game.record().ply(), 2);
}

#[test]
fn why_shows_the_hints_to_pick_from_even_if_they_are_off() {
    let mut tab = Tab::new();
    assert!(
        tab.press("11")
            .act(Command::Why(None))
            .settle()
            .hints()
            .contains("22:D8")
    );
    assert_eq!(tab.act(Command::Leave).hints(), "");
}

#[test]
fn a_bound_that_says_only_before_the_board_is_full_is_left_out() {
    let mut tab = Tab::at("#variant=nested&hints=on");
    let exact = false;
    invent(&mut tab, true, |index| Verdict::Win {
        plies: 81 - index.min(2) as u8,
        exact,
    });
    let shown = |index: usize| tab.panel().board.cells()[index].hint.clone().unwrap().text;
    assert_eq!([0, 1, 2].map(shown), ["W", "W", "W≤79"]);
}
