//! A study is a record: it is kept, has a name and an address, and nothing else touches it.

use crate::tab::{Tab, X_WINS, link, names};
use ninefold::app::{
    Action as Page, Destination, Route,
    common::{Command, Request, Step},
    screens::analyse::{Action, Paste},
};
use ninefold::{Outcome, Player, Variant, notation};

const ANNOTATED: &str = r#"[Variant "classic"] 11 22 {Holds.} (12) 33"#;

pub fn paste(text: &str, variant: Variant) -> Action {
    Action::Paste(Paste {
        text: text.to_owned(),
        variant,
        zero_based: false,
    })
}

/// A tab that has made `ANNOTATED` by hand, and is at the variation's move.
fn studying() -> Tab {
    let mut tab = Tab::at("#analyse");
    tab.press("11 22").act(Action::Comment("Holds.".into()));
    tab.press("33").act(Command::Step(Step::First));
    tab.press("11 12");
    tab
}

fn kept(tab: &Tab) -> Vec<String> {
    let studies = tab.context.store.studies().iter();
    studies.map(|it| notation::tree_text(&it.tree)).collect()
}

fn on_board(tab: &Tab) -> String {
    notation::tree_text(tab.analyse.tree())
}

fn go(tab: &mut Tab, destination: Destination) -> &mut Tab {
    tab.act(Page::Go(destination))
}

#[test]
fn looking_keeps_nothing_and_the_first_change_keeps_a_study_with_an_address() {
    let mut tab = Tab::new();
    go(tab.press(X_WINS), Destination::Analyse).act(Command::Step(Step::First));
    tab.press("11").act(Action::Review).settle();
    assert_eq!((kept(&tab).len(), &*tab.address()), (0, "#analyse"));

    tab.act(Command::Step(Step::First)).press("33");
    let id = tab.context.store.studies()[0].id;
    assert_eq!(tab.address(), Route::Study(id.to_string()).to_string());
    let address = tab.address();
    tab.press("22").act(Action::Rename("Corners".into()));
    assert_eq!((kept(&tab).len(), tab.address()), (1, address.clone()));

    let other = Tab::open(tab.browser(), &address);
    assert_eq!(on_board(&other), on_board(&tab));
    assert_eq!(other.analyse.study_view(&other.context).title, "Corners");
    assert_eq!(other.stored(), [X_WINS]);
}

#[test]
fn whatever_is_opened_next_leaves_it_whole_and_its_address_leads_back() {
    let openings: [fn(&mut Tab); 6] = [
        |tab| _ = tab.act(Action::Empty(Variant::Nested)).press("55"),
        |tab| _ = tab.act(paste("22 11", Variant::Classic)).press("13"),
        |tab| _ = tab.act(paste("22 {Another.}", Variant::Classic)),
        |tab| {
            _ = tab
                .act(Action::OpenEditor)
                .press("33 31")
                .act(Action::AnalyseSetup)
        },
        |tab| _ = go(tab.visit(&link("classic", "22")), Destination::Analyse).press("13"),
        |tab| {
            go(tab.visit(&link("classic", X_WINS)), Destination::Analyse);
            tab.act(Action::Review).settle().act(Command::Leave);
        },
    ];
    for open in openings {
        let mut tab = studying();
        let address = tab.address();
        open(&mut tab);
        tab.act(Action::OpenEditor).act(Action::CloseEditor);
        assert_eq!(kept(tab.reload())[0], ANNOTATED);
        assert_eq!(on_board(tab.visit(&address)), ANNOTATED);
    }
}

#[test]
fn an_older_tab_that_analyses_its_own_game_does_not_touch_it() {
    let mut older = Tab::new();
    let mut newer = Tab::open(older.browser(), "#analyse");
    newer.act(paste(ANNOTATED, Variant::Classic)).press("13");
    let study = on_board(&newer);
    drop(newer);
    go(older.press("22"), Destination::Analyse);
    assert_eq!(names(older.analyse.cursor()), "22");
    assert_eq!(kept(&older.beside()), [study]);
}

#[test]
fn its_link_keeps_it_once_with_its_name_for_sender_and_receiver() {
    let mut sender = studying();
    sender.act(Action::Rename("Ann's \"trap\" & more".into()));
    let link = sender.analyse.shared_texts(&sender.context).fragment;
    for mut tab in [sender, Tab::new()] {
        tab.visit(&link).visit("#games").visit(&link);
        let mut restarted = tab.beside();
        assert_eq!(kept(&restarted), [ANNOTATED]);
        assert_eq!(
            on_board(go(&mut restarted, Destination::Analyse)),
            ANNOTATED
        );
        let view = restarted.analyse.study_view(&restarted.context);
        assert_eq!((view.is_kept, &*view.name), (true, "Ann's \"trap\" & more"));
    }
}

