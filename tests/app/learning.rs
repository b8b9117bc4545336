//! Playing through lessons, and the offer of the first one.

use crate::restoring::{backup, restore};
use crate::tab::{Tab, cell, link, names};
use ninefold::app::{
    Action::Go,
    Destination,
    common::{BoardPanel, Command, Request, Step, Tone},
    screens::{
        game,
        learn::{Action, LearnView, LessonView},
    },
    store::{Flag, Seats, lessons},
};
use ninefold::{Level, Player, Square, Variant};

const FIRST_LESSON: [&str; 6] = ["46", "82", "33", "64", "16", "86"];
const NEXT: Command = Command::Step(Step::Forward);
const BACK: Command = Command::Step(Step::Back);

fn lesson(tab: &Tab) -> LessonView {
    match tab.learn.view(&tab.context) {
        LearnView::Lesson(view) => *view,
        other => panic!("{other:?}"),
    }
}

fn panel(tab: &Tab) -> BoardPanel {
    lesson(tab).panel
}

fn done(tab: &mut Tab) -> Vec<String> {
    let tab = tab.visit("#learn");
    let LearnView::Lessons { entries, .. } = tab.learn.view(&tab.context) else {
        panic!("no list");
    };
    let done = entries.iter().filter(|it| it.is_done);
    done.map(|it| it.lesson.name.clone()).collect()
}

/// The first lesson, with `count` steps solved.
fn at_step(count: usize) -> Tab {
    let mut tab = Tab::at("#learn=ultimate");
    for cell in &FIRST_LESSON[..count] {
        tab.press(cell).act(NEXT);
    }
    tab
}

/// Solves the lesson on show with Show me alone.
fn finish(tab: &mut Tab) -> &mut Tab {
    while !lesson(tab).is_finished {
        let shown = panel(tab.act(Action::Reveal)).board.better.unwrap();
        assert!(lesson(tab.act(Command::Press(shown))).is_solved);
        tab.act(NEXT);
    }
    tab
}

#[test]
fn the_first_lesson_ends_in_a_win_and_leads_to_a_new_game_against_a_gentle_level() {
    let mut tab = Tab::at(&link("ultimate", "55 44"));
    assert_eq!(
        finish(tab.press("11").visit("#learn=ultimate"))
            .panel()
            .headline,
        "You win"
    );
    let view = tab.act(Action::Practise).view();
    assert_eq!(
        (tab.shown(), view.variant, view.lesson),
        (Destination::Play, Variant::Ultimate, None)
    );
    let record = tab.game.record();
    assert!(record.is_blank() && record.seats == Seats::against(Level::One, Player::X));
    assert_eq!(tab.stored(), ["55 44 11"]);
    assert_eq!(done(&mut tab), ["ultimate"]);
}

#[test]
fn the_lesson_on_hints_leads_to_a_game_that_has_them() {
    let mut tab = Tab::at("#learn=hints");
    assert_eq!(
        finish(&mut tab).act(Action::Practise).view().hints,
        Some(true)
    );
}

#[test]
fn a_wrong_try_is_answered_and_drawn_but_not_played() {
    let mut tab = at_step(2);
    let before = panel(&tab);
    let tried = panel(tab.press("12"));
    assert!(
        tried
            .message
            .starts_with("That cell sends O to the top grid.")
    );
    assert_eq!(tried.board.drawing.sends, [(cell("12"), Square::Top)]);
    assert_eq!(
        (tried.board.position, &tried.headline),
        (before.board.position, &before.headline)
    );
    let again = panel(tab.press("12")).tone;
    assert!(matches!(again, Tone::Refusal(_)) && again != tried.tone);
    assert_eq!(lesson(tab.act(NEXT)).step, 2);
    assert!(lesson(tab.press("33")).is_solved);
}

#[test]
fn a_wrong_try_shows_the_reply_that_punishes_it() {
    let mut tab = Tab::at("#learn=gives-grid");
    let marks = panel(tab.press("46")).board.drawing.marks;
    assert_eq!(
        names(&marks.iter().map(|it| it.0).collect::<Vec<_>>()),
        "46 38"
    );
}

#[test]
fn an_illegal_press_gets_the_rule() {
    let mut tab = at_step(1);
    assert_eq!(
        panel(tab.press("11")).message,
        "You must play in the bottom-left grid."
    );
    assert!(!lesson(&tab).is_solved);
}

#[test]
fn a_double_tap_does_not_skip_the_reply_but_another_cell_goes_on() {
    let mut tab = at_step(0);
    assert_eq!(lesson(tab.press("46 46")).step, 0);
    assert_eq!(
        (lesson(tab.press("18")).step, lesson(&tab).is_solved),
        (1, false)
    );
}

#[test]
fn tapping_twice_to_move_holds_in_lessons() {
    let mut tab = at_step(0);
    assert!(!lesson(tab.set(Flag::Confirm, true).press("46")).is_solved);
    assert!(lesson(tab.press("46")).is_solved);
}

