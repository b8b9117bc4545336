//! Studies in storage: between tabs, when it is full, and from the release that held only one.

use crate::browser::{Browser, Window};
use crate::games::{list, new_study, revise};
use crate::tab::Tab;
use ninefold::app::{
    Notice,
    screens::games::Action,
    storage::{Area, Storage},
    store::{Seats, Subject},
};
use ninefold::{Level, Player, Variant, notation::Reader};

const HELD: &str = "ninefold.tab.2.analyse";

/// Whether a new tab finds just these trees, oldest first.
#[track_caller]
fn assert_stored(browser: &Browser, texts: &[&str]) {
    let reader = Reader::new().variant(Variant::Classic);
    let expected = texts.iter().map(|it| reader.read_study(it).unwrap().tree);
    let tab = Tab::open(browser, "#games");
    let found = tab.context.store.studies().iter().map(|it| it.tree.clone());
    assert_eq!(found.collect::<Vec<_>>(), expected.collect::<Vec<_>>());
}

/// Analyse's view as release `ba023c3` saves it.
fn held(flag: &str, moves: &str) -> String {
    format!(
        "cursor=11&players=person hard&{flag}=1\n[Variant \"classic\"]\n[First \"x\"]\n\n{moves}\n"
    )
}

#[test]
fn a_study_follows_between_tabs_and_leaves_one_revision() {
    let mut tab = Tab::new();
    let first = new_study(&mut tab, "11 (22)");
    let mut other = tab.beside();
    let mut latest = first.clone();
    revise(&mut other, &mut latest, "11 12 (13)");
    revise(&mut other, &mut latest, "11 12 {Better.}");
    let store = &tab.refresh().context.store;
    assert_eq!(store.study_now(&first), Some(&latest));
    assert_eq!(
        (latest.id, store.with_prefix("study.").count()),
        (first.id, 1)
    );
}

#[test]
fn two_tabs_that_change_a_study_at_once_make_two_each_with_an_address() {
    let mut tab = Tab::new();
    let mut here = new_study(&mut tab, "11 (22)");
    let (mut other, mut there) = (tab.beside(), here.clone());
    revise(&mut tab, &mut here, "11 {Here.}");
    revise(&mut other, &mut there, "11 {There.}");
    assert_stored(tab.browser(), &["11 {Here.}", "11 {There.}"]);

    let store = &tab.refresh().context.store;
    let earlier = store.study_now(&here).unwrap().clone();
    assert_eq!(
        (&earlier.tree, store.study(there.id)),
        (&here.tree, Some(&there))
    );
    tab.act(Action::DeleteStudy(earlier.id));
    assert_stored(tab.browser(), &["11 {There.}"]);
}

#[test]
fn full_storage_keeps_the_stored_study_and_says_that_the_change_is_not_saved() {
    let mut tab = Tab::new();
    let mut study = new_study(&mut tab, "11 (22)");
    tab.browser().is_full.set(true);
    revise(&mut tab, &mut study, "11 (22) 33");
    assert_stored(tab.browser(), &["11 (22)"]);

    assert_eq!(tab.reload().notices(), [Notice::NotSaved]);
    let warning = "This study's latest changes are not saved, and are in this tab alone.";
    assert_eq!(list(&tab).rows[0].warning.as_deref(), Some(warning));
    tab.browser().is_full.set(false);
    assert_eq!(
        tab.refresh()
            .context
            .store
            .warning(Subject::Study(study.id)),
        None
    );
    assert_stored(tab.browser(), &["11 (22) 33"]);
}

#[test]
fn the_held_study_becomes_the_first_once_and_stays_deleted() {
    let browser = Browser::default();
    let view = held("opened", "1. 11 {A corner.} (1. 22)");
    browser.set(HELD, Some(&view));
    let mut tab = Tab::open(&browser, "#games");
    browser.set(HELD, Some(&view));
    assert_stored(&browser, &["11 {A corner.} (22)"]);
    let study = tab.context.store.studies()[0].clone();
    assert_eq!(study.players, Seats::against(Level::Hard, Player::X));

    tab.act(Action::DeleteStudy(study.id));
    browser.set(HELD, Some(&view));
    tab.refresh();
    assert_stored(&browser, &[]);
}

#[test]
fn a_game_that_was_only_looked_at_is_no_study_but_moves_of_ones_own_are() {
    for (flag, studies) in [("opened", &[][..]), ("edited", &["11 22"])] {
        let browser = Browser::default();
        browser.set(HELD, Some(&held(flag, "1. 11 22")));
        assert_stored(&browser, studies);
    }
}

#[test]
fn each_tab_of_the_release_brings_the_study_that_it_held() {
    let browser = Browser::default();
    browser.set(HELD, Some(&held("edited", "1. 11")));
    let window = Window::new(&browser);
    window
        .set(Area::Session, HELD, &held("edited", "1. 22"))
        .unwrap();
    let tab = Tab::start(window, "#games");
    assert_eq!(tab.beside().context.store.studies().len(), 2);
}

#[test]
fn a_held_study_that_grows_stays_one_and_one_that_is_replaced_is_kept_too() {
    let mut tab = Tab::at("#games");
    for moves in [
        "1. 11",
        "1. 11 22 {A}",
        "1. 11 22 {A note.} (1... 33)",
        "1. 12",
    ] {
        tab.browser().set(HELD, Some(&held("edited", moves)));
        tab.refresh();
    }
    assert_stored(tab.browser(), &["11 22 {A note.} (33)", "12"]);
}

#[test]
fn a_held_study_for_which_there_is_no_room_is_not_written_over() {
    let browser = Browser::default();
    browser.set(HELD, Some(&held("edited", "1. 11 (1. 22)")));
    browser.is_full.set(true);
    assert_eq!(
        Tab::open(&browser, "#analyse").notices(),
        [Notice::NotSaved]
    );
    browser.is_full.set(false);
    assert_stored(&browser, &["11 (22)"]);
}