#[test]
fn an_address_from_another_browser_says_so() {
    let mut tab = Tab::at(&studying().address());
    let said = tab.context.toast.clone().unwrap().text;
    assert!(
        said.starts_with("That study is not in this browser"),
        "{said}"
    );
    assert_eq!((&*tab.address(), kept(tab.reload()).len()), ("#analyse", 0));
}

#[test]
fn it_follows_between_tabs_and_the_cursor_stays_in_the_tree() {
    let mut first = studying();
    let mut second = Tab::open(first.browser(), &first.address());
    assert_eq!(names(second.analyse.cursor()), "11 12");
    first.act(Action::Delete).press("13");
    second.refresh();
    assert_eq!(on_board(&second), on_board(&first));
    assert_eq!(names(second.analyse.cursor()), "11");
    second.press("31");
    assert_eq!(kept(first.refresh()), [on_board(&second)]);
}

#[test]
fn the_analyse_tab_shows_the_study_until_the_game_in_play_has_changed() {
    let mut tab = studying();
    go(go(&mut tab, Destination::Play), Destination::Analyse);
    assert_eq!(on_board(tab.reload()), ANNOTATED);
    go(
        go(&mut tab, Destination::Play).press("22 13"),
        Destination::Analyse,
    );
    let shared = tab.analyse.shared_texts(&tab.context);
    assert_eq!(shared.fragment, link("classic", "22 13"));

    let address = Route::Study(tab.context.store.studies()[0].id.to_string());
    go(
        tab.visit("#games").visit(&address.to_string()),
        Destination::Games,
    );
    assert_eq!(on_board(go(&mut tab, Destination::Analyse)), ANNOTATED);
    tab.act(Request::AnalyseGameInPlay);
    assert_eq!(names(tab.analyse.cursor()), "22 13");
}

#[test]
fn undo_brings_back_what_was_deleted_or_demoted_and_otherwise_steps_back() {
    let mut tab = studying();
    tab.act(Action::Promote)
        .act(Action::Delete)
        .act(Action::Delete);
    assert_eq!(tab.analyse.tree().move_count(), 0);
    tab.act(Command::Step(Step::Last));
    for _ in 0..3 {
        tab.act(Command::Undo);
    }
    assert_eq!(kept(&tab), [ANNOTATED]);
    assert_eq!(names(tab.analyse.cursor()), "11 12");
    assert_eq!(names(tab.act(Command::Undo).analyse.cursor()), "11");
    assert_eq!(kept(&tab), [ANNOTATED]);
}

#[test]
fn a_deleted_study_does_not_come_back_by_being_on_the_board() {
    let mut tab = studying();
    let mut other = tab.beside();
    let store = &other.context.store;
    let deletion = store.study_deletion(&store.studies()[0]);
    other.act(Request::Change(deletion));
    tab.refresh().act(Command::Step(Step::Back));
    assert_eq!((&*on_board(&tab), &*tab.address()), (ANNOTATED, "#analyse"));
    assert_eq!(kept(tab.reload()), [""; 0]);
}

#[test]
fn pasted_records_are_kept_with_their_names_and_result() {
    let mut tab = Tab::at("#analyse");
    let text = include_str!("../vectors/cases/two-games.txt");
    assert_eq!(kept(tab.act(paste(text, Variant::Classic))).len(), 2);
    assert!(
        tab.context
            .toast
            .as_ref()
            .unwrap()
            .text
            .starts_with("Kept 2 games")
    );
    assert_eq!(kept(tab.act(paste(text, Variant::Classic))).len(), 2);

    let text = include_str!("../vectors/cases/comment-commands.txt");
    tab.act(paste(text, Variant::Classic)).reload();
    let tags = tab.analyse.tree().tags();
    assert_eq!(tags.result(), Some(Outcome::Win(Player::O)));
    assert_eq!(tab.analyse_view().study.title, "Ann against Bob");
    let copied = tab.analyse.shared_texts(&tab.context).moves;
    assert!(
        copied.contains("{Holds.}") && copied.contains("[Result "),
        "{copied}"
    );
}

#[test]
fn a_comment_that_holds_a_friends_link_is_a_comment() {
    let mut tab = Tab::at("#analyse");
    tab.act(paste("22 {from #friend=abc}", Variant::Classic));
    assert_eq!(
        (tab.notices(), &*tab.panel().message),
        (&[][..], "from #friend=abc")
    );
}

#[test]
fn the_opening_comment_is_listed_and_a_long_one_says_that_it_goes_on() {
    let mut tab = Tab::at("#analyse");
    let comment = "The corner is the best start against a beginner. ".repeat(5);
    let view = tab.act(Action::Comment(comment.clone())).analyse_view();
    assert_eq!(view.opening_comment.as_deref(), Some(comment.trim()));
    assert!(view.is_comment_cut && view.panel.message.ends_with(" the best start…"));
    assert_eq!(
        tab.reload().analyse.annotation_view().comment,
        comment.trim()
    );
}