#[test]
fn steps_already_solved_can_be_gone_over_again() {
    let mut tab = at_step(2);
    assert_eq!(lesson(tab.act(BACK).act(BACK).act(BACK)).step, 0);
    assert_eq!(lesson(tab.act(NEXT).act(NEXT).act(NEXT)).step, 2);
    let view = lesson(tab.press("33").act(BACK));
    assert_eq!((view.step, view.is_solved), (2, false));
}

#[test]
fn every_lesson_can_be_finished_without_the_engine() {
    let mut tab = Tab::at("#learn=classic");
    let mut names = Vec::new();
    loop {
        names.push(lesson(finish(&mut tab)).lesson.name.clone());
        assert_eq!(tab.request(), None);
        match lesson(&tab)
            .lesson
            .next()
            .map(|it| format!("#learn={}", it.name))
        {
            Some(address) => tab.visit(&address),
            None => break,
        };
    }
    assert_eq!(
        tab.act(Action::Practise).address(),
        "#puzzles=sacrifice&variant=ultimate"
    );
    assert_eq!((names.len(), done(&mut tab)), (19, names));
}

#[test]
fn a_lesson_keeps_its_place_through_a_reload_and_a_visit_elsewhere() {
    let mut tab = at_step(3);
    let before = panel(tab.press("64"));
    assert_eq!(panel(tab.reload()), before);
    tab.act(Go(Destination::Games))
        .reload()
        .act(Go(Destination::Learn));
    assert_eq!((panel(&tab), &*tab.address()), (before, "#learn=ultimate"));
    assert_eq!(lesson(&Tab::open(tab.browser(), "#learn=ultimate")).step, 0);
    assert_eq!(done(&mut tab), [""; 0]);
}

#[test]
fn a_remembered_place_that_the_lesson_lacks_starts_it_afresh() {
    for text in [
        "step=40&reached=40",
        "step=1&reached=1&tried=11",
        "step=x&tried=0",
    ] {
        let mut tab = at_step(0);
        let key = ninefold::app::tab_key("learn");
        tab.window
            .own
            .borrow_mut()
            .insert(key, format!("lesson=ultimate&{text}"));
        assert_eq!(panel(tab.reload()).headline, "Play the dashed cell");
    }
}

#[test]
fn finished_lessons_survive_two_tabs_and_the_backup_file() {
    let mut one = at_step(5);
    let mut other = Tab::open(one.browser(), "#learn=forks");
    finish(&mut one);
    finish(&mut other);
    assert_eq!(done(one.refresh()), ["forks", "ultimate"]);
    let mut elsewhere = Tab::at("#learn=nested");
    restore(finish(&mut elsewhere), &backup(&mut one));
    assert_eq!(done(elsewhere.reload()), ["forks", "ultimate", "nested"]);
}

#[test]
fn links_name_a_lesson_by_any_kind_that_it_teaches_however_they_arrive() {
    for address in [
        "#learn=safe-moves",
        "#Learn=Nested.",
        "#learn=nested?utm_source=chat",
    ] {
        assert_eq!(lesson(&Tab::at(address)).lesson.name, "nested");
    }
    let tab = Tab::at("#learn=chess");
    let view = tab.learn.view(&tab.context);
    assert!(matches!(
        view,
        LearnView::Lessons {
            is_link_broken: true,
            ..
        }
    ));
}

#[test]
fn a_lessons_puzzles_are_of_its_own_variant_and_change_no_later_ones() {
    for (name, variant) in [
        ("grid-count", Variant::UltimateCount),
        ("forks", Variant::Classic),
    ] {
        let mut tab = Tab::at(&format!("#learn={name}"));
        assert_eq!(
            finish(&mut tab).act(Action::Practise).puzzle().variant,
            variant
        );
        assert_eq!(tab.visit("#puzzles").puzzle().variant, Variant::Ultimate);
    }
}

#[test]
fn help_gives_the_rules_of_the_lesson_on_show() {
    assert_eq!(
        Tab::at("#learn=grid-count").variant_shown(),
        Variant::UltimateCount
    );
}

#[test]
fn only_the_first_game_of_each_9x9_kind_offers_its_lesson() {
    let mut tab = Tab::new();
    assert_eq!(tab.view().lesson, None);
    tab.act(game::Action::Switch(Variant::Ultimate));
    assert_eq!(
        tab.press("55 44 11").reload().view().lesson,
        Some(Variant::Ultimate)
    );
    assert_eq!(tab.act(game::Action::NewGame).view().lesson, None);
    assert_eq!(tab.act(game::Action::CountGrids(true)).view().lesson, None);
    tab.act(game::Action::Switch(Variant::Nested));
    assert_eq!(tab.view().lesson, Some(Variant::Nested));
}

#[test]
fn an_offer_that_is_taken_or_declined_is_not_made_again() {
    let mut tab = Tab::at(&link("ultimate", "55 44"));
    assert_eq!(tab.view().lesson, Some(Variant::Ultimate));
    tab.visit("#learn=ultimate").act(Go(Destination::Play));
    assert_eq!((tab.view().lesson, &*tab.moves()), (None, "55 44"));

    tab.act(game::Action::Switch(Variant::Nested));
    tab.act(Request::Change(vec![lessons::declining("nested")]));
    assert_eq!(tab.beside().view().lesson, None);
}
